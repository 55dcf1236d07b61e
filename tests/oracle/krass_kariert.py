"""Krass Kariert once more, slow and obvious, sharing nothing with the engine."""

from functools import cache
from itertools import product

DRAW, STOP = (0, 0), (9, 0)


@cache
def rank(*names):
    """Return a tuple that orders plays by strength, or None if the cards are no play."""
    if "S" in names or "D" in names:
        return {("S",): STOP, ("D",): DRAW}.get(names)
    numbers = sorted(int(name.lstrip("X")) for name in names)
    low, high = numbers[0], numbers[-1]
    kinds = [[low], [low, low + 1], [low] * 2, [low, low + 1, low + 2], [low] * 3]
    return (kinds.index(numbers) + 1, high) if numbers in kinds else None


class Oracle:
    def __init__(self, record):
        self.seats = len(record["players"])
        chips = record.get("rules", {}).get("chips", 3)
        self.standing = list(record.get("start", [chips] * self.seats))
        self.next_leader = (record["first_dealer"] + 1) % self.seats
        self.deals = record.get("rules", {}).get("deals", 0)
        self.deals_played = record.get("start_deal", 1) - 1
        self.losers = []
        self.seen = set()

    def deal(self, cards):
        self.hands = [hand.split() for hand in cards["hands"]]
        self.reserves = [pair.split() for pair in cards["reserves"]]
        self.pile = cards["pile"].split()
        self.to_draw = 0
        self.lead(self.next_leader)

    def clockwise(self, first):
        return [(first + step) % self.seats for step in range(self.seats)]

    def lead(self, leader):
        self.turn = self.leader = leader
        self.waiting = [seat for seat in self.clockwise(leader)[1:] if self.hands[seat]]
        self.plays = []

    def legal_moves(self):
        hand = self.hands[self.turn]
        gaps = range(1, len(hand) + 2)
        if self.to_draw:
            return {f"+{self.pile[0]}@{gap}" for gap in gaps}
        moves = set()
        for start, length in product(range(len(hand)), (1, 2, 3)):
            run = hand[start : start + length]
            meanings = [[f"X{n}" for n in range(1, 13)] if card == "X" else [card] for card in run]
            for names in product(*meanings):
                ranked = rank(*names)
                if ranked == DRAW or (ranked and all(ranked > other for other, _ in self.plays)):
                    moves.add(f"{'-'.join(names)}@{start + 1}")
        if self.turn != self.leader:
            moves |= {f"R{card}@{gap}" for card in self.reserves[self.turn] for gap in gaps}
        return moves

    def play(self, move):
        """Make a move, and return whether the deal is over."""
        what, position = move.split("@")
        hand, index = self.hands[self.turn], int(position) - 1
        if what[0] == "+":
            hand.insert(index, self.pile.pop(0))
            self.to_draw -= 1
            return False
        if what[0] == "R":
            self.reserves[self.turn].remove(what[1:])
            hand.insert(index, what[1:])
        else:
            del hand[index : index + len(what.split("-"))]
            self.plays.append((rank(*what.split("-")), self.turn))
        if what == "S" or not self.waiting:
            return self.end_trick()
        self.turn = self.waiting.pop(0)
        return not self.legal_moves() and self.end_deal("stuck", [self.turn])

    def end_trick(self):
        by_strength = [seat for _, seat in sorted(self.plays, key=lambda p: p[0], reverse=True)]
        winner = by_strength[0]
        to_draw = 3 * [ranked for ranked, _ in self.plays].count(DRAW)
        if not any(self.hands):
            losers = [seat for seat in self.clockwise(winner)[1:] if seat in by_strength]
            return self.end_deal("all empty" if len(losers) == 1 else "several losers", losers)
        holders = [s for s in range(self.seats) if self.hands[s] or (s == winner and to_draw)]
        if len(holders) == 1:
            return self.end_deal("last holder", holders)
        leader = next(s for s in by_strength + self.clockwise(winner)[::-1] if s in holders)
        if leader != winner:
            self.seen.add("runner-up leads" if leader in by_strength else "neighbour leads")
        if to_draw:
            self.seen.add(f"draws {to_draw}" if self.hands[winner] else "back in")
        self.to_draw = to_draw
        self.lead(leader)
        return False

    def end_deal(self, ending, losers):
        self.seen.add(ending)
        self.losers = sorted(seat for seat in losers if self.standing[seat] == 0)
        for seat in losers:
            self.standing[seat] = max(0, self.standing[seat] - 1)
        self.next_leader = losers[0]
        self.deals_played += 1
        is_last = self.deals_played == self.deals
        if self.losers:
            self.ended_by = "chips"
            self.endings = {"chips before deals" if is_last else "chips"}
        elif is_last:
            self.ended_by, fewest = "deals", min(self.standing)
            self.losers = [seat for seat in range(self.seats) if self.standing[seat] == fewest]
            self.endings = {"deals", f"{len(self.losers)} lose by deals"}
        return True
