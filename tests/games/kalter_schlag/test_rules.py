import pytest

import kartentisch as kt
from tests.support.positions import CASES, refusal, schlag


def test_the_deck_has_120_points():
    match = schlag()
    assert sum(card.points for seat in range(4) for card in match.view(seat).hand) == 120


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("KS QS TS 9S", 2),  # the ten ranks above the king
        ("AS QS TS 9S", 0),
        ("7D 8D 9D KD", 3),
        ("JD JS AD AC", 1),
        ("JC JS AD AC", 0),
        ("TC 7C 8C AC", 3),
    ],
)
def test_the_highest_jack_or_card_of_the_suit_led_wins_and_leads(trick, winner):
    assert schlag(trick).turn == winner


def test_calls_are_named_by_their_order_whoever_makes_them():
    match = schlag("KS QS! TS 9S!")
    assert [event.call for event in match.events(None)[1:5]] == [None, "Kontra", None, "Re"]
    assert (match.view(0).calls, match.view(0).multiplier) == ((1, 3), 4)


def test_the_first_dealer_is_random_and_the_left_neighbour_leads():
    matches = [kt.Match("kalter-schlag", seed=seed) for seed in range(40)]
    assert {(m.view(0).dealer, m.turn) for m in matches} == {(0, 1), (1, 2), (2, 3), (3, 0)}


def test_the_view_shows_the_trick_and_who_could_not_follow():
    view = schlag("JD JS AD").view(3)
    assert [(play.seat, play.card) for play in view.trick] == [(0, "JD"), (1, "JS"), (2, "AD")]
    assert (view.best.seat, view.voids) == (1, ((), (), ("J",), ()))
    assert len(view.unseen) == 32 - 3 - 8


def test_the_end_of_a_deal_gives_its_arithmetic():
    case = next(case for case in CASES["kalter-schlag"] if "44 with one call" in case["about"])
    end = kt.Match.from_record(case["record"]).events(None)[-2]
    assert (end.base, end.calls, end.multiplier) == (44, ("Kontra",), 2)
    assert end.penalties == (0, 90, 0, 0)


@pytest.mark.parametrize(
    ("moves", "move", "code", "reason"),
    [
        ("JD", "AH", "must-follow-suit", "a jack was led, and you hold one"),
        ("KS", "JS", "must-follow-suit", "counts as a jack, not as a spade"),
        ("", "AH", "not-in-hand", "you do not hold the ace of hearts"),
        ("AS QS TS 9S", "KS!", "too-late-to-call", "only in the first trick"),
        ("", "6H", "unreadable", "'6H' is not a card"),
        ("", "JC JD", "unreadable", "not a card"),
    ],
)
def test_an_illegal_move_says_why(moves, move, code, reason):
    error = refusal(schlag(moves), move)
    assert error.code == code
    assert reason in str(error)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(typed, "TC") for typed in ("10c", "tc", " 10 ♣ ", "♣10", "c10", "10♣\ufe0f", "１０Ｃ")],
        *[(typed, "JH!") for typed in ("j♥!", "jh !", "JH kontra", "j♡ double")],
    ],
)
def test_typed_moves_are_read_leniently(typed, meant):
    match = schlag()
    match.play(typed)
    assert match.record()["deals"][0]["moves"] == meant


def test_a_card_beats_only_cards():
    with pytest.raises(ValueError, match="None is not a card"):
        schlag().view(0).hand[0].beats(None)
