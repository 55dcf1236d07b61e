import pytest

import kartentisch as kt
from kartentisch.coach import hints
from kartentisch.coach.lessons import lessons
from kartentisch.coach.reasons import relative_seat
from tests.support.positions import kariert, schlag


def kinds(view, move):
    move = next(each for each in view.legal_moves if str(each) == move)
    return [reason.kind for reason in hints.reasons_for(view, move)]


def test_a_card_is_not_the_highest_left_while_its_player_holds_a_higher_one():
    hands = [
        "7S KD 8D TS TD 9S KH AC",
        "JS QH AS 7D 7H 8S JC QD",
        "KS AH 9C QS JD QC 9D TC",
        "KC AD 8H 8C 7C 9H TH JH",
    ]
    moves = "7S 8S QS AD JD JH AC JC 7D 9D TH 8D 9C 8C TD AS KS KC 9S QH"
    view = schlag(moves, hands).view(2)
    assert ("top-card" in kinds(view, "QC"), "top-card" in kinds(view, "TC")) == (False, True)


def one_card_stops_all_tricks():
    return next(each for each in lessons("kalter-schlag") if "S10" in each.rules).start()


def four_equal_suits():
    low = ["7C 8C 7S 8S 7H 8H 7D 8D", "AC TC AS TS AH TH AD TD"]
    return schlag(hands=[*low, "9C QC KC JC 9S QS KS JS", "9H QH KH JH 9D QD KD JD"])


@pytest.mark.parametrize(
    ("position", "close"), [(one_card_stops_all_tricks, False), (four_equal_suits, True)]
)
def test_a_hint_shows_what_was_measured_and_says_what_is_too_close_to_tell(position, close):
    view = position().view(position().turn)
    values = kt.bot("expert", hints.SEED, hints.EFFORT[view.game]).values(view)
    measured = {value.move: (value.cost, value.penalty) for value in values}
    first, *others = hints.hint(view).options
    assert [(each.cost, each.penalty) for each in others] == [measured[o.move] for o in others]
    assert not first.too_close
    assert [each.too_close for each in others] == [
        abs(each.cost - first.cost) <= 2 * each.error for each in others
    ]
    assert close in {each.too_close for each in others}


def test_only_a_forced_move_is_called_the_only_move():
    assert kinds(schlag("JC").view(1), "JS") != ["only-move"]
    assert kinds(schlag("7D 8D 9D KD 7H JH TH QH JC").view(1), "JS") == ["only-move"]


def test_other_players_are_named_by_where_they_sit():
    codes = [relative_seat(kariert(seats=5).view(4), seat).code for seat in range(4)]
    assert codes == ["left", "second-left", "second-right", "right"]
