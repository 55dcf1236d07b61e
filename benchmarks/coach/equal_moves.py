"""Are equal moves judged alike, and sure exits taken? python -m benchmarks.coach.equal_moves [N]

The predicates here read a view, and know only the rules. Each game has N positions with equal
moves, and Kariert two and a half times as many with a sure exit.
"""

import random
import sys
from dataclasses import replace
from itertools import combinations, count, islice

import kartentisch as kt
from benchmarks.measure import share
from kartentisch.coach import review

FIRST_SEED, EFFORT = 300_000, 64
LEVELS = ("casual", "skilled", "strong")


def are_equal(view, one, other):
    if view.game == "krass-kariert":
        what = [(m.action, m.combination or m.cards) for m in (one, other)]
        hand = view.hand_after(one)
        return what[0] == what[1] and view.hand_after(other) in (hand, hand[::-1])
    low, high = sorted((one.card, other.card), key=lambda card: card.strength)
    live = [*view.unseen, *([view.best.card] if view.best else [])]
    between = [c for c in live if c.suit == low.suit and low.strength < c.strength < high.strength]
    same = low.suit == high.suit and low.points == high.points and one.doubles == other.doubles
    return same and not between


def equal_pairs(view):
    return [pair for pair in combinations(view.legal_moves, 2) if are_equal(view, *pair)]


def sure_exits(match):
    """Return the moves that leave the seat out and safe before anybody else has a turn."""
    view, found = match.view(match.turn), []
    for move in (each for each in view.legal_moves if not view.hand_after(each)):
        (after := match.copy()).play(move)
        events = {e.type: e for e in after.events(None, len(match.events(None)))}
        if "trick-won" in events:
            ended = events.get("deal-ended")
            if not ended.penalties[view.seat] if ended else not after.view(None).to_place:
                found.append(move)
    return found


def first_deals(game):
    """Yield a match before each move of its first deal, with bots of mixed levels."""
    for seed in count(FIRST_SEED):
        rng = random.Random(seed)
        match = kt.Match(game, 4 if game == "kalter-schlag" else 3 + seed % 3, seed=seed)
        bots = [kt.bot(rng.choice(LEVELS), seed) for _ in match.players]
        while (view := match.view(match.turn)).deal == 1 and view.legal_moves:
            yield match
            match.play(bots[view.seat].choose(view))


def judged_alike(view, pair):
    """Return whether the two moves have the same value, the same verdict, and both or no blame."""
    values = {each.move: each for each in kt.bot("expert", 0, EFFORT).values(view)}
    one, other = (replace(values[move], move=None) for move in pair)
    verdicts = [review.evaluate_decision(review.Decision(1, view, move)) for move in pair]
    first, second = ((v.regret, v.error, v.cost, v.penalty, v.mistake) for v in verdicts)
    return one == other, first == second, first[-1] == second[-1]


def main(wanted):
    rng = random.Random(0)
    for game in ("kalter-schlag", "krass-kariert"):
        views = (match.view(match.turn) for match in first_deals(game) if rng.random() < 0.2)
        chosen = islice(filter(equal_pairs, views), wanted)
        rows = [judged_alike(view, rng.choice(equal_pairs(view))) for view in chosen]
        for name, column in zip(
            ("value", "verdict", "blame"), zip(*rows, strict=True), strict=True
        ):
            print(f"{game}, the same {name}: {share(column)}", flush=True)
    found = ((each.view(each.turn), sure_exits(each)) for each in first_deals("krass-kariert"))
    choices = (each for each in found if 0 < len(each[1]) < len(each[0].legal_moves))
    positions = [*islice(choices, wanted * 5 // 2)]
    for bot in (kt.bot("skilled", 0), kt.bot("strong"), kt.bot("expert", 0, EFFORT)):
        declined = sum(bot.choose(view) not in exits for view, exits in positions)
        print(f"{bot.level} makes another move in {declined} of {len(positions)}", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000)
