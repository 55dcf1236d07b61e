"""A bot for both games that searches: ./play arena krass-kariert examples.searcher:Searcher random

It deals the unseen cards at random (a determinization), tries each move there, and plays on at
random. The move that costs least over all samples is chosen.
"""

import random

import kartentisch as kt


class Searcher:
    def __init__(self, seed, samples=8):
        self.rng = random.Random(seed)
        self.samples = samples

    def choose(self, view):
        costs = dict.fromkeys(view.legal_moves, 0)
        for _ in range(self.samples if len(costs) > 1 else 0):
            sampled = kt.sample(view, self.rng.getrandbits(32))
            for move in costs:
                costs[move] += self.cost_of(move, sampled.copy(), view)
        return min(costs, key=costs.get)

    def cost_of(self, move, match, view):
        """Return how much more than the average seat this one pays for the deal."""
        match.play(move)
        while match.standing == view.standing and not match.is_over:
            match.play(self.rng.choice(match.legal_moves()))
        ended = next(event for event in match.events(None) if event.type == "deal-ended")
        return ended.penalties[view.seat] - sum(ended.penalties) / len(ended.penalties)
