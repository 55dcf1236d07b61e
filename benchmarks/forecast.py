"""Hold the forecast against what then happens: python -m benchmarks.forecast GAME [MATCHES]

After each deal that does not end its match, every seat's chance of losing is noted. The baseline is
a constant: the share of seats that lose such matches. Each match is one sample.
"""

import sys

import numpy as np

import kartentisch as kt
from benchmarks.measure import mean_with_margin
from kartentisch.core.game import first_opening
from kartentisch.games import load_game
from kartentisch.games.kernels import game as any_game
from kartentisch.games.trajectory import new_trajectory
from kartentisch.jit import specialize, template
from kartentisch.search.determinization import Determinization
from kartentisch.search.forecast import risk_before
from kartentisch.search.network import as_networks, as_scratch
from kartentisch.search.weights import read_weights, shipped_networks, shipped_path
from training import selfplay

SEED = 90_000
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


def among_casual(game, seats, rules, matches):
    """Yield each match's forecasts, by deal and seat, and who then lost."""
    bot = kt.bot("casual")
    for seed in range(SEED, SEED + matches):
        match, forecasts = kt.Match(game, seats, rules, seed), []
        while not match.is_over:
            view = match.view(match.turn)
            if view.deal > len(forecasts) + 1:
                forecasts.append(forecast(view))
            match.play(bot.choose(view))
        yield forecasts, np.isin(np.arange(seats), match.losers)


def among_strong(name, seats, rules, matches):
    """Do the same in the compiled loop of training, which makes `strong`'s moves much faster."""
    game, rng = load_game(name), np.random.default_rng(SEED)
    weights = read_weights(shipped_path(name))[1]
    openings = [first_opening(game, rules, seats, n % seats, game.deck) for n in range(matches)]
    starts, running = np.stack([*map(new_trajectory, openings)]), [[] for _ in openings]
    while running:
        seeds, nobody = rng.integers(2**62, size=len(starts)), np.zeros(len(starts), np.int64)
        after = selfplay.play(selfplay.Job(name, starts, seeds, nobody, (weights, {}), False))[1]
        for forecasts, ended, risks in zip(running, after.ended, after.risks, strict=True):
            if ended:
                yield forecasts, risks[:seats] == 1
            else:
                forecasts.append(risks[:seats])
        running = [each for each, ended in zip(running, after.ended, strict=True) if not ended]
        starts = after.starts[~after.ended]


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
    report("among strong, 4 players", among_strong(game, 4, {}, matches))
    for seats, rules in TABLES[game]:
        report(f"among strong, {seats}, {rules}", among_strong(game, seats, rules, matches // 10))
    report("among casual, 4 players", among_casual(game, 4, {}, matches // 100))


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]) if sys.argv[2:] else 30_000)
