from itertools import combinations

import numpy as np
import pytest

import kartentisch as kt
from benchmarks.choices import refutations
from kartentisch.games.kernels import Prior
from kartentisch.search.determinization import Determinization
from kartentisch.search.move_values import MoveEvaluation, posterior
from kartentisch.search.rollouts import PENALTY
from tests.support.positions import every_game, kariert, positions, schlag

LOW = "7C 8C 7S 8S 7H 8H 7D 8D"
MIXED = ["8C 7S 8S 7H 7D 8D AC TC", "9C KC JC QS JS AS TS AH", "9H QH KH JH 9D KD AD TD"]
REST = ["AC TC AS TS AH TH AD TD", "9C QC KC JC 9S QS KS JS", "9H QH KH JH 9D QD KD JD"]


def values_for(match, seed=0, effort=256):
    return kt.bot("expert", seed, effort).values(match.view(match.turn))


def test_the_chance_of_losing_a_kariert_deal_is_never_above_1():
    match = kt.Match("krass-kariert", 3, seed=7)
    evaluation = MoveEvaluation(match.view(match.turn), 0, effort=1)
    evaluation._measured._means[..., PENALTY] += 2  # Nothing bounds the critic's estimates.
    assert {value.penalty for value in evaluation.values()} == {1}


@every_game
def test_every_legal_move_gets_a_value(game):
    for match in list(map(kt.Match.copy, positions(game, 4, seed=1)))[::7]:
        values = values_for(match, effort=1)
        assert sorted(str(value.move) for value in values) == sorted(map(str, match.legal_moves()))
        assert all(np.isfinite([v.cost, v.error]).all() and 0 <= v.risk <= 1 for v in values)


def test_the_errors_are_as_large_as_the_scatter_between_seeds():
    match, costs, errors = schlag("7D 8D 9D KD 7H JH"), [], []
    for seed in range(40):
        best, other = sorted(values_for(match, seed)[:2], key=lambda value: str(value.move))
        costs.append(other.cost - best.cost)
        errors.append(best.error + other.error)
    assert 0.6 < np.std(costs) / np.mean(errors) < 1.6


@pytest.mark.parametrize("level", ["strong", "expert"])
def test_a_safe_hand_doubles_and_a_dangerous_one_does_not(level):
    bot = kt.bot(level, 0, 256)
    assert bot.choose(schlag(hands=[LOW, *REST]).view(0)).doubles
    assert not bot.choose(
        schlag(
            hands=[
                "JH JD TC KC TS KS TH TD",
                "7C 8C 7S 8S 7H 8H 7D 8D",
                "9C QC AC JC 9S QS AS JS",
                "9H QH KH AH 9D QD KD AD",
            ]
        ).view(0)
    ).doubles


def test_the_standing_changes_what_a_call_is_worth():
    """Who loses with any penalty can double for free; who is safe without it should not."""

    def risk_of_doubling(start):
        view = schlag(hands=["7C QC KS 9S TH 8H QD JD", *MIXED], start=start).view(0)
        plain, doubled = (m for m in view.legal_moves if m.card == "7C")
        evaluation = MoveEvaluation(view, 0, effort=1, thorough=True)
        evaluation.refine([plain, doubled], 2048)
        risks = {value.move: value.risk for value in evaluation.values()}
        return risks[doubled] - risks[plain]

    assert (
        risk_of_doubling([1990, 1200, 1200, 1200]) < 0 < risk_of_doubling([1200, 1990, 1990, 1990])
    )


def test_a_hand_of_triples_is_safe_and_one_of_scattered_cards_is_not():
    values = values_for(kariert("12 12 12 11 11 11 10 10 10 S", rules={"chips": 0}))
    assert values[0].penalty < 0.05
    assert values_for(kariert("1 5 9 3 7 1 5 9 3 7"))[0].penalty > 0.4


def test_clear_evidence_overrules_the_prior_and_weak_evidence_does_not():
    gaps, measured, errors = np.full(3, 8.0), np.array([-0.5, -0.1, -0.002]), [0.06, 0.1, 0.0]
    regrets, deviations = posterior(Prior(0.03, 0.02), gaps, measured, np.array(errors))
    assert regrets[0] == pytest.approx(-0.5, abs=0.05)
    assert regrets[1] > 0
    assert (regrets[2], deviations[2]) == pytest.approx((-0.002, 0))


@pytest.mark.parametrize("effort", [1024, 16_384])
def test_a_move_that_is_far_better_in_cost_and_risk_is_chosen(effort):
    match = kt.Match("kalter-schlag", rules={"limit": 100}, seed=3)
    for move in ("QS!", "7S!", "TC!", "TS"):
        match.play(move)
    view = match.view(match.turn)
    assert refutations(view, [kt.bot("expert", 0, effort).choose(view)])[0] < 4


@every_game
def test_a_policy_that_is_sure_of_a_blunder_is_overruled(game, monkeypatch):
    if game == "kalter-schlag":
        view, blunder = schlag(hands=[LOW, *REST]).view(0), "8C"
    else:
        view, blunder = kariert("12 12 12 11 11 11 10 10 10 S").view(0), "11@5"
    logits = np.array([20.0 * (str(move) == blunder) for move in view.legal_moves])
    monkeypatch.setattr(Determinization, "opinion", lambda *_: (logits.copy(), logits < 0))
    chances = {str(move): chance for move, chance in kt.bot("strong").policy(view).items()}
    assert chances[blunder] > 0.999
    assert str(kt.bot("expert", 0).choose(view)) != blunder


@every_game
def test_no_move_is_better_in_both_cost_and_risk_than_one_before_it(game):
    for match in list(map(kt.Match.copy, positions(game, 4, seed=2)))[::3]:
        for earlier, later in combinations(values_for(match, effort=16), 2):
            assert later.cost > earlier.cost - 1e-9 or later.risk > earlier.risk - 1e-9
