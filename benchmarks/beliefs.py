"""Score `beliefs` by the true cards: python -m benchmarks.beliefs GAME [DEALS [LEVEL…]]

Four bots of one level play 16 moves. For each copy of a card that the seat on turn cannot see, this
takes the probability that `beliefs` gives its true place: a seat, or the pile. The baseline is the
same sampler with every deal that fits the view equally likely.
"""

import sys
from collections import Counter

import numpy as np

import kartentisch as kt
from benchmarks.measure import mean_with_margin
from kartentisch.bots.levels import GAME_BOTS
from kartentisch.games import load_game
from kartentisch.search.sampler import Sampler
from kartentisch.search.weights import packed

FIRST_SEED, MOVES = 180_000, 16
LEAST_CHANCE = 1e-3  # A sampled estimate can be 0, which would make the log loss infinite.


def position(game, level, seed):
    """Return a match after so many moves of its first deal, or None if that deal is shorter."""
    match = kt.Match(game, 4, seed=seed)
    for _ in range(MOVES):
        match.play(kt.bot(level, seed).choose(match.view(match.turn)))
        if match.is_over or match.view(None).deal > 1:
            return None
    return match


def uniform_beliefs(view):
    effort = GAME_BOTS[view.game].DEFAULT_EFFORT
    return Sampler(view, packed({}), 0, effort).expected_holdings(effort)


def chances_of_true_places(match, beliefs):
    """Return the probability that these beliefs give the true place of each unseen copy."""
    view, game = match.view(match.turn), load_game(match.game)
    hands = [Counter(match.view(seat).hand) for seat in range(4) if seat != view.seat]
    pile = Counter(map(game.card_name, game.deck)) - sum(hands, Counter(view.hand))
    for event in view.history:
        played = getattr(event, "cards", ()) if event.type == "cards-played" else ()
        pile -= Counter(card[:1] if card[0] == "X" else card for card in played)
    seen = [card for reserves in getattr(view, "reserves", ()) for card in reserves]
    pile -= Counter([*seen, getattr(view, "drawn", None)])
    chances = []
    for card, by_seat in beliefs.items():
        held = [copies for seat, copies in enumerate(by_seat) if seat != view.seat]
        true = [place[card] for place in (*hands, pile)]
        for expected, copies in zip([*held, sum(true) - sum(held)], true, strict=True):
            chances += [max(LEAST_CHANCE, expected / sum(true))] * copies
    return np.array(chances)


def scores(game, level, deals):
    """Return the mean chance and the log loss, by position and for `beliefs` and the baseline."""
    found = []
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        if match := position(game, level, seed):
            view = match.view(match.turn)
            both = kt.bot("expert", seed).beliefs(view), uniform_beliefs(view)
            chances = [chances_of_true_places(match, beliefs) for beliefs in both]
            found.append([[each.mean(), -np.log(each).mean()] for each in chances])
    return np.array(found)


def main(game, deals, levels):
    for level in levels or ("strong", "skilled", "casual", "random"):
        found = scores(game, level, deals)
        for name, column in (("true place", 0), ("log loss", 1)):
            learned, uniform = found[:, :, column].T
            print(
                f"among {level}, {len(found)} positions, {name}: {mean_with_margin(learned)}, "
                f"uniform {mean_with_margin(uniform)}, "
                f"difference {mean_with_margin(learned - uniform)}",
                flush=True,
            )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 400, sys.argv[3:])
