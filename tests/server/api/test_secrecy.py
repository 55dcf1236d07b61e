"""Two tables that differ only in what a seat cannot see send that seat the same."""

import random
from itertools import islice

import pytest

import kartentisch as kt
from tests.support.positions import every_table, positions
from tests.support.redeal import redealt

TRIES = ["JC", "7H", "AS!", "9@1", "1-1", "R3@2", "+6@1", "S", "nonsense"]


def all_that_a_seat_receives(server, match, seat):
    """While the deal's moves are made one by one."""
    record = match.record()
    moves = record["deals"][-1]["moves"].split()
    record["deals"][-1]["moves"] = ""
    seats = server.prepared(kt.Match.from_record(record))
    watcher = seats[0].spectator() if seat is None else seats[seat]
    listening, answers = watcher.listen(), []
    listening.until(type="presence")
    for move in moves:
        state = watcher.state
        answers += [state, watcher.get("record").json()]
        for wrong in TRIES[state["version"] % 3 :: 3]:
            if state["turn"] != seat or wrong == "nonsense":
                answers.append(watcher.post("moves", move=wrong, version=state["version"]).text)
        seats[state["turn"]].play(move)
        listening.until()
    answers.append(watcher.listen(since=1).until())
    heard = [{**message, "waited": None} for message in listening.heard]
    assert not any(other.token in str(answers + heard) for other in seats)
    return answers, heard


@every_table
@pytest.mark.parametrize("seat", [1, None])
def test_the_wire_tells_nothing_of_unseen_cards(server, game, seats, seat):
    running = (match for match in positions(game, seats, seed=5))
    match = next(m for m in islice(running, 10, None) if len(m.view(None).history) > 12)
    twin = redealt(match, seat, random.Random(0))
    assert twin.record() != match.record()
    one, other = (all_that_a_seat_receives(server, each, seat) for each in (match, twin))
    assert one == other
