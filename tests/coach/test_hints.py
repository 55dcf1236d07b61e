"""Hints, verdicts and their explanations, which all come from one judge."""

import json
import random
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest

import kartentisch as kt
from kartentisch.coach import contrast, hints, judge, rating, review
from kartentisch.coach.lessons import lessons
from kartentisch.coach.reasons import how_often, percent, relative_seat
from kartentisch.search.rollouts import COST
from tests.support.positions import every_game, kariert, positions, schlag
from tests.support.redeal import redealt

RECORDS = json.loads(Path(__file__).with_name("records.json").read_text())
LOW_AND_HIGH = [
    "7C 8C 7S 8S 7H 8H 7D 8D",
    "AC TC AS TS AH TH AD TD",
    "9C QC KC JC 9S QS KS JS",
    "9H QH KH JH 9D QD KD JD",
]


def move_of(view, text):
    return next(move for move in view.legal_moves if str(move) == text)


def verdict_on(match, text):
    view = match.view(match.turn)
    return review.evaluate_decision(review.Decision(1, view, move_of(view, text)))


def explained(match, best, other):
    view = match.view(match.turn)
    comparison = judge.compare(view, (move_of(view, best), move_of(view, other)))
    comparison.extend_to(256)
    return contrast.explain(comparison, 1)


def one_card_stops_all_tricks():
    return next(each for each in lessons("kalter-schlag") if "S10" in each.rules).start()


@every_game
def test_hints_verdicts_and_examples_do_not_depend_on_unseen_cards(game):
    rng, differing, examples = random.Random(0), 0, 0
    for match in [each.copy() for each in positions(game, 4, seed=3)][5:20:5]:
        twin, said = redealt(match, match.turn, rng), []
        differing += twin.record() != match.record()
        for view in (each.view(each.turn) for each in (match, twin)):
            judge.search.cache_clear()
            worst = review.Decision(1, view, judge.search(view)[-1].value.move)
            said.append((hints.hint(view), review.evaluate_decision(worst)))
        assert said[0] == said[1]
        examples += any(each.example for each in said[0])
    assert differing
    assert examples


@every_game
def test_a_verdict_agrees_with_the_hint(game):
    match = [each.copy() for each in positions(game, 4, seed=1)][4]
    best, *others = hints.hint(match.view(match.turn)).options
    judge.search.cache_clear()
    followed = verdict_on(match, str(best.move))
    assert (followed.mistake, followed.regret, followed.best) == (False, 0, best.move)
    other = verdict_on(match, str(others[-1].move))
    assert other.best == best.move
    assert abs(other.regret - max(others[-1].cost - best.cost, 0)) <= 2 * (
        other.error + others[-1].error
    )


def test_a_blunder_is_explained_and_shown():
    match = one_card_stops_all_tricks()
    blunder = verdict_on(match, "7D")
    assert (blunder.mistake, str(blunder.best), blunder.theme) == (True, "QD", "all-tricks")
    assert (
        "Somebody else takes all eight tricks: "
        "never with the queen of diamonds, every time with the 7 of diamonds."
    ) in [reason.en for reason in blunder.reasons]
    best, other = blunder.example.best, blunder.example.other
    assert [line.tricks[0].plays[-1].cards for line in (best, other)] == [("QD",), ("7D",)]
    assert (best.penalties[match.turn], other.penalties[match.turn]) == (0, 120)
    assert hints.hint(match.view(match.turn)).reasons == blunder.reasons
    assert (blunder.best_penalty, blunder.penalty) == (0, 120)


def test_no_principle_is_named_for_what_is_certain_nor_for_the_card_if_the_call_is_the_fault():
    match = kt.Match.from_record(RECORDS["three last cards"])
    advice = hints.hint(match.view(match.turn))
    assert (advice.reasons[0].kind, advice.principle) == ("certain", None)
    hands = ["7C 8C 7S 8S 7H 8H 7D 9C", LOW_AND_HIGH[1], "8D QC KC JC 9S QS KS JS", LOW_AND_HIGH[3]]
    assert explained(schlag(hands=hands), "7D!", "7C").principle == "double-low"


