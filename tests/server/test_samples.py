"""Databases as released versions left them. The files never change; a new format adds a pair."""

import json
import shutil
from pathlib import Path

import pytest

from kartentisch.server import upkeep
from kartentisch.server.database import open_database
from kartentisch.server.table import Table
from tests.support.server import Seat, ok, play_on

SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.sqlite"))


def known_part(now, then):
    """JSON may have gained keys since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: known_part(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(known_part, now, then))
    return now


def restore(sample, database, folder):
    source, target = open_database(shutil.copy(sample, str(folder))), open_database(database)
    upkeep.copy_database(source, target)
    source.dispose()
    target.dispose()
    return json.loads(sample.with_suffix(".json").read_text("utf-8"))


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_released_database_opens_whole_and_plays_on(serve, database, tmp_path, sample):
    then = restore(sample, database, tmp_path)
    server = serve()
    for table in then["tables"]:
        seats = [Seat(server, table["id"], token=token) for token in table["tokens"]]
        assert known_part(seats[0].state, table["state"]) == table["state"]
        if table["state"]["started"]:
            assert known_part(ok(seats[0].get("record")), table["record"]) == table["record"]
        if table["state"]["turn"] is not None and len(seats) == len(table["state"]["players"]):
            by_seat = sorted(seats, key=lambda seat: seat.state["seat"])
            assert play_on(by_seat, lambda state: state["is_over"])["losers"]
    kept = ok(server.http.post("api/reviews", json=then["review"]["wish"]))
    assert known_part(kept, then["review"]["answer"]) == then["review"]["answer"]


def test_the_newest_sample_has_every_kind_of_entry(serve, database, tmp_path):
    then = restore(SAMPLES[-1], database, tmp_path)
    server = serve()
    logs = [server.run(server.hub.log.read(table["id"])) for table in then["tables"]]
    kinds = {name.removeprefix("_on_") for name in dir(Table) if name.startswith("_on_")}
    assert {line.entry["kind"] for lines in logs for line in lines} == kinds
