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
from tests.support.player import Keyholder
from tests.support.server import Seat, ok, play_on, refused

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.sqlite"))


def known_part(now, then):
    """JSON may have gained keys since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


def restore(sample, database, folder):
    copy_database(open_read_only(shutil.copy(sample, str(folder))), database)
    return json.loads(sample.with_suffix(".json").read_text("utf-8"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_plays_on(serve, database, tmp_path, sample):
    then = restore(sample, database, tmp_path)
    server = serve()
    if kept := then.get("player"):
        player = Keyholder(server, key=kept["key"])
        assert known_part(player.profile, kept["profile"]) == kept["profile"]
        assert known_part(player.daily()["previous"], kept["attempt"]) == kept["attempt"]
        kept["practice"]["puzzles"].sort(key=itemgetter("game", "id"))
        assert known_part(ok(player.get("practice")), kept["practice"]) == kept["practice"]
        assert ok(player.get("practice/kalter-schlag/puzzle"))["puzzle"]
        assert refused(Keyholder(server, key=kept["deleted"]).get("player"))[1] == "player-deleted"
    if kept := then.get("group"):
        members = [Member(Keyholder(server, key=key), kept["id"]) for key in kept["keys"]]
        for route, answer in kept["answers"].items():
            assert known_part(ok(members[0].get(route)), answer) == answer
        play_table(members, kept["unfinished"])
        assert {table["state"] for table in members[0].page["tables"]} == {"finished"}
    for table in then["tables"]:
        seats = [Seat(server, table["id"], token=token) for token in table["tokens"]]
        assert known_part(seats[0].state, table["state"]) == table["state"]
        if table["state"]["started"]:
            assert known_part(ok(seats[0].get("record")), table["record"]) == table["record"]
        (owner := Keyholder(server)).claim(seats[0])
        counts = table["state"]["is_over"] and seats[0].state["counts"]
        won = table["state"]["seat"] not in table["state"]["losers"]
        aided = {"hint", "undo", "takeover"} & {each["kind"] for each in server.log_of(table["id"])}
        tallies = [(each["won"], each["played"] + each["aided"]) for each in owner.profile["wins"]]
        assert tallies == [(won and not aided, 1)] * counts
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
