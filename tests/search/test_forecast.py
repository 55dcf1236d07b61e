"""The chance of losing the match, held against what then happens."""

import numpy as np
import pytest

import kartentisch as kt
from benchmarks.forecast import among, forecast, log_loss
from tests.support.positions import kariert, schlag


@pytest.mark.parametrize(
    ("table", "game", "seats", "rules"),
    [
        ("strong", "kalter-schlag", 4, {}),
        ("casual", "kalter-schlag", 4, {}),
        ("mixed", "kalter-schlag", 4, {"deals": 3}),
        ("strong", "kalter-schlag", 4, {"limit": 10_000, "scores_to_win": 3}),
        ("casual", "krass-kariert", 3, {}),
        ("mixed", "krass-kariert", 5, {"deals": 3}),
    ],
)
def test_the_forecast_beats_a_constant_and_comes_true(table, game, seats, rules):
    played = among(table, game, seats, rules, 1000)
    said, lost = np.hstack([[each, lost] for forecasts, lost in played for each in forecasts])
    assert log_loss(said, lost) < log_loss(lost.mean(), lost) - 0.03
    for fifth in (said * 5 // 1 == each for each in range(5)):
        if fifth.sum() > 500:
            assert said[fifth].mean() == pytest.approx(lost[fifth].mean(), abs=0.1)


def test_the_fast_matches_of_the_benchmark_are_those_of_strong():
    """Both ways of playing must agree on how long a match lasts, which depends on the calls."""
    fast = [1 + len(each) for each, _ in among("strong", "kalter-schlag", 4, {}, 1000)]
    slow = []
    for seed in range(100):
        match = kt.Match("kalter-schlag", seed=seed)
        while not match.is_over:
            match.play(kt.bot("strong", 0).choose(match.view(match.turn)))
        slow.append(match.view(None).deal)
    assert np.mean(slow) == pytest.approx(np.mean(fast), abs=3 * np.std(fast) / 10)


def test_each_house_rule_moves_the_forecast_its_own_way():
    def risk(**start):
        return forecast(schlag(start=[900, 300, 300, 300], **start).view(0))[0]

    assert risk(rules={"limit": 10_000}) < risk() < risk(rules={"deals": 5}, start_deal=5)
    winning = risk(rules={"limit": 10_000, "scores_to_win": 5}, start_deals_scored=[4, 1, 1, 1])
    assert winning < 0.3
    assert np.diff(forecast(kariert(start=[0, 1, 3]).view(0))).max() < 0


def test_a_lead_is_safer_in_a_match_whose_totals_have_grown_slowly():
    slow, fast = (schlag(start=[1400, 700, 700, 700], start_deal=n).view(0) for n in (30, 5))
    assert forecast(slow)[0] > forecast(fast)[0] + 0.15
