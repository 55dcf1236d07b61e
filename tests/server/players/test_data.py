"""A player's own pads, and the file that takes all their data to another server."""

import json
from pathlib import Path

import pytest

from kartentisch.server.pads import service as pads
from kartentisch.server.players import data
from kartentisch.server.storage import schema
from kartentisch.server.storage.urls import sqlite_in
from tests.server.players.test_players import everything_stored
from tests.support.group import said
from tests.support.player import Device, finish, next_morning
from tests.support.positions import finished, schlag
from tests.support.practice import GAME, play_a_poor_deal
from tests.support.server import Server, ok, on_sqlite, play_on, refused

PAD = "7" * 24
# The first release accepted a single card point, which no cards make.
OLD_ENTRY = {"points": [1, 39, 40, 40], "trickless": [], "calls": 0}
SHEET = {"game": GAME, "players": [*"ABCD"], "first_dealer": 2, "rules": {}, "deals": [OLD_ENTRY]}
RESULT = {"id": "0" * 24, "game": GAME, "at": 0, "against": "casual", "won": True}
IMPORTED = "matches", "reviewed_deals", "puzzles", "pads"


def write_pad(device, sheet, base=None):
    return ok(device.post(f"pads/{PAD}", base=base, sheet=sheet))


def download(device):
    file, after = ok(device.get("player/export")) | {"matches": []}, ""
    while page := ok(device.get(f"player/export/matches{after}")):
        file["matches"] += page
        after = f"?after={page[-1]['id']}"
    return file


def upload(device, file):
    device.do("player/import", **{part: file.get(part, []) for part in IMPORTED})


def test_two_devices_write_one_pad_which_nobody_else_sees(server):
    phone, stranger = Device(server), Device(server)
    tablet = phone.second_device()
    for _ in range(2):
        assert write_pad(phone, SHEET)["pad"]["version"] == 1
    write_pad(phone, SHEET | {"deals": [None, said(0)]}, SHEET)
    sent = SHEET | {"deals": [OLD_ENTRY, said(1), said(2)], "players": [*"ABCE"]}
    merged = write_pad(tablet, sent, SHEET)
    assert merged["pad"]["sheet"] == sent | {"deals": [None, said(0), said(2)]}
    assert merged["clashes"] == [1]
    assert refused(stranger.get(f"pads/{PAD}")) == (404, "no-such-pad")
    stranger.do(f"pads/{PAD}/deletion")
    assert ok(phone.get("pads")) == [{"id": PAD, "version": 3, "is_deleted": False}]
    phone.do(f"pads/{PAD}/deletion")
    assert ok(tablet.get("pads"))[0]["is_deleted"]
    # A deal that was entered without a network meanwhile brings the pad back.
    assert write_pad(tablet, sent, SHEET)["pad"]["sheet"] == sent


def test_a_download_goes_to_another_server_and_importing_twice_changes_nothing(
    server, tmp_path, monkeypatch
):
    monkeypatch.setattr(data, "MATCHES_PER_PAGE", 1)
    next_morning(server)
    ada = Device(server, "Ada")
    play_a_poor_deal(ada)
    server.drain_outbox()
    finish(ada.table(rules={"deals": 1}))
    seats = server.prepared(schlag())
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    ada.claim(seats[2])
    write_pad(ada, SHEET)
    next_morning(server)
    file = download(ada)
    (running,) = [each for each in file["matches"] if each["id"] == seats[2].id]
    assert (running["seat"], running["deals"]) == (2, [1])
    assert running["record"] == ok(seats[2].get("record"))
    assert all(each["record"] for each in file["puzzles"]) and file["puzzles"]  # noqa: PT018
    before = everything_stored(server)
    upload(ada, file)
    assert everything_stored(server) == before

    other = Server(sqlite_in(tmp_path / "other"), clock=server.settings.clock)
    with other.closing:
        upload(there := Device(other), file)
        once = everything_stored(other)
        upload(there, file)
        assert everything_stored(other) == once
        copy = download(there)
        assert (there.wins, there.matches(), copy["daily"]) == (ada.wins, [], [])
        for part in IMPORTED[1:]:
            assert copy[part] == [each | {"imported": True} for each in file[part]]
        assert [each["imported"] for each in copy["matches"]] == [True]
        # An imported puzzle is offered once this server's judge has seen it.
        assert not ok(there.get(f"practice/{GAME}/puzzle"))["puzzle"]["own"]
        other.drain_outbox()
        assert ok(there.get(f"practice/{GAME}/puzzle"))["puzzle"]["own"]
    other.stop()


@on_sqlite
def test_a_download_from_the_last_release_imports(server):
    file = json.loads((Path(__file__).with_name("samples") / "export-0.1.json").read_text("utf-8"))
    upload(ada := Device(server), file)
    assert ada.wins == {each["against"]: (each["won"], each["played"]) for each in file["wins"]}
    assert len(download(ada)["reviewed_deals"]) == len(file["reviewed_deals"]) > 0


@on_sqlite
@pytest.mark.parametrize(
    ("part", "item", "code"),
    [
        ("matches", RESULT | {"game": "skat"}, "unknown-game"),
        ("matches", RESULT | {"against": "\0"}, "malformed"),
        ("matches", RESULT | {"id": "1" * 24}, "too-many-imported"),
        (
            "pads",
            {"id": PAD, "begun_at": 0, "sheet": SHEET | {"deals": [{"who": "<b>"}]}},
            "malformed",
        ),
        ("pads", {"id": PAD, "begun_at": 0, "sheet": SHEET}, "too-many-pads"),
        ("puzzles", {"theme": "castling"}, "bad-value"),
        ("puzzles", {"record": finished(GAME).record()}, "bad-value"),
    ],
)
def test_a_bad_import_stores_nothing(server, monkeypatch, part, item, code):
    monkeypatch.setitem(data.IMPORT_LIMITS, schema.imported_results, 1)
    monkeypatch.setattr(pads, "MAX_PADS", 0)
    puzzle = {
        "id": PAD,
        "game": GAME,
        "theme": "lead",
        "due_at": 0,
        "streak": 0,
        "tries": 0,
        "own": True,
    }
    body = {"matches": [RESULT]}
    body[part] = [*body.get(part, []), puzzle | item if part == "puzzles" else item]
    assert refused((ada := Device(server)).post("player/import", **body))[1] == code
    assert ada.wins == {}


@on_sqlite
def test_a_puzzle_in_any_spelling_can_be_downloaded_again_while_a_day_is_open(server):
    (ada := Device(server, "Ada")).sit_down()
    record = schlag().record()
    typed = record | {
        "deals": [
            record["deals"][0] | {"hands": [hand.split() for hand in record["deals"][0]["hands"]]}
        ]
    }
    tried = {"theme": "lead", "due_at": 0, "streak": 0, "tries": 0, "own": True, "record": typed}
    ada.do("player/import", puzzles=[{"id": PAD, "game": GAME} | tried])
    assert download(ada)["puzzles"][0]["record"] == record
