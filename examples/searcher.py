"""A bot for both games that searches: ./play arena krass-kariert examples.searcher:Searcher random

It deals the unseen cards as they probably lie (a determinization), tries each move there, and lets
`strong` bots play on. The move that costs least over all samples is chosen.
"""

import random

import kartentisch as kt


class Searcher:
    def __init__(self, seed, samples=32):
        self.seeds = random.Random(seed).sample(range(2**32), samples)

    def choose(self, view):
        deals = [kt.sample(view, seed, beliefs=True) for seed in self.seeds]
        return min(view.legal_moves, key=lambda move: sum(cost(move, each, view) for each in deals))


def cost(move, sampled, view):
    """Return how much more than the average seat this one pays for the deal."""
    (match := sampled.copy()).play(move)
    if match.standing == view.standing and not match.is_over:
        penalties = kt.rollout(match)
    else:
        penalties = next(e.penalties for e in match.events(None) if e.type == "deal-ended")
    return penalties[view.seat] - sum(penalties) / len(penalties)
