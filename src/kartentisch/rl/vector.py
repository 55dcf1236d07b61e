"""A vectorized environment, which steps many deals in one compiled call."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from hashlib import shake_256
from itertools import pairwise
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from kartentisch.bots.levels import shares_by_habit
from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.game import first_opening
from kartentisch.core.levels import level_name
from kartentisch.core.text import listed, quoted
from kartentisch.core.values import Json, Move
from kartentisch.games import load_game
from kartentisch.games.kernels import MAX_MOVES, load_kernels
from kartentisch.games.trajectory import Trajectory, new_trajectory
from kartentisch.jit import aligned_buffer, new_buffer, specialize
from kartentisch.match import shuffle
from kartentisch.match.header import MatchHeader, rule_overrides
from kartentisch.match.players import player_names
from kartentisch.match.record import write_record
from kartentisch.rl import batch, views
from kartentisch.rl.batch import Batch, Step
from kartentisch.search.network import Scratch
from kartentisch.search.weights import shipped_networks

T = TypeVar("T")
MAX_ENVS = 1_000_000
MAX_THREADS = 256


class VectorEnv:
    """`num_envs` deals, each from the opening standing. When one ends, the next begins at once.

    The results depend on the seed and the actions alone, and not on `threads`. Each call returns
    new arrays. With `copy=False`, `reset`, `step` and `random_actions` overwrite their last result.
    """

    version = 1  # This names the layout of the actions and the observation. 1 is the default.

    def __init__(
        self,
        game: str,
        players: int | None,
        num_envs: int,
        seed: int | None = None,
        threads: int = 1,
        rules: Mapping[str, int] | None = None,
        version: int = 1,
        copy: bool = True,
    ) -> None:
        self._copy = copy
        self.version = views.checked_version(version)
        self._game = found = load_game(game)
        self._kernels = kernels = load_kernels(found.name)
        self._names = player_names(found, players)
        self._rules = rule_overrides(found, rules)
        self.game, self.players = found.name, len(self._names)
        self.num_envs = count = whole_number(num_envs, "num_envs", range(1, MAX_ENVS + 1))
        self.num_actions = kernels.ACTIONS
        self.observation_high = views.observation_high(kernels, self.version)
        threads = min(count, whole_number(threads, "threads", range(1, MAX_THREADS + 1)))
        self._shares = list(pairwise(count * index // threads for index in range(threads + 1)))
        self._threads = ThreadPoolExecutor(threads - 1) if threads > 1 else None
        self._start = new_trajectory(first_opening(found, self._rules, self.players, 0, found.deck))
        self._decode_actions = specialize(batch.decode_actions, kernels)
        self._advance = specialize(batch.advance, kernels)
        self._at_random = specialize(batch.choose_at_random, kernels)
        self._random = np.zeros(count, np.int64)
        self._batch = Batch(
            deals=new_buffer(kernels.deal_type, count),
            decks=np.zeros((count, len(found.deck)), np.int8),
            leaders=np.zeros(count, np.int8),
            rng=np.zeros((count, 1), np.int64),
            moves=np.zeros((count, MAX_MOVES), np.int16),
            actions=np.zeros((count, MAX_MOVES), np.int16),
            indexes=np.zeros((count, self.num_actions), np.uint8),
            counts=np.zeros(count, np.int16),
            chosen=np.zeros(count, np.int16),
            histories=new_buffer(Trajectory, count * (self.version > 1)),
        )
        self._step = Step(
            observations=np.zeros((count, len(self.observation_high)), np.uint8),
            masks=np.zeros((count, self.num_actions), np.bool_),
            seats=np.zeros(count, np.int64),
            rewards=np.zeros((count, self.players), np.float32),
            done=np.zeros(count, np.bool_),
        )
        # The caller gets NumPy views, so that reshaping one cannot mislead the compiled code.
        self._returned = Step._make(array.view() for array in self._step)
        self._seed(seed)
        # A new environment can be stepped at once. The first `reset()` keeps these deals, so that
        # a seed gives the same cards with or without it.
        self._on_all_threads(self._advance, self._start, self._batch, self._step, True)
        self._initial_deals_unused = True

    def _seed(self, seed: int | None) -> None:
        random_bytes = shake_256(shuffle.new_key(seed)).digest(16 * self.num_envs)
        rng = np.frombuffer(random_bytes, "<i8").reshape(2, -1, 1)
        self._batch.rng[:], self._choice_rng = rng[0], rng[1].copy()
        self._batch.decks[:] = np.frombuffer(self._game.deck, np.int8)

    def reset(self, seed: int | None = None) -> Step:
        """Begin new deals everywhere. With a seed they are the same as in a new environment."""
        if seed is not None:
            self._seed(seed)
        elif self._initial_deals_unused:
            self._initial_deals_unused = False
            return Step._make(map(np.copy, self._step)) if self._copy else self._returned
        return self._advanced(resets=True)

    def step(self, actions: ArrayLike) -> Step:
        """Make one move in each deal. If any action is illegal, raise and change nothing."""
        given = np.asarray(actions)
        if given.shape != (self.num_envs,) or given.dtype.kind not in "iu":
            wanted = f"{self.num_envs} whole numbers, not {given.dtype} of shape {given.shape}"
            raise BadInput("bad-value", f"actions must be {wanted}")
        given = np.require(given, np.int64, ["C", "A", "W"])
        for env in self._on_all_threads(self._decode_actions, self._batch, given):
            if env != batch.ALL_LEGAL:
                raise _illegal(given[env], env)
        return self._advanced(resets=False)

    def _advanced(self, resets: bool) -> Step:
        """The kernel writes every entry of a step, so new arrays need no copying or clearing."""
        self._initial_deals_unused = False
        step = Step._make(map(np.empty_like, self._step)) if self._copy else self._step
        self._on_all_threads(self._advance, self._start, self._batch, step, resets)
        return step if self._copy else self._returned

    def random_actions(self) -> NDArray[np.int64]:
        """Return a uniformly random legal action for each deal."""
        actions = np.empty_like(self._random) if self._copy else self._random.view()
        self._at_random(self._batch, self._choice_rng, actions, 0, self.num_envs)
        return actions

    def bot_actions(self, level: str) -> NDArray[np.int64]:
        """Return the action of `casual`, `skilled` or `strong` in each deal."""
        shares = shares_by_habit(self.game)
        if (level := level_name(level)) not in shares:
            raise BadInput("bad-value", f"a batch has only {listed(shares)}, and not {level}")
        choose, actions = (
            specialize(batch.choose_as_bot, self._kernels),
            np.empty_like(self._random),
        )
        shared = self._batch, shipped_networks(self.game), shares[level], self._choice_rng, actions
        self._on_all_threads(
            lambda first, end: choose(*shared, aligned_buffer(Scratch), first, end)
        )
        return actions

    def _on_all_threads(self, work: Callable[..., T], *arguments: object) -> list[T]:
        if self._threads is None:
            return [work(*arguments, 0, self.num_envs)]
        theirs = [self._threads.submit(work, *arguments, *share) for share in self._shares[1:]]
        return [work(*arguments, *self._shares[0]), *(each.result() for each in theirs)]

    def legal_moves(self, env: int) -> dict[int, Move]:
        """Return one environment's legal actions, each with its move."""
        env = whole_number(env, "env", range(self.num_envs))
        count = self._batch.counts[env]
        moves = map(self._kernels.move_with_code, self._batch.moves[env, :count].tolist())
        return dict(zip(self._batch.actions[env, :count].tolist(), moves, strict=True))

    def opening(self, env: int) -> Json:
        """Return a record of one environment's running deal, as it was before its first move."""
        env = whole_number(env, "env", range(self.num_envs))
        dealer = (int(self._batch.leaders[env]) - 1) % self.players
        deck = self._batch.decks[env].tobytes()
        return write_record(MatchHeader(self.game, self._names, dealer, self._rules), [(deck, [])])

    def __reduce__(self) -> tuple[object, ...]:
        options = len(self._shares), self._rules, self.version, self._copy
        arguments = self.game, self.players, self.num_envs, None, *options
        return type(self), arguments, (self._arrays(), self._initial_deals_unused)

    def __setstate__(self, state: tuple[list[NDArray[np.generic]], bool]) -> None:
        arrays, self._initial_deals_unused = state
        for own, given in zip(self._arrays(), arrays, strict=True):
            own[:] = given

    def _arrays(self) -> list[NDArray[np.generic]]:
        return [*self._batch, *self._step, self._choice_rng]

    def __repr__(self) -> str:
        return f"<VectorEnv {self.game}, {self.players} players, {self.num_envs} deals>"


def _illegal(action: int, env: int) -> IllegalMove:
    message = f"the action {quoted(int(action))} is not legal in environment {env}"
    return IllegalMove("illegal-action", message)