def test_a_hint_that_doubles_gives_the_call_a_reason_of_its_own():
    first_trick = [each.copy() for each in islice(positions("kalter-schlag", 4, seed=2), 4)]
    for match in (schlag(hands=LOW_AND_HIGH), *first_trick):
        advice = hints.hint(match.view(match.turn))
        kinds = [reason.kind for reason in advice.reasons]
        best, *others = advice.options
        is_clear = best.move.doubles and all(each.move.doubles for each in others if each.too_close)
        assert kinds.count("call-pays") <= best.move.doubles
        assert "call-pays" in kinds or not is_clear


def test_an_example_begins_with_the_move_of_the_seat_on_turn():
    example = explained(schlag("7C", LOW_AND_HIGH), "TC", "AC!").example
    assert [(play.seat, *play.cards) for play in example.best.tricks[0].plays[:2]] == [
        (0, "7C"),
        (1, "TC"),
    ]


def test_a_call_is_explained_by_itself_and_not_by_its_card():
    reasons, theme, _, principle = explained(schlag(hands=LOW_AND_HIGH), "7C!", "7C")
    assert (theme, principle, reasons[0].kind) == ("call", "double-low", "call-pays")
    assert {each.kind for each in reasons[1:]} <= {"own-penalty", "others-penalty"}
    reasons, theme, *_ = explained(schlag("7C", LOW_AND_HIGH), "TC", "AC!")
    assert (theme, reasons[0].kind) == ("call", "call-backfires")
    assert reasons[0].values["chance"] > 50


def test_a_broken_pair_is_named():
    match = kariert("8", "10 10 2 5 9 1 7 3 12 6", moves="8@1")
    reasons, theme, _, principle = explained(match, "9@5", "10@1")
    assert (theme, principle) == ("beat", "count-plays")
    assert (reasons[0].kind, "10-10" in reasons[-1].en) == ("plays-needed", True)
    assert all(each.values["best"] != each.values["other"] for each in reasons[:-1])
    assert reasons[-1].en.startswith("You then need 6 plays instead of 7: 10-10, ")


def test_a_move_as_good_as_the_best_is_no_mistake():
    match = kariert("12", "2 2 9 5 1 7 4 11 6 3", reserves=["1 1", "9 9"], moves="12@1")
    one, other = verdict_on(match, "R9@3"), verdict_on(match, "R9@4")
    assert (one.regret, one.mistake) == (other.regret, other.mistake)


def test_the_eight_and_the_nine_get_one_verdict_and_are_named_together():
    match = kt.Match.from_record(RECORDS["eight and nine of spades"])
    for _ in range(16):
        match.undo()
    options = hints.hint(match.view(0)).options
    assert ("8S", "9S") in [tuple(map(str, (each.move, *each.equal))) for each in options]
    one, other = (verdict_on(match, card) for card in ("8S", "9S"))
    assert (one.regret, one.error, one.mistake) == (other.regret, other.error, other.mistake)


def test_a_mistake_is_explained_with_the_very_card_that_was_played():
    one, other = (verdict_on(schlag(hands=LOW_AND_HIGH), card) for card in ("7C", "8C"))
    assert (one.mistake, one.regret) == (True, other.regret)
    assert [each.example.other.tricks[0].plays[0].cards for each in (one, other)] == [
        ("7C",),
        ("8C",),
    ]


def test_a_sure_exit_is_called_certain():
    match = kt.Match.from_record(RECORDS["three last cards"])
    view = match.view(match.turn)
    advice = hints.hint(view)
    best = advice.options[0]
    assert (view.hand_after(best.move), best.certain, best.chance) == ((), True, 0)
    assert not view.hand_after(kt.bot("strong").choose(view))
    assert all(each.certain == (not view.hand_after(each.move)) for each in advice.options)


