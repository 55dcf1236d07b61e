import numpy as np
import pytest

import kartentisch as kt
from kartentisch.search.move_values import PENALTY, MoveEvaluation, risk_of_losing
from tests.support.positions import every_game, kariert, positions, schlag

LOW = "7C 8C 7S 8S 7H 8H 7D 8D"
MIXED = ["8C 7S 8S 7H 7D 8D AC TC", "9C KC JC QS JS AS TS AH", "9H QH KH JH 9D KD AD TD"]
REST = ["AC TC AS TS AH TH AD TD", "9C QC KC JC 9S QS KS JS", "9H QH KH JH 9D QD KD JD"]


def values_for(match, seed=0, effort=256):
    return kt.bot("expert", seed, effort).values(match.view(match.turn))


def test_the_chance_of_losing_a_kariert_deal_is_never_above_1():
    match = kt.Match("krass-kariert", 3, seed=7)
    evaluation = MoveEvaluation(match.view(match.turn), 0, effort=1)
    evaluation._chain_means[..., PENALTY] += 2  # Nothing bounds the critic's estimates.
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
                "JC JS JH AC AS AH TD 9H",
                "7C 8C 7S 8S 7H 8H 7D 8D",
                "9C QC KC TC 9S QS KS TS",
                "QH KH TH 9D QD KD AD JD",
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


def test_a_hand_of_triples_is_safe_unless_it_is_broken_up():
    values = values_for(kariert("12 12 12 11 11 11 10 10 10 S", rules={"chips": 0}))
    assert values[0].penalty < min(0.05, max(value.penalty for value in values) / 2)


def test_the_race_is_close_to_the_exact_one():
    rng = np.random.default_rng(0)
    for lives in ([0, 3, 3, 3], [1, 2, 3, 0], [2, 2, 3], [3, 3, 3, 3, 3]):
        exact = (rng.gamma(np.add(lives, 1), size=(40_000, len(lives))).argmin(axis=1) == 0).mean()
        assert risk_of_losing(np.array(lives), 0) == pytest.approx(exact, abs=0.04)
    assert [risk_of_losing(np.array([-1, 2, -1]), seat) for seat in range(3)] == [1, 0, 1]
