"""A worked example for every rule and ruling."""

import pytest

import kartentisch as kt
from tests.support.positions import CASES, refusal


@pytest.mark.parametrize(
    "case",
    [case for cases in CASES.values() for case in cases],
    ids=lambda case: f"{case['rule']} {case['about']}",
)
def test_case(case):
    match, expect = kt.Match.from_record(case["record"]), case["expect"]
    assert match.turn == expect["turn"]
    assert list(match.standing) == expect["standing"]
    assert list(match.losers) == expect["losers"]
    if "legal_moves" in expect:
        assert sorted(map(str, match.legal_moves())) == sorted(expect["legal_moves"])
    for move in expect.get("illegal_moves", ()):
        assert refusal(match, move).code != "unreadable"
