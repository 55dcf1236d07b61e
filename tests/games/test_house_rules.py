"""A scenario for each house rule that ends a match, and the path by which house rules travel."""

import copy
import pickle
import random

import pytest

import kartentisch as kt
from kartentisch import rl
from kartentisch.core.levels import LEVELS
from kartentisch.games import load_game
from kartentisch.match.match import state_of
from kartentisch.match.state import record_of_deal
from tests.support import pad
from tests.support.positions import CASES, every_game, lively_move

SCHLAG, KARIERT = "kalter-schlag", "krass-kariert"
# The worked examples whose deals are used here, with what each seat scores or pays.
ONE_SCORES = SCHLAG, "45 undoubled"  # 0, 0, 50, 0
TWO_SCORE = SCHLAG, "60 each"  # 240, 240, 0, 0
ALL_SCORE = SCHLAG, "All four have 30"  # 60, 60, 60, 60
ALL_TRICKS = SCHLAG, "All eight tricks: the others"  # 120, 0, 120, 120
ONE_PAYS = KARIERT, "can neither play"  # 1, 0, 0


def played(example, rules, **start):
    game, about = example
    case = next(case for case in CASES[game] if about in case["about"])
    return kt.Match.from_record(case["record"] | {"rules": rules} | start, seed=0)


def ending(match):
    """The rule that has ended the match and its losers, or None while it goes on."""
    return (match.events(None)[-1].ended_by, match.losers) if match.is_over else None


def test_after_the_last_deal_the_highest_total_loses():
    assert ending(played(ONE_SCORES, {"deals": 1})) == ("deals", (2,))
    assert ending(played(ONE_SCORES, {"deals": 1}, start=[0, 60, 0, 0])) == ("deals", (1,))


def test_after_the_last_deal_all_who_share_the_highest_total_lose():
    assert ending(played(TWO_SCORE, {"deals": 1})) == ("deals", (0, 1))


def test_a_record_from_the_middle_of_a_match_counts_the_deals_before_it():
    goes_on = played(ONE_SCORES, {"deals": 4}, start_deal=3)
    assert (ending(goes_on), goes_on.view(0).deal) == (None, 4)
    assert ending(played(ONE_SCORES, {"deals": 4}, start_deal=4)) == ("deals", (2,))


def test_scoring_often_enough_wins_and_all_the_others_lose():
    rules = {"scores_to_win": 5}
    assert ending(played(ONE_SCORES, rules, start_deals_scored=[4, 4, 3, 4])) is None
    match = played(ONE_SCORES, rules, start_deals_scored=[4, 0, 4, 0])
    assert ending(match) == ("scores_to_win", (0, 1, 3))
    assert match.view(None).deals_scored == (4, 0, 5, 0)


def test_a_tie_and_another_seats_eight_tricks_count_as_scoring():
    assert ending(played(TWO_SCORE, {"scores_to_win": 1})) == ("scores_to_win", (2, 3))
    assert ending(played(ALL_TRICKS, {"scores_to_win": 1})) == ("scores_to_win", (1,))


def test_if_all_four_score_often_enough_at_once_all_four_lose():
    assert ending(played(ALL_SCORE, {"scores_to_win": 1})) == ("scores_to_win", (0, 1, 2, 3))


def test_the_limit_comes_before_scores_to_win_and_that_before_deals():
    rules = {"scores_to_win": 1, "deals": 1}
    assert ending(played(TWO_SCORE, rules, start=[1900, 0, 0, 0])) == ("limit", (0,))
    assert ending(played(TWO_SCORE, rules)) == ("scores_to_win", (2, 3))


def test_after_the_last_deal_all_who_have_the_fewest_chips_lose():
    assert ending(played(ONE_PAYS, {"deals": 2})) is None
    assert ending(played(ONE_PAYS, {"deals": 1})) == ("deals", (0,))
    assert ending(played(ONE_PAYS, {"deals": 1}, start=[3, 2, 3])) == ("deals", (0, 1))


def test_having_no_chip_to_pay_comes_before_deals():
    assert ending(played(ONE_PAYS, {"deals": 1}, start=[0, 0, 3])) == ("chips", (0,))


