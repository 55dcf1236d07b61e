"""What a player takes each Kalter Schlag sentence to claim."""

from functools import partial

from tests.coach.claims import reading

says = partial(reading.says, "kalter-schlag")
AVERAGE_TRICK = 120 / 8


def of_suit(cards, suit):
    return [card for card in cards if card.suit == suit]


def trick(position):
    return [event.card for event in position.view.trick]


def held_by_others(position, suit):
    hands = [hand for seat, hand in enumerate(position.hands) if seat != position.seat]
    return [card for hand in hands for card in of_suit(hand, suit)]


def later_seats(position):
    return [(position.seat + step) % 4 for step in range(1, 4 - len(position.view.trick))]


def suit_led(position, card):
    return [*trick(position), card][0].suit


def beats_trick(position, card):
    """Whether the card would be winning once it lies on the table."""
    return position.view.best is None or card.beats(position.view.best.card)


def answers(position, card):
    """For each later player, the cards that they may play."""
    hands = [position.hands[seat] for seat in later_seats(position)]
    return [of_suit(hand, suit_led(position, card)) or hand for hand in hands]


def never_takes(position, card):
    return not beats_trick(position, card) or any(
        all(answer.beats(card) for answer in cards) for cards in answers(position, card)
    )


def always_takes(position, card):
    return beats_trick(position, card) and not any(
        answer.beats(card) for cards in answers(position, card) for answer in cards
    )


@says(
    "avoids-void",
    "{player} has no {suit}s, and could play any card if you led one.",
    "{player} ist in {suit} frei und könnte darauf jede Karte legen.",
)
def avoids_void(position, move, player, suit):
    seat, view = position.named(player), position.view
    yield "that player has none", not of_suit(position.hands[seat], suit)
    yield "you could lead that suit", not view.trick and of_suit(view.hand, suit)
    yield "the move leads another suit", move.card.suit != suit
    yield "they are not known to lack the suit led too", move.card.suit not in view.voids[seat]


@says(
    "cannot-duck",
    "Every card that you may play beats those in the trick.",
    "Egal, was du spielst: Du kommst nicht drunter.",
)
def cannot_duck(position, move):
    cards = [legal.card for legal in position.view.legal_moves]
    yield "the trick holds cards", trick(position)
    yield "every card beats them", all(beats_trick(position, card) for card in cards)


@says(
    "cheap-trick",
    "It takes the trick while that is cheap, with {number} of the 120 points in it.",
    "Nimm den Stich, solange er billig ist: Er kostet dich {number} der 120 Augen.",
)
def cheap_trick(position, move, number):
    so_far = sum(card.points for card in [*trick(position), move.card])
    added = [card.points for cards in answers(position, move.card) for card in cards]
    yield "it takes the trick", always_takes(position, move.card)
    yield "the trick brings that many points", so_far == number and not any(added)
    yield "that is less than an average trick", number < AVERAGE_TRICK


@says("ducks", "It cannot take this trick.", "Damit bekommst du diesen Stich nicht.")
def ducks(position, move):
    yield "it cannot take the trick", never_takes(position, move.card)


@says(
    "empties-suit",
    "It is your last {suit}: if {suit}s are led later, you may play any card.",
    "Danach bist du in {suit} frei und kannst abwerfen.",
)
def empties_suit(position, move, suit):
    view, outstanding = position.view, held_by_others(position, suit)
    yield "it is the last of that suit", of_suit(view.hand, suit) == [move.card]
    yield "there is a later trick", len(view.hand) > 1
    yield "somebody else holds the suit, and so can lead it", outstanding
    # A single outstanding card must fall now if all who might hold it have yet to follow suit.
    holders = {seat for seat in range(4) if seat != view.seat and suit not in view.voids[seat]}
    must_follow = suit_led(position, move.card) == suit and holders <= set(later_seats(position))
    yield "the suit can outlast this trick", not (must_follow and len(outstanding) == 1)


@says(
    "highest-duck",
    "Of the cards that you may play without beating those in the trick, none ranks higher.",
    "Mit einer höheren Karte kannst du hier nicht drunterbleiben.",
)
def highest_duck(position, move):
    cards = [legal.card for legal in position.view.legal_moves]
    under = [card for card in cards if not beats_trick(position, card)]
    yield "it does not beat the trick", move.card in under
    yield "none ranks higher", all(card.strength <= move.card.strength for card in under)


@says(
    "low-hand",
    "Double with this hand: {number} of your cards are 7s, 8s or 9s.",
    "Mit diesem Blatt kannst du verdoppeln: {number} deiner Karten sind Luschen.",
)
def low_hand(position, move, number):
    yield "the move doubles", move.doubles
    yield "the count is right", number == sum(card.rank in "789" for card in position.view.hand)
    yield "that is more than the three of an average hand", number > 3


@says(
    "low-lead",
    "{number} of the {total} {suit}s that the others hold are higher.",
    "Die anderen haben noch {total} Karten in {suit}, und {number} davon sind höher.",
)
def low_lead(position, move, number, total, suit):
    cards = held_by_others(position, suit)
    higher = [card for card in cards if card.strength > move.card.strength]
    yield "the card is of that suit", move.card.suit == suit
    yield "the counts are right", (number, total) == (len(higher), len(cards))
    yield "the plural fits", number > 1


@says(
    "safe-lead",
    "Every {suit} that the others hold is higher, so one of them must take this trick.",
    "Was die anderen in {suit} haben, ist höher: Diesen Stich bekommt einer von ihnen.",
)
def safe_lead(position, move, suit):
    cards = held_by_others(position, suit)
    yield "the card is of that suit", move.card.suit == suit
    yield "the others hold the suit", cards
    yield "all are higher", all(card.strength > move.card.strength for card in cards)
    yield "somebody else takes the trick", never_takes(position, move.card)


@says(
    "sheds-points",
    "It puts {number} points on a trick that somebody else takes.",
    "So wirst du {number} Augen los, und den Stich bekommt ein anderer.",
)
def sheds_points(position, move, number):
    yield "the card has those points", move.card.points == number > 0
    yield "somebody else takes the trick", never_takes(position, move.card)


@says(
    "stops-all-tricks",
    "{player} has every trick so far. Taking one keeps them from getting all eight.",
    "{player} hat bisher alle Stiche. Mit diesem verhinderst du den Durchmarsch.",
)
def stops_all_tricks(position, move, player):
    taken = position.view.tricks_taken
    yield "that player has every trick", taken[position.named(player)] == sum(taken) > 0
    yield "the move takes this trick", always_takes(position, move.card)


@says(
    "top-card",
    "It is the highest {suit} left, so you can never play it under another.",
    "Das ist jetzt die höchste Karte in {suit}: "
    "Mit ihr kommst du in dieser Farbe nicht mehr drunter.",
)
def top_card(position, move, suit):
    def is_top(cards):
        return all(card.strength <= move.card.strength for card in of_suit(cards, suit))

    stays_under = suit_led(position, move.card) == suit and not beats_trick(position, move.card)
    yield "the card is of that suit", move.card.suit == suit
    yield "no hand holds a higher one", all(is_top(hand) for hand in position.hands)
    yield "it is not going under a higher one right now", is_top(trick(position))
    yield "it is not staying under in a trick of that suit right now", not stays_under
