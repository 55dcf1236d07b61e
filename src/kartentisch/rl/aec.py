"""The PettingZoo adapter, on top of `Match`."""

import random
from collections.abc import Mapping
from typing import SupportsIndex

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from kartentisch.core.errors import BadInput
from kartentisch.core.text import listed, quoted
from kartentisch.core.values import Json, Move
from kartentisch.games.kernels import Kernels, load_kernels
from kartentisch.match.match import Match, state_of
from kartentisch.rl import views

RENDER_MODES = ["ansi", "human"]


class MatchEnv(AECEnv):
    """A match as an AEC environment. The agents are `player_0` and so on."""

    match: Match

    def __init__(
        self, first: Match, whole_match: bool, render_mode: str | None, version: int
    ) -> None:
        super().__init__()
        self._version = version = views.checked_version(version)
        self._first, self._whole_match, self.render_mode = first, whole_match, render_mode
        kernels = self._kernels
        self._seeds = random.Random()
        name = f"{first.game.replace('-', '_')}_v{version}"
        self.metadata = {"name": name, "render_modes": RENDER_MODES, "is_parallelizable": False}
        self.possible_agents = [f"player_{seat}" for seat in range(len(first.players))]
        self.action_spaces: dict[str, spaces.Space] = {}
        self.observation_spaces: dict[str, spaces.Space] = {}
        for agent in self.possible_agents:
            seen = spaces.Box(0, views.observation_high(kernels, version), dtype=np.uint8)
            mask = spaces.Box(0, 1, (kernels.ACTIONS,), np.int8)
            self.observation_spaces[agent] = spaces.Dict(observation=seen, action_mask=mask)
            self.action_spaces[agent] = spaces.Discrete(kernels.ACTIONS)

    @property
    def _kernels(self) -> Kernels:
        """The kernels are a module, which as an attribute would prevent pickling."""
        return load_kernels(self._first.game)

    def observation_space(self, agent: str) -> spaces.Space:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        """With a seed, the cards are those of a `Match` with that seed."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            self._seeds.seed(int(seed))
        header = state_of(self._first).header
        self.match = Match(header.game, header.players, header.rules, seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._begin_turn()

    def _begin_turn(self) -> None:
        position = state_of(self.match).position
        self._deal_buffer = position.buffer
        # When a deal ends the episode, the match has already dealt the next, which is never played.
        self._deal_index = len(state_of(self.match).deals) - 1
        self._legal: dict[int, Move] = views.actions_of(
            self._kernels, self._deal_buffer, position.legal_moves
        )
        self.agent_selection = self.possible_agents[position.turn or 0]

    def observe(self, agent: str) -> Json:
        mask = np.zeros(self._kernels.ACTIONS, np.int8)
        if agent == self.agent_selection:
            mask[list(self._legal)] = 1
        seat = self.possible_agents.index(agent)
        if self._version == 1:  # This needs no view, and so is faster.
            seen = views.observation_of(self._kernels, self._deal_buffer, seat)
        else:
            view = state_of(self.match).deals[self._deal_index].playback().view(seat)
            seen = views.observe(view, self._version)[0]
        return {"observation": seen, "action_mask": mask}

    def step(self, action: SupportsIndex) -> None:
        if self.terminations[self.agent_selection]:
            # PettingZoo removes the agent in place, from values that a caller may have kept.
            for name in ("agents", "rewards", "terminations", "truncations", "infos"):
                setattr(self, name, getattr(self, name).copy())
            self._was_dead_step(action)
            return
        position = state_of(self.match).position
        self.match.play(views.move_for(action, self._legal))
        self._cumulative_rewards[self.agent_selection] = 0.0
        ended = position.turn is None
        rewards = views.rewards_of(position.penalties) if ended else [0.0] * len(self.agents)
        self.rewards = dict(zip(self.agents, rewards, strict=True))
        self._accumulate_rewards()
        if ended and (self.match.is_over or not self._whole_match):
            self._legal = {}
            self.terminations = dict.fromkeys(self.agents, True)
            self.infos = {
                agent: {"lost_match": seat in self.match.losers}
                for seat, agent in enumerate(self.agents)
            }
        else:
            self._begin_turn()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Show every seat's cards."""
        lines, state = [], state_of(self.match)
        playback = state.deals[self._deal_index].playback()
        for seat, agent in enumerate(self.possible_agents):
            groups = state.game.visible_cards(playback.view(seat)).items()
            shown = (f"{name}: {' '.join(sign for sign, _ in cards)}" for name, cards in groups)
            lines.append(f"{agent} ({self.match.standing[seat]})  {' | '.join(shown)}")
        if self.render_mode == "human":
            print(*lines, "", sep="\n")
        return "\n".join(lines) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


def make_env(
    game: str,
    players: int | None,
    whole_match: bool,
    rules: Mapping[str, int] | None,
    render_mode: str | None,
    version: int,
) -> AECEnv:
    """Return the environment, wrapped so that `step` before `reset` raises a clear error."""
    if render_mode not in (None, *RENDER_MODES):
        allowed = listed(RENDER_MODES, "or")
        raise BadInput("bad-value", f"render_mode must be {allowed}, not {quoted(render_mode)}")
    return OrderEnforcingWrapper(
        MatchEnv(Match(game, players, rules), whole_match, render_mode, version)
    )
