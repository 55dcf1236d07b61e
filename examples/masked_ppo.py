"""Stable-Baselines3's masked PPO learns Krass Kariert against `random`.

pip install ".[pettingzoo]" sb3-contrib
python -m examples.masked_ppo
kartentisch arena krass-kariert examples.masked_ppo:load random
kartentisch serve --bot PPO=examples.masked_ppo:load
"""

import sys
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO

from kartentisch import rl

GAME, FILE = "krass-kariert", "masked_ppo.zip"
HIGH = rl.VectorEnv(GAME, 4, 1).observation_high.astype(np.float32)
torch.set_num_threads(1)


class AgainstRandom(gymnasium.Env):
    """The learner is `player_0`."""

    def __init__(self):
        self.table = rl.aec_env(GAME, 4)
        self.action_space = self.table.action_space("player_0")
        self.observation_space = gymnasium.spaces.Box(0, 1, HIGH.shape)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        done = True
        while done:  # a deal can end before the learner's first turn
            self.table.reset(int(self.np_random.integers(2**62)))
            observation, _, done, _, info = self._let_the_others_play()
        return observation, info

    def step(self, action):
        self.table.step(action)
        return self._let_the_others_play()

    def _let_the_others_play(self):
        table = self.table
        while table.agent_selection != "player_0" and not table.terminations["player_0"]:
            mask = table.observe(table.agent_selection)["action_mask"]
            table.step(self.np_random.choice(np.flatnonzero(mask)))
        observation = table.observe("player_0")["observation"] / HIGH
        return observation, table.rewards["player_0"], table.terminations["player_0"], False, {}

    def action_masks(self):
        return self.table.observe("player_0")["action_mask"].astype(bool)


def train(steps):
    options = {"n_steps": 1024, "batch_size": 256, "n_epochs": 4, "learning_rate": 2e-3}
    MaskablePPO("MlpPolicy", AgainstRandom(), seed=0, **options).learn(steps).save(FILE)


@cache
def _model():
    return MaskablePPO.load(FILE)


def load(seed):
    def policy(observation, mask):
        return _model().predict(observation / HIGH, action_masks=mask, deterministic=True)[0]

    _model()
    return rl.as_bot(policy)


if __name__ == "__main__":
    train(int(sys.argv[1]) if sys.argv[1:] else 50_000)