@every_game
def test_a_hint_agrees_with_its_own_list(game):
    matches = [each.copy() for each in positions(game, 4, seed=5)][:24:3]
    for match in [*matches, kt.Match.from_record(RECORDS["a single four"])]:
        advice = hints.hint(match.view(match.turn))
        best, *others = advice.options
        assert [each.cost for each in others] == sorted(each.cost for each in others)
        assert all(o.cost > best.cost - 1e-9 or o.risk > best.risk - 1e-9 for o in others)
        assert not [each for each in others if each.move is advice.rival and each.too_close]
        for reason in advice.reasons:
            if reason.kind in ("penalty", "call-pays"):
                assert reason.values.get("best", reason.values.get("chance")) == percent(
                    best.chance
                )
        if advice.reasons[0].kind == "close":
            assert all(each.too_close for each in others)
        labels = [each.too_close for each in others if each.cost > best.cost]
        assert labels == sorted(labels, reverse=True)


def test_a_call_does_not_get_the_blame_for_another_card():
    hands = ["9C TD 7D QS AS JS JH 7H", "AH KS 8S AD TH 9H QD KD", "8C JC 8H JD 7S 9S 9D KC"]
    advice = hints.hint(schlag(hands=[*hands, "AC TS KH 7C QH QC 8D TC"]).view(0))
    assert (str(advice.options[0].move), advice.rival.doubles) == ("9C", False)
    assert "call-backfires" not in [reason.kind for reason in advice.reasons]


def test_a_hint_says_certain_even_if_every_move_is():
    hands = ["KD KH TD TS 8S QS AC 7S", "8H QC 7C 8D 7H 7D QH TC", "JS JD KC 9D TH KS 9C 8C"]
    moves = "TD! 8D 9D! QD AC 7C 8C AD KD 7D TH AS TS 7H KS 9S QS QH KC AH 7S 8H JS JC"
    match = schlag(moves, [*hands, "AS QD AH AD 9S 9H JH JC"])
    advice = hints.hint(match.view(match.turn))
    assert all(each.certain for each in advice.options)
    assert advice.reasons.count(contrast.CERTAIN) == 1


def test_a_move_is_no_mistake_unless_it_is_worse_at_the_better_tables_too():
    view = schlag(hands=LOW_AND_HIGH).view(0)
    comparison = judge.judge(view, move_of(view, "7C!"), move_of(view, "7C"))
    assert judge.is_mistake(comparison, 1)
    better = comparison._chains < 8
    comparison.results[1, better, COST] = comparison.results[0, better, COST] - 1
    regret, error = comparison.regret(1)
    assert regret > max(2 * error, 10)
    assert not judge.is_mistake(comparison, 1)


def test_a_hint_says_what_is_too_close_to_tell():
    clear = one_card_stops_all_tricks()
    assert not any(each.too_close for each in hints.hint(clear.view(clear.turn)).options)
    first, *others = hints.hint(schlag(hands=LOW_AND_HIGH).view(0)).options
    assert (first.too_close, any(each.too_close for each in others)) == (False, True)


def test_a_forced_move_is_called_the_only_move():
    forced = hints.hint(schlag("7D 8D 9D KD 7H JH TH QH JC").view(1))
    assert [reason.kind for reason in forced.reasons] == ["only-move"]


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "never"),
        (0.001, "hardly ever"),
        (0.05, "once in 10"),
        (0.74, "7 times in 10"),
        (0.999, "almost every time"),
        (1, "every time"),
    ],
)
def test_only_what_always_happened_is_said_to_happen_every_time(chance, words):
    assert how_often(percent(chance)) == words


def test_other_players_are_named_by_where_they_sit():
    codes = [relative_seat(kariert(seats=5).view(4), seat)[0] for seat in range(4)]
    assert codes == ["left", "second-left", "second-right", "right"]


def test_neither_calls_nor_one_blunder_decide_a_players_rating():
    plain, doubled = (schlag(moves).view(0) for moves in ("JD JS 9D 7H", "JD! JS! 9D 7H"))
    assert (judge.stake(plain), judge.stake(doubled), judge.stake(kariert().view(0))) == (1, 4, 1)
    blunder = verdict_on(one_card_stops_all_tricks(), "7D")
    made = [replace(blunder, regret=r, stake=s) for r, s in ((12, 1), (40, 4), (500, 2))]
    assert rating.deal_cost("kalter-schlag", made) == 12 + 10 + 60
