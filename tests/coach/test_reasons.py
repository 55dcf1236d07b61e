"""Each kind of reason is true whenever it is given, by the real cards and a plain second look."""

import random
import re
from collections import Counter

import pytest

import kartentisch as kt
from kartentisch.coach.coaches import COACHES
from kartentisch.coach.hints import reasons_for
from kartentisch.coach.words import neighbour
from tests.support.positions import kariert, lively_move, schlag
from tests.support.program import ROOT

ORDER = "789QKTA"
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


def suit(card):
    return "J" if card[0] == "J" else card[1]


def height(card):
    return 7 + "DHSC".index(card[1]) if card[0] == "J" else ORDER.index(card[0])


class Schlag:
    """One method for each kind. It may look at every hand, and play on."""

    def __init__(self, match, move):
        self.match, self.move, self.card = match, move, move.card
        self.view = view = match.view(match.turn)
        self.hands = [match.view(seat).hand for seat in range(4)]
        others = [card for seat in range(4) if seat != view.seat for card in self.hands[seat]]
        self.out = [card for card in others if suit(card) == suit(self.card)]
        self.higher = [card for card in self.out if height(card) > height(self.card)]

    def trick(self, move=None, pick=0):
        """How the trick ends, if the others play their first or their last legal card."""
        match, told = self.match.copy(), len(self.match.events(None))
        match.play(move or self.move)
        while not (won := [e for e in match.events(None, told) if e.type == "trick-won"]):
            match.play(match.legal_moves()[pick])
        return won[0]

    def leads_now(self, move):
        match = self.match.copy()
        match.play(move)
        best = match.view(None).best if len(self.view.trick) < 3 else self.trick(move)
        return best.seat == self.view.seat

    def ducks(self):
        return all(self.trick(pick=pick).seat != self.view.seat for pick in (0, -1))

    def low_hand(self, count):
        return self.move.doubles and count == sum(c[0] in "789" for c in self.view.hand) >= 4

    def empties_suit(self):
        return [card for card in self.view.hand if suit(card) == suit(self.card)] == [self.card]

    def safe_lead(self):
        return not self.view.trick and self.out == self.higher and self.ducks()

    def low_lead(self, higher, out):
        return (higher, out) == (len(self.higher), len(self.out))

    def top_card(self):
        return self.out and not self.higher

    def avoids_void(self, seat, lacking):
        none = all(suit(card) != lacking for card in self.hands[seat])
        return none and seat != self.view.seat and suit(self.card) != lacking

    def stops_all_tricks(self, seat):
        winners = {event.seat for event in self.view.history if event.type == "trick-won"}
        return winners == {seat} and self.trick().seat == self.view.seat

    def cheap_trick(self, points):
        return (self.trick().seat, self.trick().points) == (self.view.seat, points)

    def cannot_duck(self):
        return all(map(self.leads_now, self.view.legal_moves))

    def sheds_points(self, points):
        return self.ducks() and POINTS[self.card[0]] == points

    def highest_duck(self):
        ducks = [move.card for move in self.view.legal_moves if not self.leads_now(move)]
        return self.ducks() and height(self.card) == max(map(height, ducks))


class Kariert:
    def __init__(self, match, move):
        self.move, self.view, self.after = move, match.view(match.turn), match.copy()
        self.after.play(move)
        self.news = self.after.events(self.view.seat, len(match.events(None)))
        self.left = self.view.hand_after(move)

    def runs(self, hand, first=None, last=None):
        """The combinations of several cards; if given, those that cover these positions."""
        return [
            self.view.combination(hand[start:end])
            for start in range(len(hand))
            for end in (start + 2, start + 3)
            if end <= len(hand) and (first is None or (start < first and last <= end))
        ]

    def keeps(self, kept):
        return kept in self.runs(self.left) and kept == max(filter(None, self.runs(self.view.hand)))

    def cannot_play(self):
        return {move.action for move in self.view.legal_moves} == {"reserve"}

    def fits(self, made):
        return made in self.runs(self.left, self.move.position, self.move.position)

    def joins(self, made):
        return made in self.runs(self.left, self.move.position - 1, self.move.position)

    def last_cards(self):
        return len(self.move.cards) == len(self.view.hand)

    def loose_card(self):
        return not any(self.runs(self.view.hand, self.move.position, self.move.position))

    def stop(self):
        return (self.news[1].type, self.news[1].seat) == ("trick-won", self.view.seat)

    def draw(self):
        return self.move.cards == ("D",)

    def presses(self, seat):
        had_turn = [turn.seat for turn in self.view.trick] + [self.view.seat]
        return seat not in had_turn and self.view.hand_sizes[seat] and not self.view.reserves[seat]

    def cheapest(self):
        plays = [
            m.combination for m in self.view.legal_moves if m.combination and m.cards != ("D",)
        ]
        return self.view.best.combination < self.move.combination == min(plays)


@pytest.mark.parametrize(("game", "judge"), [("kalter-schlag", Schlag), ("krass-kariert", Kariert)])
def test_every_reason_is_true_and_every_kind_occurs(game, judge):
    seen, rng = Counter(), random.Random(0)
    for seed in range(120):
        match = kt.Match(game, 4, seed=seed)
        while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
            for move in rng.sample(view.legal_moves, min(3, len(view.legal_moves))):
                for reason in COACHES[game].reasons(view, move):
                    check = getattr(judge(match, move), reason.kind.replace("-", "_"))
                    assert check(*reason.facts), (reason, move, view)
                    seen[reason.kind] += 1
            match.play(lively_move(match, rng))
    source = (ROOT / f"src/kartentisch/coach/{game.replace('-', '_')}.py").read_text("utf-8")
    assert set(seen) == set(re.findall(r'Reason\(\s*"([a-z-]+)"', source))


def test_the_reasons_of_last_resort():
    forced = schlag("JC").view(1)
    assert [reason.kind for reason in reasons_for(forced, forced.legal_moves[0])] != ["only-move"]
    forced = schlag("7D 8D 9D KD 7H JH TH QH JC").view(1)
    assert [reason.kind for reason in reasons_for(forced, *forced.legal_moves)] == ["only-move"]


def test_neighbours_are_named_by_where_they_sit():
    names = [neighbour(kariert(seats=5).view(4), seat)[0] for seat in range(4)]
    assert [name.split()[-1 if "second" in name else 1] for name in names] == [
        *("left", "left", "right", "right")
    ]
