"""Kalter Schlag once more, slow and obvious, sharing nothing with the engine."""

POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


def suit(card):
    return "J" if card[0] == "J" else card[1]


def power(card, led):
    if card[0] == "J":
        return 100 + "DHSC".index(card[1])
    return "789QKTA".index(card[0]) if suit(card) == led else -1


class Oracle:
    def __init__(self, record):
        self.rules = {"limit": 2000, "deals": 0, "scores_to_win": 0} | record.get("rules", {})
        self.deals_played = record.get("start_deal", 1) - 1
        self.deals_scored = list(record.get("start_deals_scored", [0] * 4))
        self.ended_by = None
        self.standing = list(record.get("start", [0] * 4))
        self.dealer = record["first_dealer"] - 1
        self.losers = []
        self.seen = set()

    def deal(self, cards):
        self.hands = [hand.split() for hand in cards["hands"]]
        self.dealer = (self.dealer + 1) % 4
        self.turn = (self.dealer + 1) % 4
        self.won = [[], [], [], []]
        self.trick = []
        self.calls = 0

    def legal_moves(self):
        cards = self.hands[self.turn]
        if self.trick:
            cards = [card for card in cards if suit(card) == suit(self.trick[0][1])] or cards
        return set(cards) if any(self.won) else {*cards, *(card + "!" for card in cards)}

    def play(self, move):
        """Make a move, and return whether the deal is over."""
        self.calls += move.endswith("!")
        self.hands[self.turn].remove(move[:2])
        self.trick.append((self.turn, move[:2]))
        self.turn = (self.turn + 1) % 4
        if len(self.trick) == 4:
            led = suit(self.trick[0][1])
            self.turn = max(self.trick, key=lambda play: power(play[1], led))[0]
            self.won[self.turn] += [card for _, card in self.trick]
            self.trick = []
        if any(self.hands):
            return False
        before = list(self.standing)
        self.score()
        self.deals_played += 1
        for seat in range(4):
            self.deals_scored[seat] += self.standing[seat] > before[seat]
        self.end_match()
        return True

    def end_match(self):
        """Each rule names its losers, or nobody. The first that names any ends the match."""
        seats, rules = {0, 1, 2, 3}, self.rules
        winners = {s for s in seats if self.deals_scored[s] == rules["scores_to_win"] != 0}
        highest = {s for s in seats if self.standing[s] == max(self.standing)}
        named = {
            "limit": {s for s in seats if self.standing[s] >= rules["limit"]},
            "scores_to_win": winners and (seats - winners or seats),
            "deals": self.deals_played == rules["deals"] and highest,
        }
        if applying := [rule for rule in named if named[rule]]:
            self.ended_by, self.losers = applying[0], sorted(named[applying[0]])
            self.endings = {" before ".join(applying), f"{len(self.losers)} lose by {applying[0]}"}

    def score(self):
        points = [sum(POINTS.get(card[0], 0) for card in cards) for cards in self.won]
        trickless = self.won.count([])
        self.seen |= {f"{trickless} without a trick", f"{self.calls} calls"}
        if points.count(max(points)) > 1:
            self.seen.add("tie")
        for seat in range(4):
            if trickless == 3:
                self.standing[seat] += 0 if self.won[seat] else 120 * 2**self.calls
            elif points[seat] == max(points):
                tens, rest = divmod(points[seat] * 2**self.calls * 2**trickless, 10)
                self.standing[seat] += 10 * (tens + (rest >= 5))
