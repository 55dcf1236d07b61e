"""Reasons for a move in Krass Kariert."""

from collections.abc import Iterator, Sequence

from kartentisch.coach.reasons import Reason, relative_seat
from kartentisch.games.krass_kariert.guide import best_combination_covering, gap_of
from kartentisch.games.krass_kariert.notation import Card, Combination, KariertMove
from kartentisch.games.krass_kariert.view import KariertView

NOTABLE_COST = 0.1


def _german(combination: Combination) -> str:
    """Name the combination in German, as the object of a sentence."""
    number = combination.number
    names = {"pair": f"ein {number}er-Paar", "triple": f"einen {number}er-Drilling"}
    length = "Zweier" if combination.kind == "straight-of-two" else "Dreier"
    return names.get(combination.kind, f"eine {length}straße bis {number}")


def _values(combination: Combination) -> dict[str, int | str]:
    return {"combination": combination.kind, "number": combination.number or 0}


def _strongest(hand: Sequence[Card]) -> Combination | None:
    found = (best_combination_covering(tuple(hand), at, at + 1) for at in range(1, len(hand)))
    return max((joined.combination for joined in found if joined), default=None)


def reasons(view: KariertView, move: KariertMove) -> Iterator[Reason]:
    """Yield every reason that is true of this move, the most telling first."""
    if move.combination:
        yield from _for_the_hand(view, move)
        yield from _for_the_trick(view, move, move.combination)
        kept = _strongest(view.hand_after(move))
        others_hold_cards = sum(view.hand_sizes) > len(view.hand)
        if kept and kept == _strongest(view.hand) and others_hold_cards:
            yield Reason(
                "keeps",
                f"It keeps a {kept} for later.",
                f"So behältst du {_german(kept)} für später.",
                _values(kept),
            )
        return
    if move.action == "reserve" and not any(each.combination for each in view.legal_moves):
        yield Reason(
            "cannot-play", "Nothing in your hand can be played.", "Du kannst nichts spielen."
        )
    if joins := gap_of(move, view).joins:
        made = joins.combination
        yield Reason(
            "fits",
            f"In that place, the card makes a {made}.",
            f"An dieser Stelle ergibt die Karte {_german(made)}.",
            _values(made),
        )


def _for_the_hand(view: KariertView, move: KariertMove) -> Iterator[Reason]:
    left = view.hand_after(move)
    # The winner of a trick with a Draw in it gets new cards.
    if not left and not view.draws and move.cards != ("D",):
        yield Reason("last-cards", "It empties your hand.", "Damit bist du alle Handkarten los.")
    if joined := best_combination_covering(left, move.position - 1, move.position):
        made = joined.combination
        yield Reason(
            "joins",
            f"Closing the gap joins a {made}.",
            f"Die Nachbarn rücken zusammen und ergeben {_german(made)}.",
            _values(made),
        )
    lone = len(move.cards) == 1 and move.cards[0].face.number
    if left and lone and not best_combination_covering(view.hand, move.position, move.position):
        yield Reason(
            "loose-card",
            f"The {lone} makes nothing with its neighbours.",
            f"Die {lone} passt zu keinem ihrer Nachbarn.",
            {"number": lone},
        )


def _for_the_trick(view: KariertView, move: KariertMove, played: Combination) -> Iterator[Reason]:
    if played.kind == "stop":
        yield Reason("stop", "It wins the trick at once.", "Damit gewinnst du den Stich sofort.")
        return
    if played.kind == "draw":
        if any(each.action == "reserve" for each in view.legal_moves):
            yield Reason(
                "draw",
                "It need not beat anything, and costs you no reserve.",
                "Damit musst du nicht überbieten und sparst dir eine Reserve.",
            )
        return
    for seat in [seat for seat in view.waiting if not view.reserves[seat]][:1]:
        player = relative_seat(view, seat)
        yield Reason(
            "presses",
            f"{player.en} has no reserve left. If the trick reaches them, "
            "they must play or lose the deal.",
            f"{player.de} hat keine Reserve mehr. Wer so an die Reihe kommt, "
            "muss spielen oder verliert die Runde.",
            {"player": player.code},
        )
    beating = {each.combination for each in view.legal_moves if each.combination}
    beating = {each for each in beating if each.kind != "draw"}
    if view.best and len(beating) > 1 and played == min(beating):
        yield Reason(
            "cheapest",
            "It is your weakest play that beats those in the trick.",
            "Billiger kannst du hier nicht überbieten.",
        )
