"""The OpenSpiel adapter: one deal, with explicit chance nodes."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import ClassVar

import numpy as np
import pyspiel

from kartentisch.core.checks import whole_number
from kartentisch.core.errors import BadInput
from kartentisch.core.game import Opening, running_opening
from kartentisch.core.values import Json, Move, View
from kartentisch.games import GAMES, load_game
from kartentisch.games.kernels import load_kernels
from kartentisch.games.trajectory import MAX_DEAL_LENGTH
from kartentisch.rl import views
from kartentisch.rl.tree import Node, path_to

DEFAULT_SEATS = 4
_CHANCE, _TERMINAL = int(pyspiel.PlayerId.CHANCE), int(pyspiel.PlayerId.TERMINAL)


def _game_type(name: str) -> pyspiel.GameType:
    game, kinds = load_game(name), pyspiel.GameType
    return kinds(
        short_name=f"python_{name.replace('-', '_')}",
        long_name=game.title,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        min_num_players=game.seats[0],
        max_num_players=game.seats[-1],
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": DEFAULT_SEATS},
    )


class SpielGame(pyspiel.Game):
    """The base of the OpenSpiel games. `register` makes a subclass for each game."""

    game_name: ClassVar[str]

    def __init__(self, params: Json | None = None) -> None:
        game, params = load_game(self.game_name), params or {}
        seats = whole_number(params.get("players", DEFAULT_SEATS), "players", game.seats)
        info = pyspiel.GameInfo(
            num_distinct_actions=load_kernels(game.name).ACTIONS,
            max_chance_outcomes=max(game.deck) + 1,
            num_players=seats,
            min_utility=-load_kernels(game.name).MAX_PENALTY,
            max_utility=load_kernels(game.name).MAX_PENALTY,
            utility_sum=0.0,
            max_game_length=MAX_DEAL_LENGTH,
        )
        super().__init__(_game_type(self.game_name), info, params)

    def __reduce__(self) -> tuple[object, ...]:
        return _loaded, (str(self),)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def state_for(self, view: View) -> "SpielState":
        """Return a state that fits a seat's view of a running deal, with random unseen cards.

        It has the view's standing and house rules.
        """
        fits = (view.game, len(view.standing)) == (self.game_name, self.num_players())
        if not fits or view.turn is None:
            raise BadInput("bad-value", "the view must be of a running deal of this game")
        return SpielState.after(self, running_opening(view, b""), *path_to(view, 0))

    def max_chance_nodes_in_history(self) -> int:
        return len(load_game(self.game_name).deck) + 1

    def make_py_observer(
        self, kind: "pyspiel.IIGObservationType | None" = None, params: Json | None = None
    ) -> "Observer":
        if params:
            raise BadInput("bad-value", "an observer takes no parameters")
        kind = None if isinstance(kind, dict) else kind  # OpenSpiel may leave `kind` out.
        if kind and not (
            kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        ):
            raise BadInput("bad-value", "an observer sees the table and one seat's own cards")
        return Observer(self.game_name, bool(kind and kind.perfect_recall))


class SpielState(pyspiel.State):
    """OpenSpiel copies and pickles a state's attributes, so all of it is in one `Node`."""

    def __init__(self, game: SpielGame, start: Opening | None = None) -> None:
        super().__init__(game)
        self.node = Node(game.game_name, game.num_players(), start)

    def current_player(self) -> int:
        position = self.node.position
        return (
            _CHANCE if position is None else _TERMINAL if position.turn is None else position.turn
        )

    def is_terminal(self) -> bool:
        return self.current_player() == _TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.node.chances()

    def _legal_actions(self, player: int) -> list[int]:
        return sorted(self.node.legal)

    def _apply_action(self, action: int) -> None:
        self.node.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        node = self.node
        if player != _CHANCE:
            return str(node.legal.get(action, f"action {action}"))
        if node.outcomes and action in node.game.deck:
            return f"deal {node.game.card_name(action)}"
        return f"seat {action} leads"

    def returns(self) -> list[float]:
        if self.node.position and self.is_terminal():
            return views.rewards_of(self.node.position.penalties)
        return [0.0] * self.node.seats

    def view(self, player: int) -> View | None:
        """Return the view for a Kartentisch bot, or None until all cards are dealt."""
        return self.node.view(player)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """Return a state that the player cannot tell from this one."""
        game, start = self.get_game(), self.node.start
        if view := self.view(player):
            return SpielState.after(game, start, *path_to(view, int(sampler() * 2**62)))
        twin = SpielState(game, start)
        for _ in self.node.outcomes:
            twin.apply_action(pyspiel.sample_action(twin.chance_outcomes(), sampler())[0])
        return twin

    @staticmethod
    def after(
        game: SpielGame, start: Opening, outcomes: Sequence[int], moves: Sequence[Move]
    ) -> "SpielState":
        """Build a state step by step, so that OpenSpiel's own history is right."""
        state = SpielState(game, start)
        for outcome in outcomes:
            state.apply_action(outcome)
        for move in moves:
            state.apply_action(next(at for at, legal in state.node.legal.items() if legal is move))
        return state

    def __str__(self) -> str:
        node = self.node
        moves = node.deal.moves if node.deal else ()
        words = [*node.outcomes[:1], *map(node.game.card_name, node.outcomes[1:]), "|", *moves]
        return " ".join(map(str, words))


class Observer:
    """OpenSpiel's observer.

    With perfect recall the tensor is the observation of version 2, and then where in its hand the
    seat made each of its own moves. The seat's earlier hands follow from those.
    """

    def __init__(self, game: str, perfect_recall: bool) -> None:
        self._kernels, self._perfect_recall = load_kernels(game), perfect_recall
        size = len(views.observation_high(self._kernels, 2 if perfect_recall else 1))
        self.tensor = np.zeros(size + MAX_DEAL_LENGTH * perfect_recall, np.float32)
        self.dict = {"observation": self.tensor[:size]}
        if perfect_recall:
            self.dict["positions"] = self.tensor[size:]

    def set_from(self, state: SpielState, player: int) -> None:
        self.tensor[:] = 0
        if self._perfect_recall and (view := state.view(player)):
            own = [event.position for event in view.history if getattr(event, "position", None)]
            self.dict["observation"][:] = views.observe(view, 2)[0]
            self.dict["positions"][: len(own)] = own
        elif position := state.node.position:
            self.tensor[:] = views.observation_of(self._kernels, position.buffer, player)

    def string_from(self, state: SpielState, player: int) -> str:
        view = state.view(player)
        if view is None:
            return f"seat {player}: {len(state.node.outcomes)} outcomes of chance"
        return "\n".join(map(repr, (view, *view.history) if self._perfect_recall else (view,)))


def _loaded(description: str) -> pyspiel.Game:
    register()
    return pyspiel.load_game(description)


@cache
def register() -> list[type]:
    """Register the games once. The cache also keeps their classes alive."""
    classes = [type("SpielGame", (SpielGame,), {"game_name": name}) for name in GAMES]
    for name, each in zip(GAMES, classes, strict=True):
        pyspiel.register_game(_game_type(name), each)
    return classes
