"""K1: the 54 cards. A number card is its number, and the special cards follow."""

from kartentisch.jit import lookup_table

NO_CARD = 0
HIGHEST_NUMBER = 12
X = 13
STOP = 14
DRAW = 15
CARD_VALUES = 16  # a card fits in four bits

NUMBERS = range(1, HIGHEST_NUMBER + 1)
NAMES = {number: str(number) for number in NUMBERS} | {X: "X", STOP: "S", DRAW: "D"}
COPIES = lookup_table([0] + [4] * HIGHEST_NUMBER + [2, 2, 2])
DECK = bytes(card for card in NAMES for _ in range(COPIES[card]))
DECK_SIZE = len(DECK)
