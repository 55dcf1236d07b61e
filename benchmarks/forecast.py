"""Hold the forecast against what then happens: python -m benchmarks.forecast GAME [MATCHES]

After each deal that does not end its match, every seat's chance of losing is noted. The baseline is
a constant: the share of seats that lose such matches. Each match is one sample.
"""

import math
import sys

import numpy as np

from benchmarks.measure import mean_with_margin
from kartentisch.core.game import first_opening
from kartentisch.games import load_game
from kartentisch.games.kernels import game as any_game
from kartentisch.games.trajectory import MAX_SEATS, new_trajectory
from kartentisch.jit import specialize, template
from kartentisch.search.determinization import Determinization
from kartentisch.search.forecast import risk_before
from kartentisch.search.network import as_networks, as_scratch
from kartentisch.search.population import STYLES
from kartentisch.search.weights import read_weights, shipped_networks, shipped_path
from training.matches import play_matches

SEED = 190_000
MIXES = {
    "mixed": ("casual", "skilled", "strong"),
    "wild": ("random", "casual", "skilled", "strong"),
}
TABLES = {
    "kalter-schlag": [
        (4, {"limit": 500}),
        (4, {"limit": 10_000}),
        (4, {"deals": 4}),
        (4, {"limit": 10_000, "scores_to_win": 5}),
    ],
    "krass-kariert": [(3, {}), (5, {}), (4, {"chips": 1}), (4, {"deals": 4})],
}


@template
def _risks(networks, buffer, scratch, risks):
    forecaster, deal = as_networks(networks).forecaster, any_game.as_deal(buffer)
    for seat in range(len(risks)):
        risks[seat] = risk_before(
            forecaster, deal, len(risks), deal.turn, deal.number, seat, as_scratch(scratch)
        )


def forecast(view):
    """Return each seat's risk, from a view before a deal's first move."""
    sampled, risks = Determinization(view), np.zeros(len(view.standing))
    networks = shipped_networks(view.game)
    specialize(_risks, sampled.kernels)(networks, sampled.deal, sampled.scratch, risks)
    return risks


def among(table, name, seats, rules, matches):
    """Yield each match's forecasts, by deal and seat, and who then lost.

    Training's compiled loop plays them. `table` is a level, or one of `MIXES`.
    """
    game, rng = load_game(name), np.random.default_rng(SEED)
    levels = MIXES.get(table, [table])
    tables = rng.choice([[*STYLES].index(level) for level in levels], (matches, MAX_SEATS))
    openings = [first_opening(game, rules, seats, n % seats, game.deck) for n in range(matches)]
    starts, weights = (
        np.stack([*map(new_trajectory, openings)]),
        read_weights(shipped_path(name))[1],
    )
    outcomes, numbers = play_matches(game, weights, starts, tables, math.inf, rng)
    order = np.argsort(numbers, kind="stable")
    for risks in np.split(outcomes.risks[order, :seats], np.bincount(numbers).cumsum()[:-1]):
        yield [*risks[:-1]], risks[-1] == 1


def log_loss(chances, lost):
    return -np.log(np.where(lost, chances, 1 - chances)).mean()


def report(title, played):
    played = [(np.array(forecasts), lost) for forecasts, lost in played if forecasts]
    constant = np.mean([lost for _, lost in played])
    losses = np.array([[log_loss(each, lost), log_loss(constant, lost)] for each, lost in played])
    print(f"{title}, {len(played)} matches of several deals")
    print(f"  log loss {mean_with_margin(losses[:, 0])}; {losses[:, 1].mean():.3f} for a constant")
    for fifth in range(5):
        sums = []
        for forecasts, lost in played:
            inside = np.minimum(forecasts * 5 // 1, 4) == fifth
            sums.append([inside.sum(), (forecasts * inside).sum(), (lost * inside).sum()])
        counts, said, happened = np.array(sums).T
        if total := counts.sum():
            gap = (happened - said).sum() / total
            margin = 1.96 * np.sqrt(np.square(happened - said - gap * counts).sum()) / total
            print(
                f"  {total:7.0f} forecasts of {said.sum() / total:5.1%}: "
                f"{happened.sum() / total:5.1%} ± {margin:.1%} lost",
                flush=True,
            )


def main(game, matches):
    for table in ("strong", "skilled", "casual", *MIXES):
        report(f"among {table}, 4 players", among(table, game, 4, {}, matches))
    for seats, rules in TABLES[game]:
        report(f"among mixed, {seats}, {rules}", among("mixed", game, seats, rules, matches // 4))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 4000)