@pytest.mark.parametrize(
    ("example", "rules", "start", "reason"),
    [
        (ONE_SCORES, {"deals": 100}, {}, "deals must be a whole number from 0 to 99"),
        (ONE_SCORES, {"scores_to_win": 10}, {}, "from 0 to 9,"),
        (ONE_PAYS, {"scores_to_win": 5}, {}, "unknown house rule"),
        (ONE_PAYS, {"deals": 4}, {"start_deal": 5}, "start_deal must be .* from 1 to 4"),
        (ONE_SCORES, {}, {"start_deal": 0}, "start_deal must be .* from 1 to"),
        (ONE_SCORES, {"scores_to_win": 5}, {"start_deals_scored": [5, 0, 0, 0]}, "from 0 to 4"),
        (ONE_SCORES, {}, {"start_deals_scored": [1]}, "needs 4 entries"),
        (ONE_PAYS, {}, {"start_deals_scored": [0, 0, 0]}, "has no start_deals_scored"),
    ],
)
def test_a_rule_or_a_start_out_of_range_is_named(example, rules, start, reason):
    with pytest.raises(kt.BadRecord, match=reason):
        played(example, rules, **start)


def test_a_view_has_every_house_rule_and_cannot_change_them():
    rules = kt.Match(SCHLAG, rules={"deals": 8}).view(None).rules
    assert list(rules) == list(load_game(SCHLAG).house_rules)
    assert rules.items() >= {"limit": 2000, "deals": 8, "scores_to_win": 0}.items()
    assert len({rules, copy.deepcopy(rules), pickle.loads(pickle.dumps(rules))}) == 1
    with pytest.raises(TypeError):
        rules["deals"] = 1
    with pytest.raises(TypeError):
        rules.update(deals=1)
    assert kt.Match(KARIERT, 3).view(0).to_json()["rules"].items() >= {("chips", 3), ("deals", 0)}


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        (SCHLAG, {"limit": 9999, "scores_to_win": 2}),
        (SCHLAG, {"deals": 3}),
        (KARIERT, {"deals": 3}),
    ],
)
def test_the_record_of_one_deal_goes_on_or_ends_as_its_match_did(game, rules):
    match, rng = kt.Match(game, 4, rules, seed=1), random.Random(0)
    while not match.is_over:
        match.play(lively_move(match, rng))
    state, events = state_of(match), ()
    for deal in state.deals:
        alone = kt.Match.from_record(record_of_deal(state.header, deal), seed=1)
        assert kt.Match.from_record(alone.record()).view(0) == alone.view(0)
        assert alone.events(0) == match.events(0, len(events))[: len(alone.events(0))]
        events += tuple(deal.playback().events(0))
    assert len(state.deals) > 1
    assert alone.view(0) == match.view(0)


@every_game
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_a_match_of_a_fixed_number_of_deals(game, level):
    rules = {"deals": 2} | ({"limit": 99_999, "scores_to_win": 3} if game == SCHLAG else {})
    match, bot = kt.Match(game, 4, rules, seed=0), kt.bot(level, 0, effort=1)
    while not match.is_over:
        match.play(bot.choose(match.view(match.turn)))
    assert (match.view(0).deal, ending(match)[0]) == (2, "deals")


@pytest.mark.parametrize(("game", "rules"), [(SCHLAG, {"deals": 1}), (KARIERT, {"chips": 7})])
def test_a_batch_plays_under_the_house_rules_also_after_pickling(game, rules):
    env = pickle.loads(pickle.dumps(rl.VectorEnv(game, 4, 2, seed=0, rules=rules)))
    step = env.reset()
    match = kt.Match.from_record(env.opening(1))
    assert match.view(None).rules.items() >= rules.items()
    assert (rl.observe(match.view(match.turn))[0] == step.observations[1]).all()


def test_the_pad_ends_by_the_house_rules_and_says_by_which():
    entries = [{"points": [60, 20, 20, 20]}, {"points": [20, 70, 20, 10]}] * 2
    won = pad.score(load_game(SCHLAG), {"scores_to_win": 2}, 4, 0, entries)
    assert (len(won.deals), won.deals_scored) == (3, (2, 1, 0, 0))
    assert (won.ended_by, won.losers) == ("scores_to_win", (1, 2, 3))
    timed = pad.score(
        load_game(KARIERT), {"deals": 2}, 3, 0, [{"losers": [1]}, {"losers": [2]}] * 2
    )
    assert (len(timed.deals), timed.ended_by, timed.losers) == (2, "deals", (1, 2))
