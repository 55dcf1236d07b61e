"""A sampled deal always fits the view that it was made from."""

import random
from collections import Counter

import numpy as np
import pytest

import kartentisch as kt
from kartentisch.games import load_game
from kartentisch.games.features import FEATURE_CARDINALITY
from kartentisch.games.kernels import load_kernels
from kartentisch.games.trajectory import as_trajectory
from kartentisch.match.match import state_of
from kartentisch.match.record import write_cards
from kartentisch.search.determinization import Determinization
from kartentisch.search.move_values import MoveEvaluation
from tests.support.positions import every_table, positions, schlag
from tests.support.program import ROOT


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


@every_table
def test_the_samples_of_a_search_fit_too(game, seats):
    for match in positions(game, seats, seed=4):
        view = match.view(match.turn)
        for trajectory in MoveEvaluation(view, 0, effort=1)._workspace.trajectories:
            assert as_match(trajectory, match).view(match.turn) == view


def test_unseen_cards_are_anywhere_alike():
    match, holders = schlag("JC JS 9D 7H"), Counter()
    sampled = Determinization(match.view(0), 1)
    for _ in range(3000):
        sampled.resample()
        hands = sampled.kernels.as_deal(sampled.deal).hands
        holders.update(seat for seat in range(4) if hands[seat] & 1 << 1)  # the 8 of diamonds
    assert sorted(holders) == [1, 2, 3]
    assert all(900 < count < 1100 for count in holders.values())


def test_a_call_makes_the_search_expect_a_safe_hand():
    def high_cards(moves):
        match = schlag(moves)
        hands = []
        for seed in range(60):
            trajectory = MoveEvaluation(match.view(1), seed, effort=1)._workspace.trajectories[0]
            hands += as_match(trajectory, match).view(0).hand
        return np.mean([card.strength for card in hands])

    assert high_cards("7D!") < high_cards("7D") - 0.3


@every_table
def test_features_fill_their_slots_and_hide_nothing_but_the_secrets(game, seats):
    """The features run as plain Python, on the true state and on a sampled one."""
    kernels, rng = load_kernels(game), random.Random(0)

    def described(deal, move):
        table, own, hidden = [
            [-1] * n
            for n in (kernels.STATE_FEATURES, kernels.MOVE_FEATURES, kernels.HIDDEN_FEATURES)
        ]
        assert kernels.state_features(deal, table) == len(table)
        assert kernels.move_features(deal, move._code, own, [0] * 80) == len(own)
        assert kernels.hidden_features(deal, hidden, [0] * 80) == len(hidden)
        assert set(table + own + hidden) <= set(range(FEATURE_CARDINALITY))
        return table, own

    for match in positions(game, seats, seed=6):
        move, sampled = rng.choice(match.legal_moves()), Determinization(match.view(match.turn))
        assert described(state_of(match).position._deal, move) == described(
            kernels.as_deal(sampled.deal), move
        )


@pytest.mark.parametrize("game", ["kalter-schlag", "krass-kariert"])
def test_the_weights_are_small(game):
    assert (ROOT / f"src/kartentisch/search/weights/{game}.npz").stat().st_size < 2_000_000
