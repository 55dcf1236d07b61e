"""A sampled deal always fits the view that it was made from."""

from collections import Counter

import kartentisch as kt
from kartentisch.games import load_game
from kartentisch.games.kernels import load_kernels
from kartentisch.games.trajectory import as_trajectory
from kartentisch.match.cards import write_cards
from kartentisch.search.determinization import Determinization
from tests.support.positions import every_table, positions, schlag


def as_match(buffer, match):
    """Return the match with a trajectory in place of its running deal."""
    trajectory, game, record = as_trajectory(buffer), load_game(match.game), match.record()
    moves = " ".join(
        str(load_kernels(game.name).move_with_code(code))
        for code in trajectory.moves[: trajectory.length]
    )
    deck = bytes(trajectory.deck[: len(game.deck)])
    record["deals"][-1] = write_cards(game, trajectory.seats, deck) | {"moves": moves}
    return kt.Match.from_record(record)


@every_table
def test_every_determinization_fits(game, seats):
    differing = 0
    for seed in range(3):
        for match in positions(game, seats, seed):
            view = match.view(match.turn)
            twin = as_match(Determinization(view, seed).trajectory, match)
            assert twin.view(match.turn) == view
            differing += twin.record() != match.record()
    assert differing > 30


def test_unseen_cards_are_anywhere_alike():
    match, holders = schlag("JC JS 9D 7H"), Counter()
    sampled = Determinization(match.view(0), 1)
    for _ in range(3000):
        sampled.resample()
        hands = sampled.kernels.as_deal(sampled.deal).hands
        holders.update(seat for seat in range(4) if hands[seat] & 1 << 1)  # the 8 of diamonds
    assert sorted(holders) == [1, 2, 3]
    assert all(900 < count < 1100 for count in holders.values())
