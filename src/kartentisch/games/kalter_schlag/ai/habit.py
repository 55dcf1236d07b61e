"""The rules of thumb of `casual`, compiled for batches.

`bots/kalter_schlag.py` explains them. It needs no compiling, and a test holds the two together.
"""

from kartentisch.games.kalter_schlag.ai.features import RANKS, unseen_cards
from kartentisch.games.kalter_schlag.engine import rules
from kartentisch.games.kalter_schlag.engine.cards import LOWEST_JACK, POINTS, SUIT_MATES, beats
from kartentisch.games.kalter_schlag.engine.state import SEATS, SchlagDeal
from kartentisch.jit import Ints, count_bits, kernel, lowest_bit

SAFE_HAND = 1.5  # A hand that should win fewer tricks than this is worth a call.


@kernel
def move_by_habit(deal: SchlagDeal, moves: Ints, count: int, scratch: Ints) -> int:
    """Return the index of the move that `casual` makes."""
    cards, best = count // 2 if rules.may_call(deal) else count, 0
    for index in range(1, cards):
        if reluctance(deal, moves[index]) < reluctance(deal, moves[best]):
            best = index
    return best + cards if cards < count and is_safe(deal, moves[best]) else best


@kernel
def reluctance(deal: SchlagDeal, card: int) -> tuple[float, int]:
    """Return a key that is lowest for the card to play. Any card that ducks is below zero."""
    strength = card % RANKS + RANKS * (card >= LOWEST_JACK)
    if deal.trick_size == 0:
        shedders = 0
        for seat in range(SEATS):
            shedders += deal.void_cards[seat] >> card & 1
        return chance_to_win(deal, card) * (1 + shedders) + POINTS[card] / 20, POINTS[card]
    if not beats(card, deal.best):
        return -(POINTS[card] + 10 * chance_to_win(deal, card)), -strength
    if deal.trick_size == SEATS - 1:
        return 1.0 + (POINTS[card] >= 10), -strength
    return 1.0, strength


@kernel
def chance_to_win(deal: SchlagDeal, card: int) -> float:
    """Return the share of the suit's unseen cards that the card beats."""
    mates = unseen_cards(deal) & SUIT_MATES[card]
    return count_bits(mates & (1 << card) - 1) / count_bits(mates) if mates else 1.0


@kernel
def is_safe(deal: SchlagDeal, playing: int) -> bool:
    """Return whether the hand is worth a call, with this card played."""
    if deal.trick_size and beats(playing, deal.best):
        return False
    hand = cards = deal.hands[deal.turn]
    tricks = 0.0
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        guards = count_bits(hand & SUIT_MATES[card] & (1 << card) - 1)
        tricks += chance_to_win(deal, card) / (1 + guards)
    return tricks < SAFE_HAND
