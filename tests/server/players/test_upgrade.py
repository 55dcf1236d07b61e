"""The players of a database that release 0.1 has left, and their browsers' one migration."""

import json
import shutil
import sqlite3
from contextlib import closing
from operator import itemgetter
from pathlib import Path

import pytest

from kartentisch.server.storage.backup import copy_database
from kartentisch.server.storage.engine import open_read_only
from tests.server.players.test_players import DEAD_LINK, follow
from tests.server.storage.test_samples import known_part, restore
from tests.support.group import Member, play_table
from tests.support.player import Device, signed_in
from tests.support.server import Seat, ok, refused

SAMPLE = Path(__file__).with_name("samples") / "0004-club.sqlite"
THEN = json.loads(SAMPLE.with_suffix(".json").read_text("utf-8"))


@pytest.fixture
def server(serve, database, tmp_path):
    restore(SAMPLE, database, tmp_path)
    return serve(clock=lambda: THEN["now"] + 60)


def played(wins):
    return {each["against"]: each["played"] + each.get("aided", 0) for each in wins}


def test_a_saved_link_alone_leads_to_all_that_the_player_had(server):
    ada, group = signed_in(server, THEN["key"]), THEN["group"]
    assert refused(follow(server, THEN["key"])) == DEAD_LINK
    assert (ada.profile["name"], max(ada.daily()["finished"].values())) == ("Ada", 3)
    assert (ada.matches(), ada.matches(finished=True)[0]) == (
        [THEN["running"]["id"]],
        THEN["finished"][0],
    )
    assert ada.seat_at(THEN["running"]["id"]).state["view"]["hand"] == THEN["running"]["hand"]
    assert [ada.seat_at(each).person for each in THEN["lost_seats"]] == [None, None]
    assert ada.seat_at(THEN["forgotten"]).seat == 0
    wins = ok(ada.get("player/wins"))
    assert (played(wins), sum(each["aided"] for each in wins)) == (played(THEN["wins"]), 1)
    # Two players had claimed one result, and both still have it.
    assert played(ok(Device(server, old_key=THEN["laptop"]).get("player/wins"))) == played(
        THEN["laptops_wins"]
    )
    practice = THEN["practice"] | {
        "puzzles": sorted(THEN["practice"]["puzzles"], key=itemgetter("game", "id"))
    }
    assert known_part(ok(ada.get("player/export")), practice) == practice

    assert ada.seat_at(group["table"]).seat == group["seat"]
    members = [Member(Device(server, old_key=key), group["id"]) for key in group["keys"]]
    assert ok(members[0].get("seasons/1")) == group["first_season"]
    first, second = members[0].page["tables"]
    for table in (first, second, second):
        play_table(members, table)
    assert len(members[0].season(2)) == 8


def test_a_browser_trades_its_key_and_tokens_and_the_old_ones_can_be_taken_back(server):
    assert refused(Device(server, key=THEN["key"]).get("player")) == (401, "signed-out")
    tablet, shared = Device(server, old_key=THEN["key"]), THEN["tablet"]
    for _ in range(2):
        tablet.do("player/seats", tables=[shared, {"id": "0" * 24, "tokens": ["f" * 48]}])
    assert ok(tablet.get(f"tables/{shared['id']}/people")) == {"people": [1, 2], "is_shared": True}
    assert refused(Seat(server, shared["id"], token=shared["tokens"][0]).get())[0] == 401

    lost_phone = Seat(server, THEN["running"]["id"], token=THEN["running"]["token"])
    (stranger := Device(server)).do(
        "player/seats", tables=[{"id": lost_phone.id, "tokens": [lost_phone.token]}]
    )
    assert (stranger.matches(), lost_phone.state["seat"]) == ([], 0)
    # Any device may have known the old key, so signing one out voids that too.
    tablet.do(f"player/devices/{Device(server, old_key=THEN['key']).profile['device']}/sign-out")
    assert (refused(lost_phone.get())[0], refused(follow(server, THEN["key"]))) == (401, DEAD_LINK)
    again = Device(server, key="b" * 48).post("player", label="Phone", old_key=THEN["key"])
    assert refused(again) == (409, "player-gone")


def test_a_finished_match_keeps_its_date_when_its_tokens_are_voided(server):
    ada = Device(server, old_key=THEN["key"])
    before = ok(ada.get("player/matches?finished=true"))["matches"]
    ok(ada.post("player/links", to_keep=True))
    assert ok(ada.get("player/matches?finished=true"))["matches"] == before
    assert 0 < max(each["at"] for each in before) <= THEN["now"]


def test_deleting_voids_the_tokens_and_the_key_that_browsers_still_hold(server):
    Device(server, old_key=THEN["key"]).do("player/deletion")
    assert (
        refused(Seat(server, THEN["running"]["id"], token=THEN["running"]["token"]).get())[0] == 404
    )
    again = Device(server, key="b" * 48).post("player", label="Phone", old_key=THEN["key"])
    assert refused(again) == (409, "player-gone")


def test_a_shared_devices_match_gives_nobody_a_bots_result(serve, database, tmp_path):
    sample = Path(shutil.copy(SAMPLE, tmp_path / "shared.sqlite"))
    with closing(sqlite3.connect(sample)) as connection, connection:
        connection.execute("UPDATE player_matches SET person = NULL")
    copy_database(open_read_only(str(sample)), database)
    assert Device(serve(), old_key=THEN["key"]).wins == {"skilled": (1, 1)}
