"""Databases as released versions left them. The files never change; a new format adds a pair."""

import json
import shutil
import sqlite3
from contextlib import closing
from operator import itemgetter
from pathlib import Path
from typing import get_args

import pytest

from kartentisch.server.storage.backup import copy_database
from kartentisch.server.storage.engine import open_read_only
from kartentisch.server.tables.entries import Entry, parse_entry
from tests.support.group import Member, play_table
from tests.support.player import Device
from tests.support.server import Seat, ok, play_on, refused

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.sqlite"))


def known_part(now, then):
    """JSON may have gained keys since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


def without(value, *keys):
    """The page's private routes have changed what these keys hold."""
    if isinstance(value, dict):
        return {key: without(each, *keys) for key, each in value.items() if key not in keys}
    return [without(each, *keys) for each in value] if isinstance(value, list) else value


def restore(sample, database, folder):
    copy_database(open_read_only(shutil.copy(sample, str(folder))), database)
    return json.loads(sample.with_suffix(".json").read_text("utf-8"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_plays_on(serve, database, tmp_path, sample):
    then = restore(sample, database, tmp_path)
    server = serve()
    if kept := then.get("player"):
        player, profile = Device(server, old_key=kept["key"]), kept["profile"]
        assert (player.profile["id"], player.profile["name"]) == (profile["id"], profile["name"])
        wins = sorted(ok(player.get("player/wins")), key=itemgetter("game"))
        assert known_part(wins, profile["wins"]) == profile["wins"]
        assert player.matches(finished=True) == [each["id"] for each in profile["matches"]]
        del kept["attempt"]["tokens"]
        # Each deal still has its cost. The ranking shows their sum as a rating.
        kept["attempt"]["ranking"] = without(kept["attempt"]["ranking"], "cost")
        assert known_part(player.daily()["previous"], kept["attempt"]) == kept["attempt"]
        kept["practice"]["puzzles"].sort(key=itemgetter("game", "id"))
        assert known_part(ok(player.get("player/export")), kept["practice"]) == kept["practice"]
        assert ok(player.get("practice/kalter-schlag/puzzle"))["puzzle"]
        assert (
            refused(
                Device(server, key="b" * 48).post("player", label="Phone", old_key=kept["deleted"])
            )[1]
            == "player-gone"
        )
    if kept := then.get("device"):
        device = Device(server, key=kept["key"])
        for route, answer in kept["answers"].items():
            assert known_part(ok(device.get(route)), answer) == answer
    if kept := then.get("group"):
        members = [Member(Device(server, old_key=key), kept["id"]) for key in kept["keys"]]
        pad = kept["answers"].pop("matches/1/pad")
        sheet = members[0].pad({"pad": f"{kept['id']}-1"})["sheet"]
        assert (sheet["players"], sheet["deals"]) == (pad["players"], pad["entries"])
        for route, answer in kept["answers"].items():
            answer = without(answer, "present", "reviewed", "table_id", "played")
            assert known_part(ok(members[0].get(route)), answer) == answer
        play_table(members, kept["unfinished"])
        assert {table["state"] for table in members[0].page["tables"]} == {"finished"}
        assert members[0].drawn(real_tables=1)["tables"]
    for table in then["tables"]:
        seats = [Seat(server, table["id"], token=token) for token in table["tokens"]]
        assert known_part(seats[0].state, table["state"]) == table["state"]
        if table["state"]["started"]:
            assert known_part(ok(seats[0].get("record")), table["record"]) == table["record"]
        (owner := player if then.get("player") else Device(server)).claim(seats[0])
        counts = table["state"]["is_over"] and seats[0].state["counts"]
        won = table["state"]["seat"] not in table["state"]["losers"]
        aided = {"hint", "undo", "takeover"} & {each["kind"] for each in server.log_of(table["id"])}
        tallies = [
            (each["won"], each["played"] + each["aided"]) for each in ok(owner.get("player/wins"))
        ]
        assert then.get("player") or tallies == [(won and not aided, 1)] * counts
        if table["state"]["turn"] is not None and len(seats) == len(table["state"]["players"]):
            by_seat = sorted(seats, key=lambda seat: seat.state["seat"])
            assert play_on(by_seat, lambda state: state["is_over"])["losers"]


def test_the_samples_have_every_kind_of_entry_and_each_is_written_as_it_was_stored():
    kinds = set()
    for sample in SAMPLES:
        with closing(sqlite3.connect(f"{sample.as_uri()}?immutable=1", uri=True)) as connection:
            for (text,) in connection.execute("SELECT entry FROM entries"):
                kinds.add(type(entry := parse_entry(text)))
                assert json.loads(entry.to_text()) == json.loads(text)
    assert kinds == set(get_args(Entry))
