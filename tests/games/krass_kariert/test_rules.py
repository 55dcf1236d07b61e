import pytest

import kartentisch as kt
from tests.support.positions import CASES, kariert, refusal, seventeen_cards

HAND = "8 10 9 12 1 5 5 X S 9"
SECOND = "4 6 7 3 3 D 2 11 11 1"


@pytest.mark.parametrize(("seats", "hand", "pile"), [(3, 10, 18), (4, 10, 6), (5, 7, 9)])
def test_the_deal_goes_by_the_number_of_players(seats, hand, pile):
    view = kt.Match("krass-kariert", seats, seed=0).view(0)
    assert (view.hand_sizes, view.pile_size, view.standing) == ((hand,) * seats, pile, (3,) * seats)
    assert [len(reserves) for reserves in view.reserves] == [2] * seats


def test_combinations_rank_from_a_draw_to_a_stop():
    plays = ["D", "1", "12", "2 1", "11 12", "1 1", "12 X", "3 1 2", "X 11 10", "1 1 1", "S"]
    ranked = [kt.KariertView.combination(play.split()) for play in plays]
    assert ranked == sorted(set(ranked))
    assert [kt.KariertView.combination(c.split()) for c in ("12 1", "S S", "1 1 2")] == [None] * 3


def test_a_card_picked_up_goes_where_it_is_put_and_only_its_owner_sees_where():
    match = kariert(HAND, SECOND, reserves=["2 2", "5 7"], moves="12@4 R5@2")
    assert match.view(1).hand[:3] == ("4", "5", "6")
    assert [match.events(seat)[-1].position for seat in (0, 1, None)] == [None, 2, None]
    assert match.view(0).reserves[1] == ("7",)


def test_a_drawn_card_is_seen_by_its_player_alone_one_at_a_time():
    match = kariert("D", "S", pile="6 7 8", moves="D@1 S@1")
    assert [match.view(seat).drawn for seat in (0, 1, None)] == [None, "6", None]
    match.play("@1")
    assert [match.events(seat)[-1].card for seat in (0, 1)] == [None, "6"]
    assert (match.view(1).drawn, match.view(0).to_place) == ("7", 2)


def test_a_hand_can_reach_17_cards():
    assert seventeen_cards().view(2).hand_sizes[2] == 17


def test_the_view_says_what_to_beat_and_who_is_still_to_play():
    view = kariert(HAND, SECOND, seats=4, moves="5-5@6 D@6").view(2)
    assert (view.best.seat, str(view.best.combination)) == (0, "pair of 5s")
    assert (view.leader, view.waiting, view.draws) == (0, (3,), 1)


@pytest.mark.parametrize(
    ("about", "ending"),
    [
        ("can neither play", "stuck"),
        ("Only one player still", "last-holder"),
        ("The last two go out", "all-empty"),
    ],
)
def test_the_end_of_a_deal_says_how_it_came(about, ending):
    case = next(case for case in CASES["krass-kariert"] if about in case["about"])
    match = kt.Match.from_record(case["record"])
    end = match.events(None)[-2]
    assert (end.ending, end.penalties[match.turn], sum(end.penalties)) == (ending, 1, 1)
    assert match.turn not in [
        event.seat for event in match.events(None) if event.type == "went-out"
    ]


@pytest.mark.parametrize(
    ("moves", "move", "code", "reason"),
    [
        ("", "8 9", "not-adjacent", "8 and 9 are not next to each other"),
        ("", "12 1", "not-a-combination", "12 does not join 1"),
        ("", "7", "not-in-hand", "you hold no 7"),
        ("", "5 5 5", "not-in-hand", "you hold only two 5"),
        ("", "8 10 9 12", "too-many-cards", "at most three"),
        ("", "S 9", "must-be-alone", "a Stop is played alone"),
        ("", "8@2", "wrong-position", "you hold 8@1"),
        ("", "8-9-10@1", "wrong-position", "you hold 8-10-9@1"),
        ("", "R2@1", "leader-must-play", "you must play"),
        ("", "+2@1", "nothing-to-place", "not drawn"),
        ("", "9", "ambiguous", "9@3 and 9@10"),
        ("", "x", "ambiguous", "X1@8, X2@8"),
        ("", "X13", "unreadable", "not a move"),
        ("", "", "unreadable", "not a move"),
        ("5-5@6", "6 7", "too-weak", "a straight of two up to 7 does not beat a pair of 5s"),
        ("5-5@6", "R9@1", "no-such-reserve", "only 4 or 7"),
        ("5-5@6", "R4@12", "wrong-position", "from 1 to 11"),
        ("5-5@6 D@6 S@1", "3", "must-place", "first place the 6"),
    ],
)
def test_an_illegal_move_says_why(moves, move, code, reason):
    match = kariert(HAND, SECOND, "S", reserves=["2 2", "4 7"], pile="6", moves=moves)
    error = refusal(match, move)
    assert error.code == code
    assert reason in str(error)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(t, "8-10-9@1") for t in ("8 10 9", "8,10,9", "8 9 10", "8 – 10 – 9 @ 1")],
        *[(t, "5-5-X5@6") for t in ("5 5 x", "5-5-x5", "5 5 x=5")],
        ("stop", "S@9"),
        ("x12", "X12@8"),
        ("9@10", "9@10"),
    ],
)
def test_typed_moves_are_read_leniently(typed, meant):
    match = kariert(HAND)
    match.play(typed)
    assert match.record()["deals"][0]["moves"] == meant


def test_the_views_helpers_never_guess():
    view = kariert(HAND).view(0)
    assert str(view.combination("12")) == "single 12"
    with pytest.raises(ValueError, match="4 is not a card"):
        view.combination([4, 5])
    for move in ("8@1", kariert("S").legal_moves()[0]):
        with pytest.raises(ValueError, match="not one of the view's legal_moves"):
            view.hand_after(move)
