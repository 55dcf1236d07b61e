"""A sampled deal always fits the view that it was made from."""

import random
from collections import Counter

import numpy as np
import pytest

import kartentisch as kt
from kartentisch.core.world import SLOT_VALUES, as_world
from kartentisch.games import load_game
from kartentisch.match.match import state_of
from kartentisch.match.record import write_cards
from kartentisch.search.appraise import Appraisal
from kartentisch.search.imagine import Imagined
from tests.support.positions import every_table, positions, schlag
from tests.support.program import ROOT


def as_match(buffer, match):
    """The match, with a world in place of its running deal."""
    world, game, record = as_world(buffer), load_game(match.game), match.record()
    moves = " ".join(str(game.kernels.move_with_code(code)) for code in world.moves[: world.count])
    deck = bytes(world.deck[: len(game.deck)])
    record["deals"][-1] = write_cards(game, world.seats, deck) | {"moves": moves}
    return kt.Match.from_record(record)


@every_table
def test_every_world_fits(game, seats):
    differing = 0
    for seed in range(3):
        for match in positions(game, seats, seed):
            view = match.view(match.turn)
            twin = as_match(Imagined(view, seed).world, match)
            assert twin.view(match.turn) == view
            differing += twin.record() != match.record()
    assert differing > 30


@every_table
def test_the_worlds_of_a_search_fit_too(game, seats):
    for match in positions(game, seats, seed=4):
        view = match.view(match.turn)
        for world in Appraisal(view, 0, effort=1)._bench.worlds:
            assert as_match(world, match).view(match.turn) == view


def test_unseen_cards_are_anywhere_alike():
    match, holders = schlag("JC JS 9D 7H"), Counter()
    imagined = Imagined(match.view(0), 1)
    for _ in range(3000):
        imagined.again()
        hands = imagined.kernels.as_deal(imagined.deal).hands
        holders.update(seat for seat in range(4) if hands[seat] & 1 << 1)  # the 8 of diamonds
    assert sorted(holders) == [1, 2, 3]
    assert all(900 < count < 1100 for count in holders.values())


def test_a_call_makes_the_search_expect_a_safe_hand():
    def high_cards(moves):
        match = schlag(moves)
        hands = []
        for seed in range(60):
            world = Appraisal(match.view(1), seed, effort=1)._bench.worlds[0]
            hands += as_match(world, match).view(0).hand
        return np.mean([card.strength for card in hands])

    assert high_cards("7D!") < high_cards("7D") - 0.3


@every_table
def test_features_fill_their_slots_and_hide_nothing_but_the_secrets(game, seats):
    """As plain Python, on the true state and on an imagined one."""
    kernels, rng = load_game(game).kernels, random.Random(0)

    def described(deal, move):
        table, own, secrets = [
            [-1] * n for n in (kernels.TABLE_SLOTS, kernels.MOVE_SLOTS, kernels.SECRET_SLOTS)
        ]
        assert kernels.describe_table(deal, table) == len(table)
        assert kernels.describe_move(deal, move._code, own, [0] * 80) == len(own)
        assert kernels.describe_secrets(deal, secrets, [0] * 80) == len(secrets)
        assert set(table + own + secrets) <= set(range(SLOT_VALUES))
        return table, own

    for match in positions(game, seats, seed=6):
        move, imagined = rng.choice(match.legal_moves()), Imagined(match.view(match.turn))
        assert described(state_of(match).position._deal, move) == described(
            kernels.as_deal(imagined.deal), move
        )


@pytest.mark.parametrize("game", ["kalter-schlag", "krass-kariert"])
def test_the_weights_are_small(game):
    assert (ROOT / f"src/kartentisch/search/weights/{game}.npz").stat().st_size < 2_000_000
