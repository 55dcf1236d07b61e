import os
from collections import Counter
from functools import partial
from itertools import islice
from pathlib import Path

import pytest

import kartentisch as kt
from kartentisch.arena import summary
from kartentisch.arena.sets import Contest, play_sets
from kartentisch.core.levels import LEVELS
from tests.support.own_bots import First
from tests.support.positions import every_table, kariert, positions, schlag


def casual_move(match):
    return str(kt.bot("casual").choose(match.view(match.turn)))


@every_table
def test_casual_plays_as_it_always_has(game, seats):
    """`casual` is the yardstick, so a difference here makes every published ratio stale."""
    match = kt.Match(game, seats, seed=2026)
    while not match.is_over:
        match.play(casual_move(match))
    played = "".join(f"{deal['moves']}\n" for deal in match.record()["deals"])
    golden = Path(__file__).parent / "golden" / f"{game}-{seats}.txt"
    if os.environ.get("REWRITE_GOLDEN"):
        golden.write_text(played)
    assert played == golden.read_text()


def test_casual_ducks_with_its_highest_card():
    assert casual_move(schlag("AS QS")).rstrip("!") == "TS"


def test_casual_sheds_points_when_it_cannot_follow():
    assert casual_move(schlag("JD JS")).rstrip("!") == "AD"


def test_casual_doubles_on_a_safe_hand_only():
    low, high = "7C 8C 7S 8S 7H 8H 7D 8D", "AC TC AS TS AH TH AD TD"
    rest = ["9C QC KC JC 9S QS KS JS", "9H QH KH JH 9D QD KD JD"]
    assert casual_move(schlag(hands=[low, high, *rest])).endswith("!")
    assert not casual_move(schlag(hands=[high, low, *rest])).endswith("!")


def test_casual_plays_the_card_that_separates_a_pair():
    assert casual_move(kariert("9 3 9 12 1 5 11 7 2 6")) == "3@2"


def test_casual_keeps_its_strong_answers():
    assert casual_move(kariert("2", "S 11 11 11 7 1 1 4 4 4", moves="2@1")) == "7@5"


def test_casual_puts_a_card_where_it_fits():
    match = kariert("12 12 12", "1 3 5 9 9 2 7 4 11 6", reserves=["1 1", "9 9"], moves="12-12-12")
    assert casual_move(match) in ("R9@4", "R9@5", "R9@6")


def test_random_is_uniform():
    view = schlag().view(0)
    counts = Counter(kt.bot("random", seed).choose(view) for seed in range(8000))
    assert set(counts) == set(view.legal_moves)
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 38  # chi-squared, p = 0.001


@every_table
@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_the_seed_and_the_view_alone(game, seats, level):
    veteran = kt.bot(level, seed=3, effort=4)
    for match in islice(positions(game, seats, seed=0), 0, 80, 3 if level == "expert" else 1):
        view = match.view(match.turn)
        move = veteran.choose(view)
        assert move is kt.bot(level, seed=3, effort=4).choose(view)
        assert move in view.legal_moves


@every_table
def test_strong_makes_the_policys_likeliest_move(game, seats):
    for match in positions(game, seats, seed=1):
        view = match.view(match.turn)
        policy = kt.bot("strong").policy(view)
        assert (tuple(policy), sum(policy.values())) == (view.legal_moves, pytest.approx(1))
        assert policy[kt.bot("strong").choose(view)] == max(policy.values())


@every_table
def test_the_mistakes_of_skilled_are_those_of_the_rules_of_thumb(game, seats):
    for match in positions(game, seats, seed=1):
        view = match.view(match.turn)
        moves = {kt.bot("skilled", seed).choose(view) for seed in range(30)}
        # `strong` gives a move no chance only if another is certain.
        allowed = {move for move, chance in kt.bot("strong").policy(view).items() if chance}
        assert moves == {kt.bot(level).choose(view) for level in ("casual", "strong")} & allowed


def test_strong_doubles_more_when_it_has_nothing_to_lose():
    def calls(start):
        matches = (kt.Match("kalter-schlag", seed=seed).record() for seed in range(200))
        views = [
            kt.Match.from_record(each | {"first_dealer": 3, "start": start}).view(0)
            for each in matches
        ]
        return sum(kt.bot("strong").choose(view).doubles for view in views)

    assert calls([1990, 1200, 1200, 1200]) > 1.25 * calls([1200, 1990, 1990, 1990])


def test_strong_plays_to_score_when_that_wins_the_match():
    rules = {"limit": 10_000, "scores_to_win": 1}
    contest = Contest(
        "kalter-schlag", 4, partial(kt.bot, "strong"), partial(kt.bot, "casual"), 0, True, rules
    )
    assert summary.share_lost(play_sets(contest, range(30)), 4).high < 0.5


def test_bad_requests_to_a_bot_are_named():
    with pytest.raises(ValueError, match="'master' is not a bot level"):
        kt.bot("master")
    with pytest.raises(ValueError, match="effort must be"):
        kt.bot("casual", effort=0)
    with pytest.raises(ValueError, match="not on turn"):
        kt.bot("casual").choose(schlag().view(1))
    with pytest.raises(ValueError, match=r"needs match\.view"):
        kt.bot("casual").choose(schlag())


def test_anything_that_chooses_is_a_bot():
    assert (isinstance(First(0), kt.Bot), isinstance(schlag(), kt.Bot)) == (True, False)
