"""Where `expert` thinks that the unseen cards are."""

import random
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

import kartentisch as kt
from benchmarks import beliefs as benchmark
from kartentisch.games.kernels import load_kernels
from kartentisch.games.krass_kariert.engine.values import VALUES
from kartentisch.match.match import state_of
from kartentisch.search import sampler
from kartentisch.search.determinization import Determinization
from kartentisch.search.population import STYLE_COUNT, STYLES
from kartentisch.search.sampler import Sampler, gather_evidence
from kartentisch.search.weights import packed, shipped_networks
from tests.oracle.kalter_schlag import suit
from tests.support.positions import every_game, every_table, kariert, positions, schlag


@every_table
def test_the_beliefs_add_up_to_the_hands_for_every_viewer(game, seats):
    for number, match in enumerate(positions(game, seats, seed=2)):
        view = match.view((None, *range(seats))[number % (seats + 1)])
        beliefs = kt.bot("expert", 0, 32).beliefs(view)
        for seat in set(range(seats)) - {view.seat}:
            assert sum(each[seat] for each in beliefs.values()) == pytest.approx(
                view.hand_sizes[seat]
            )
        if game == "kalter-schlag":
            assert sorted(beliefs) == sorted(view.unseen)
            for card, chances in beliefs.items():
                assert sum(chances) == pytest.approx(1)
                assert not any(chances[s] for s in range(4) if card.suit in view.voids[s])
        elif view.seat is not None:
            assert all(each[view.seat] == view.hand.count(card) for card, each in beliefs.items())


@every_table
def test_every_sampled_deal_looks_to_the_seat_like_the_true_one(game, seats):
    kernels = load_kernels(game)

    def observed(deal, seat):
        observation = [0] * len(kernels.OBSERVATION_HIGH)
        kernels.observe(kernels.as_deal(deal), seat, observation)
        return observation, cards_in(kernels.as_deal(deal))

    def cards_in(deal):
        if game == "kalter-schlag":
            return sum(deal.hands)
        held = [card for seat in range(seats) for card in deal.hands[seat][: deal.hand_sizes[seat]]]
        return Counter(held + deal.pile[deal.pile_index :])

    for match in positions(game, seats, seed=4):
        true = observed(state_of(match).position.buffer, match.turn)
        for deal in Sampler(match.view(match.turn), shipped_networks(game), 0, 64).draw(1)[:3]:
            assert observed(deal, match.turn) == true


@every_table
def test_a_history_holds_nothing_secret(game, seats):
    nothing = packed({})
    for match in positions(game, seats, seed=5):
        one, other = (
            gather_evidence(each.kernels, each.trajectory, nothing, each.rng).histories
            for each in map(Determinization, map(match.view, (match.turn, None)), (0, 1))
        )
        assert (one == other).all()


def test_a_reserve_that_was_taken_stays_in_that_hand():
    match = kariert("12 12 12", reserves=["1 1", "7 3", "9 9"], moves="12-12-12@1 R7@1")
    drawn, kernels = Sampler(match.view(2), packed({}), 0, 4096).draw(64), load_kernels(match.game)
    copies = [kernels.as_deal(deal).hands[1][:11].count(VALUES["7"]) for deal in drawn]
    # The other unseen 7s lie anywhere in this hand's ten places, another's seven, or the pile.
    others = 3 - match.view(2).hand.count("7")
    assert min(copies) == 1
    assert np.mean(copies) == pytest.approx(1 + others * 10 / (10 + 7 + 18), abs=0.08)


def schlag_after(cards, seed):
    rng, match = random.Random(seed), kt.Match("kalter-schlag", seed=seed)
    for _ in range(cards):
        match.play(rng.choice(match.legal_moves()))
    return match.view(match.turn)


def test_the_listed_deals_are_exactly_those_that_fit():
    for seed in range(20):
        view = schlag_after(23, seed)
        seats = [s for s in range(4) if s != view.seat for _ in range(view.hand_sizes[s])]
        fitting = [
            dict(zip(view.unseen, holders, strict=True))
            for holders in set(permutations(seats))
            if not any(
                suit(card) in view.voids[s] for card, s in zip(view.unseen, holders, strict=True)
            )
        ]
        for card, chances in benchmark.uniform_beliefs(view).items():
            shares = [np.mean([deal[card] == seat for deal in fitting]) for seat in range(4)]
            assert chances == pytest.approx(shares, abs=0.06)


def test_the_chains_converge_to_the_exact_beliefs(monkeypatch):
    views = [schlag_after(18, seed) for seed in range(6)]
    exact = [kt.bot("expert", 0, 4096).beliefs(view) for view in views]
    monkeypatch.setattr(sampler, "HANDS_PER_EFFORT", 0)

    def distance(effort):
        sampled = [kt.bot("expert", 0, effort).beliefs(view) for view in views]
        pairs = zip(sampled, exact, strict=True)
        return np.mean([np.abs(np.subtract(one[c], other[c])) for one, other in pairs for c in one])

    assert distance(4096) < min(0.015, distance(64) / 2)


def test_a_call_makes_the_search_expect_a_safe_hand():
    def strength(moves):
        beliefs = kt.bot("expert", 0).beliefs(schlag(moves).view(1))
        return sum(card.strength * chances[0] for card, chances in beliefs.items()) / 7

    assert strength("7D!") < strength("7D") - 0.3


@every_game
@pytest.mark.parametrize("level", ["strong", "casual"])
def test_the_beliefs_find_the_true_cards_better_than_a_shuffle(game, level):
    (chance, loss), (uniform_chance, uniform_loss) = benchmark.scores(game, level, 20).mean(axis=0)
    assert chance > uniform_chance
    assert loss < uniform_loss


@every_game
def test_the_table_is_read_from_its_moves(game):
    def share_at_random(level):
        matches = filter(None, (benchmark.position(game, level, seed) for seed in range(24)))
        views = [match.view(match.turn) for match in matches]
        tables = [Sampler(view, shipped_networks(game), 0, 1).tables for view in views]
        return np.mean(np.mod(tables, STYLE_COUNT) == [*STYLES].index("random")) * 4 / 3

    assert share_at_random("strong") < 0.1
    assert share_at_random("random") > 0.6


@every_table
def test_a_likely_deal_fits_the_view_and_follows_from_the_seed(game, seats):
    for number, match in enumerate(list(map(kt.Match.copy, positions(game, seats, seed=7)))[::11]):
        view = match.view((match.turn, None, 0)[number % 3])
        records = [kt.sample(view, seed, beliefs=True).record() for seed in (0, 1, 0)]
        assert records[0] == records[2]
        assert kt.Match.from_record(records[1]).view(view.seat) == view
    with pytest.raises(ValueError, match="needs a seat's view"):
        kt.sample(match.record(), beliefs=True)


def test_likely_deals_are_as_likely_as_expert_thinks():
    match = benchmark.position("kalter-schlag", "strong", 1)
    view, other = match.view(match.turn), (match.turn + 1) % 4
    beliefs = kt.bot("expert", 0).beliefs(view)

    def distance(**options):
        hands = [kt.sample(view, seed, **options).view(other).hand for seed in range(200)]
        return np.mean([abs(np.mean([c in h for h in hands]) - beliefs[c][other]) for c in beliefs])

    assert distance(beliefs=True) < min(0.07, distance() / 2)
