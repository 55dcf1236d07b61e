"""The networks' inputs. The features run as plain Python here."""

import random
from functools import cache

import numpy as np

from kartentisch.games.features import FEATURE_CARDINALITY, SCRATCH_INTS
from kartentisch.games.kernels import load_kernels
from kartentisch.games.krass_kariert.ai import hands
from kartentisch.games.krass_kariert.engine.cards import DECK
from kartentisch.games.krass_kariert.engine.combinations import plays_of
from kartentisch.match.match import state_of
from kartentisch.search.determinization import Determinization
from kartentisch.search.weights import shipped_networks
from tests.support.positions import every_table, positions


def described(kernels, deal, move, scratch):
    sizes = kernels.STATE_FEATURES, kernels.MOVE_FEATURES, kernels.HIDDEN_FEATURES
    state, own, hidden = ([-1] * size for size in sizes)
    assert kernels.state_features(deal, state, scratch) == len(state)
    assert kernels.move_features(deal, move._code, own, scratch) == len(own)
    assert kernels.hidden_features(deal, hidden, 0, scratch) == len(hidden)
    assert set(state + own + hidden) <= set(range(FEATURE_CARDINALITY))
    return state, own


@every_table
def test_features_fill_their_slots_and_tell_nothing_of_the_unseen_cards(game, seats):
    """The true deal also uses a scratch array with a full cache, and the sampled one a new one."""
    kernels, rng, used = load_kernels(game), random.Random(0), [0] * SCRATCH_INTS
    for match in positions(game, seats, seed=6):
        move, sampled = rng.choice(match.legal_moves()), Determinization(match.view(match.turn))
        true = described(kernels, state_of(match).position._deal, move, used)
        assert true == described(kernels, kernels.as_deal(sampled.deal), move, [0] * SCRATCH_INTS)


@cache
def fewest_plays(hand):
    """Try every order of playing the hand. Return the plays and the single cards among them."""
    found = [
        np.add(fewest_plays(hand[:first] + hand[first + size :]), (1, size == 1)).tolist()
        for size in (1, 2, 3)
        for first in range(len(hand) - size + 1)
        if plays_of(hand[first : first + size])
    ]
    return tuple(min(found, default=(0, 0)))


def test_the_fewest_plays_are_those_of_the_best_order():
    rng = random.Random(0)
    for _ in range(100):
        hand = tuple(rng.sample(DECK, rng.randrange(9)))
        assert hands.plays_with_gaps_closing(hand, len(hand)) == fewest_plays(hand)


def test_placements_share_the_top_score_only_if_they_leave_the_same_hand():
    placements = ties = 0
    for seed in range(40):
        for match in positions("krass-kariert", 4, seed):
            view = match.view(match.turn)
            if view.to_place:
                scores = Determinization(view).opinion(shipped_networks(view.game)).logits
                top = [view.legal_moves[index] for index in np.flatnonzero(scores == scores.max())]
                placements += 1
                ties += len({min(h, h[::-1]) for h in map(view.hand_after, top)}) > 1
    assert placements > 200
    assert ties < placements / 50
