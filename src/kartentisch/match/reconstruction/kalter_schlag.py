"""A deal of Kalter Schlag that fits a view's JSON."""

from kartentisch.core.text import counted, quoted
from kartentisch.core.values import Json
from kartentisch.games.kalter_schlag.engine.state import HAND_SIZE, SEATS
from kartentisch.games.kalter_schlag.engine.values import CARDS, NUMBERS
from kartentisch.match.reconstruction import Reconstruction, ShownMove, impossible, last_event

_SUITS: dict[str, str] = {card: card.suit for card in CARDS}


def reconstruct(view: Json) -> Reconstruction:
    """Give each seat the cards that it has shown, and the unseen cards so that the voids hold."""
    for key in ("voids", "deals_scored"):
        if len(view[key]) != SEATS:
            raise impossible(f"{key} needs one entry for each seat")
    hands = [list(view["hand"]) if seat == view["seat"] else [] for seat in range(SEATS)]
    moves = []
    for index, event in enumerate(view["history"]):
        if event["type"] == "card-played":
            hands[event["seat"]].append(event["card"])
            moves.append(ShownMove(index, event["seat"], event["card"] + "!" * bool(event["call"])))
    deal_unseen(hands, _unseen(hands, view["seat"]), view["voids"])
    end = last_event(view, "deal-ended")
    penalties = end["penalties"] if end else [0] * SEATS
    return Reconstruction(
        bytes([NUMBERS[card] for hand in hands for card in hand]),
        moves,
        [view["standing"][seat] - penalties[seat] for seat in range(SEATS)],
        [view["deals_scored"][seat] - (penalties[seat] > 0) for seat in range(SEATS)],
    )


def _unseen(hands: list[list[str]], viewer: int | None) -> list[str]:
    """Check the cards that the seats have shown, and return all the others."""
    unseen = dict(_SUITS)
    for seat, hand in enumerate(hands):
        for card in hand:
            if not unseen.pop(card, None):
                fault = "is there twice" if card in NUMBERS else "is not a card"
                raise impossible(f"{quoted(card)} {fault}")
        if len(hand) > HAND_SIZE or (seat == viewer and len(hand) < HAND_SIZE):
            raise impossible(f"seat {seat} has held {counted(len(hand), 'card')}, not {HAND_SIZE}")
    return list(unseen)


def deal_unseen(hands: list[list[str]], unseen: list[str], voids: list[list[str]]) -> None:
    """Fill the hands by bipartite matching, with augmenting paths."""

    def place(card: str, tried: set[int]) -> bool:
        seats = [at for at in range(SEATS) if at not in tried and _SUITS[card] not in voids[at]]
        for seat in seats:
            if len(hands[seat]) < HAND_SIZE:
                hands[seat].append(card)
                return True
        tried.update(seats)
        for seat in seats:
            for index in range(shown[seat], HAND_SIZE):
                if place(hands[seat][index], tried):
                    hands[seat][index] = card
                    return True
        return False

    shown = [len(hand) for hand in hands]
    if not all(place(card, set()) for card in unseen):
        raise impossible("the unseen cards cannot be dealt so that voids holds")
