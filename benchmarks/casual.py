"""One `casual` among `random` bots, on duplicate deals: python benchmarks/casual.py [DEALS]"""

import sys

import numpy as np

import kartentisch as kt

TABLES = [("kalter-schlag", 4), ("krass-kariert", 3), ("krass-kariert", 4), ("krass-kariert", 5)]


def penalties(game, seats, deal, tested):
    match = kt.Match(game, seats, seed=deal)
    bots = [
        kt.bot("casual" if seat == tested else "random", deal * 5 + seat) for seat in range(seats)
    ]
    while (view := match.view(match.turn)).deal == 1:
        match.play(bots[match.turn].choose(view))
        if match.is_over:
            break
    return next(event.penalties for event in match.events(None) if event.type == "deal-ended")


def main(deals):
    for game, seats in TABLES:
        results = np.array(
            [[penalties(game, seats, deal, seat) for seat in range(seats)] for deal in range(deals)]
        )
        own = np.trace(results, axis1=1, axis2=2)
        others = (results.sum(axis=(1, 2)) - own) / (seats - 1)
        ratio = own.mean() / others.mean()
        margin = 1.96 * np.std(own - ratio * others, ddof=1) / np.sqrt(deals) / others.mean()
        print(f"{game}, {seats} players: {ratio:.3f} ± {margin:.3f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
