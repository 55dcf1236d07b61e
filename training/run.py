"""One run of training: its rounds, its checkpoints, and the earlier versions that it plays."""

import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import torch

from kartentisch.arena.workers import ParallelMap
from kartentisch.games import load_game
from kartentisch.games.kernels import load_kernels
from kartentisch.games.trajectory import MAX_SEATS, as_trajectory
from kartentisch.search.population import SHARES, STRONG, STYLE_COUNT, Players
from kartentisch.search.weights import Weights, policy_as
from training import gate, selfplay
from training.curve import Curve, draw_curve
from training.files import load_weights, save, save_weights
from training.learning import Learner, Metrics
from training.selfplay import joined
from training.starts import renewed, sample_starts

DEALS_PER_ROUND = 600
# Each seat has this chance of being played by an accepted checkpoint, in a style of the population.
OTHER_PLAYERS = 0.15


@dataclass(frozen=True)
class Settings:
    """What a checkpoint must share with a run in order to be resumed by it."""

    game: str
    seed: int
    start: Path | None  # Without it, the run starts from random weights.
    best_response: bool  # The learner then has one seat, and the starting weights have the rest.


class Run:
    """A run, which goes on from the checkpoint in its folder if there is one."""

    def __init__(self, settings: Settings, folder: Path) -> None:
        self._settings, self._folder = settings, folder
        self._game, kernels = load_game(settings.game), load_kernels(settings.game)
        self._origin = f"{settings}, layout {kernels.WEIGHTS_LAYOUT}"
        self._learner = Learner(kernels, settings.seed)
        if settings.start:
            self._learner.networks.set_weights(load_weights(settings.start, settings.game))
        self._first = self._learner.networks.weights()
        self._starts = sample_starts(self._game, DEALS_PER_ROUND, self._rng(0))
        self.curve: Curve = []
        if (folder / "checkpoint.pt").exists():
            self._resume(folder / "checkpoint.pt")
        self._accepted = [
            load_weights(self._accepted_path(int(point["round"])), settings.game)
            for point in self.curve
            if point["accepted"]
        ]
        last = self.curve[-1] if self.curve else {"round": 0, "seconds": 0}
        self.round, self._began = int(last["round"]), time.process_time() - last["seconds"]

    def _resume(self, path: Path) -> None:
        checkpoint = torch.load(path, weights_only=True)
        if checkpoint.get("origin") != self._origin:
            raise SystemExit(
                f"The checkpoint in {self._folder} has another seed, start or layout. "
                "Delete it, or name another --folder."
            )
        self.curve, self._starts = checkpoint["curve"], checkpoint["starts"].numpy()
        self._learner.networks.load_state_dict(checkpoint["networks"])
        self._learner.optimiser.load_state_dict(checkpoint["optimiser"])

    def _rng(self, *purpose: int) -> np.random.Generator:
        return np.random.default_rng([self._settings.seed, *purpose])

    def _accepted_path(self, number: int) -> Path:
        return self._folder / f"accepted-{number}.npz"

    @property
    def best(self) -> Weights | None:
        """These are the last weights that were accepted, if any were."""
        return self._accepted[-1] if self._accepted else None

    def population(self) -> Weights:
        """Return the best weights, with the run's first and middle versions as the checkpoints."""
        assert self.best
        versions = [self._first] * bool(self._settings.start) + self._accepted
        middle = policy_as("earlier", versions[(len(versions) - 1) // 2])
        return {**self.best, **middle, **policy_as("earliest", versions[0])}

    def play_round(self, rounds: int, warm_up: int, jobs: int, run: ParallelMap) -> Metrics:
        """Play the next deal of every match, and learn from those deals."""
        self.round += 1
        rng, weights = self._rng(self.round), self._learner.networks.weights()
        opponent, tables = self._opponents(rng)
        weights = {**weights, **policy_as("earlier", opponent)}
        seeds = rng.integers(2**62, size=DEALS_PER_ROUND)
        shares = zip(
            *(np.array_split(each, jobs) for each in (self._starts, seeds, tables)), strict=True
        )
        work = [
            selfplay.Job(self._game.name, starts, own_seeds, own_tables, weights, True)
            for starts, own_seeds, own_tables in shares
        ]
        played = list(run(selfplay.play, work))
        outcomes = joined([each.outcomes for each in played])
        self._starts = renewed(self._game, outcomes.starts, outcomes.ended, rng)
        decisions = joined([each.decisions for each in played])
        progress = self.round / rounds
        return self._learner.learn(decisions, outcomes, progress, rng, self.round > warm_up)

    def _opponents(self, rng: np.random.Generator) -> tuple[Weights, Players]:
        """Return the weights of this round's opponents, and each deal's players."""
        if self._settings.best_response:
            own = rng.integers([as_trajectory(start).seats for start in self._starts])
            return self._first, np.where(np.arange(MAX_SEATS) == own[:, None], STRONG, gate.OTHER)
        earlier = self._accepted[rng.integers(len(self._accepted))] if self._accepted else {}
        shape = DEALS_PER_ROUND, MAX_SEATS
        others = gate.OTHER + rng.choice(STYLE_COUNT, shape, p=SHARES)
        return earlier, np.where(rng.random(shape) < OTHER_PLAYERS, others, STRONG)

    def checkpoint(self, metrics: Metrics, sets: int) -> None:
        """Accept the weights if they beat the last accepted ones, and save the run."""
        weights, name = self._learner.networks.weights(), self._game.name
        # A best response is always measured against the weights that it is meant to exploit.
        rival = self._first if self._settings.best_response else self.best or self._first
        found = gate.advantage(self._game, weights, rival, sets, self._rng(self.round, 1))
        to_beat = max((point["value"] for point in self.curve), default=0)
        assert found.value is not None
        accepted = found.value > (max(0, to_beat) if self._settings.best_response else 0)
        if accepted:
            save_weights(self._accepted_path(self.round), name, weights)
            self._accepted.append(load_weights(self._accepted_path(self.round), name))
        point = {"round": self.round, "seconds": time.process_time() - self._began}
        self.curve.append(point | found._asdict() | {"accepted": accepted} | metrics._asdict())
        state = {
            "origin": self._origin,
            "curve": self.curve,
            "starts": torch.from_numpy(self._starts),
            "networks": self._learner.networks.state_dict(),
            "optimiser": self._learner.optimiser.state_dict(),
        }
        save(self._folder / "checkpoint.pt", partial(torch.save, state))
        draw_curve(self.curve, self._folder / "curve.png")
