"""OpenSpiel's information-set MCTS as a Kartentisch bot.

pip install ".[openspiel]"
kartentisch arena kalter-schlag strong examples.ismcts:Ismcts --deals 20
"""

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

from kartentisch import rl

# Exploration must match the size of the rewards.
EXPLORATION = {"kalter-schlag": 500, "krass-kariert": 0.7}


class Ismcts:
    def __init__(self, seed, simulations=200):
        rl.register_openspiel()
        self.random = np.random.RandomState(seed)
        self.simulations = simulations

    def choose(self, view):
        name = "python_" + view.game.replace("-", "_")
        game = pyspiel.load_game(name, {"players": len(view.standing)})
        bot = ismcts.ISMCTSBot(
            game,
            mcts.RandomRolloutEvaluator(1, self.random),
            EXPLORATION[view.game],
            self.simulations,
            random_state=self.random,
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        )
        # ISMCTSBot's default resampler cannot be seeded.
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, self.random.rand))
        return rl.actions(view)[bot.step(game.state_for(view))]
