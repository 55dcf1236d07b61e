"""What a player takes each Krass Kariert sentence to claim."""

from functools import cache, partial
from itertools import product

from tests.coach.claims import reading

says = partial(reading.says, "krass-kariert")


@cache
def made_by(cards):
    """Every combination that two or three cards can be, worked out from the rules alone."""
    if {"S", "D"} & set(cards):
        return set()
    same, straight = {2: ("pair", "straight-of-two"), 3: ("triple", "straight-of-three")}[
        len(cards)
    ]
    made = set()
    for numbers in product(*[range(1, 13) if card == "X" else [int(card)] for card in cards]):
        if len(set(numbers)) == 1:
            made.add((same, numbers[0]))
        elif sorted(numbers) == list(range(min(numbers), min(numbers) + len(cards))):
            made.add((straight, max(numbers)))
    return made


def combinations(hand, *indexes):
    """What neighbouring cards can make, if they include those at all the given indexes."""
    return {
        combination
        for size in (2, 3)
        for start in range(len(hand) - size + 1)
        if all(start <= index < start + size for index in indexes)
        for combination in made_by(tuple(hand[start : start + size]))
    }


def plays(position):
    return [move for move in position.view.legal_moves if move.action == "play"]


def is_play(move, kind):
    return move.action == "play" and move.combination.kind == kind


@says("cannot-play", "Nothing in your hand can be played.", "Du kannst nichts spielen.")
def cannot_play(position, move):
    yield "no play is legal", not plays(position)
    yield "it is a turn in a trick", move.action == "reserve"


@says(
    "cheapest",
    "It is your weakest play that beats those in the trick.",
    "Billiger kannst du hier nicht überbieten.",
)
def cheapest(position, move):
    best = position.view.best
    yield "there is something to beat", best
    if best:
        beating = [play for play in plays(position) if play.combination > best.combination]
        yield "it beats the trick", move in beating
        yield "none is weaker", not any(play.combination < move.combination for play in beating)


@says(
    "draw",
    "It need not beat anything, and costs you no reserve.",
    "Damit musst du nicht überbieten und sparst dir eine Reserve.",
)
def draw(position, move):
    yield "it is a Draw", is_play(move, "draw")
    yield "another card would have to beat something", position.view.best
    yield "there is a reserve to save", position.view.reserves[position.seat]


@says(
    "fits",
    "In that place, the card makes {combination}.",
    "An dieser Stelle ergibt die Karte {combination}.",
)
def fits(position, move, combination):
    hand = position.view.hand_after(move)
    yield "a card is put into the hand", move.action in ("reserve", "place")
    yield "the card is part of it", combination in combinations(hand, move.position - 1)


@says(
    "joins",
    "Closing the gap joins {combination}.",
    "Die Nachbarn rücken zusammen und ergeben {combination}.",
)
def joins(position, move, combination):
    across = combinations(position.view.hand_after(move), move.position - 2, move.position - 1)
    yield "cards leave the hand", move.action == "play"
    yield "it lies across the gap", combination in across


@says("keeps", "It keeps {combination} for later.", "So behältst du {combination} für später.")
def keeps(position, move, combination):
    view = position.view
    yield "the hand held it before", combination in combinations(view.hand)
    yield "the hand holds it afterwards", combination in combinations(view.hand_after(move))
    # Only a player who is alone in holding cards can know that the move ends the deal.
    if sum(size > 0 for size in view.hand_sizes) == 1:
        yield "the deal has a later", "deal-ended" not in position.outcome(move)


@says("last-cards", "It empties your hand.", "Damit bist du alle Handkarten los.")
def last_cards(position, move):
    yield "no card is left", move.action == "play" and len(move.cards) == len(position.view.hand)
    if position.view.draws or is_play(move, "draw"):
        events = position.outcome(move)
        won = events.get("trick-won")
        draws = won and won.seat == position.seat and won.to_draw and "deal-ended" not in events
        yield "the move does not fill the hand again at once", not draws


@says(
    "loose-card",
    "The {number} makes nothing with its neighbours.",
    "Die {number} passt zu keinem ihrer Nachbarn.",
)
def loose_card(position, move, number):
    hand = position.view.hand
    yield "that card is played alone", move.action == "play" and move.cards == (str(number),)
    yield "it has a neighbour", len(hand) > 1
    yield "it is part of no combination", not combinations(hand, move.position - 1)


@says(
    "presses",
    "{player} has no reserve left. If the trick reaches them, they must play or lose the deal.",
    "{player} hat keine Reserve mehr. "
    "Wer so an die Reihe kommt, muss spielen oder verliert die Runde.",
)
def presses(position, move, player):
    seat, view = position.named(player), position.view
    yield "somebody sits there", seat is not None
    if seat is not None:
        yield "they have no reserve", not view.reserves[seat]
        yield "they have a turn to come", seat in view.waiting and view.hand_sizes[seat]
    yield "the trick goes on", move.action != "place" and not is_play(move, "stop")


@says("stop", "It wins the trick at once.", "Damit gewinnst du den Stich sofort.")
def stop(position, move):
    won = position.outcome(move).get("trick-won")
    yield "the trick is won at once", won and won.seat == position.seat
