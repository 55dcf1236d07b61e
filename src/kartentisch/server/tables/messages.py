"""What a table's viewers are sent, in a response or on their socket."""

from typing import Annotated, Literal

from pydantic import BaseModel

from kartentisch.server.tables.game_types import AnyGuide, AnyView, EventWithView, schema_for
from kartentisch.server.tables.policy import Action
from kartentisch.server.tables.table import FormerPlayer, Origin

ReactionName = Literal["hello", "well-played", "oops", "thanks", "good-game", "nudge"]
Delay = Literal["preparing", "busy", "failed"]


class SeatState(BaseModel):
    """One seat. If it has both a person and a bot, the bot stands in for the person."""

    name: str | None
    person: int | None
    bot: str | None


class Latecomer(BaseModel):
    """Somebody who waits for a seat. `seat` is the one that they have been promised.

    Only they and the seated players get their `code`, by which the host can tell who is asking.
    `claims` is the seat of a person who has the same name.
    """

    person: int
    name: str
    seat: int | None
    claims: int | None = None
    code: str | None = None


class State(BaseModel):
    """A table, as one viewer sees it.

    `opening` is the standing before the first deal. `prepared` says that the match began from a
    record, and `counts` that its result belongs in a player's statistics. If other tables play
    the same cards, `duplicate` names them. `group` is the id of the group whose table it is.
    `allowed` lists what else the table allows the viewer.
    """

    version: int
    started: bool
    players: list[str]
    turn: int | None
    standing: list[int]
    losers: list[int]
    is_over: bool
    game: str
    rules: dict[str, int]
    bots: str
    seats: list[SeatState]
    host: int | None
    latecomers: list[Latecomer]
    former_players: list[Annotated[FormerPlayer, schema_for(FormerPlayer)]]
    opening: list[int]
    origin: Origin
    prepared: bool
    counts: bool
    duplicate: str | None
    group: str | None
    hints: bool
    hide_points: bool
    rematch: str | None
    seat: int | None
    person: int | None
    can_hint: bool
    can_undo: bool
    allowed: list[Action]
    legal_moves: list[str]
    view: AnyView | None
    guide: AnyGuide | None


class _UpdateType(BaseModel):
    """Pydantic lists the last base class's fields first, so this puts `type` first in the JSON."""

    type: Literal["state"]


class Update(State, _UpdateType):
    """The state, and the events since the last update."""

    events: list[EventWithView]
    reset: bool


class Presence(BaseModel):
    """Which seats are connected, and for how many seconds the table has waited for this turn.

    While the search for hints is being got ready, `preparing` is true. `delay` says why the bot on
    turn keeps the table waiting.
    """

    type: Literal["presence"]
    present: list[int]
    waited: int
    preparing: bool
    delay: Delay | None


class Reaction(BaseModel):
    """The player in that seat has sent a ready-made reaction."""

    type: Literal["reaction"]
    seat: int
    reaction: ReactionName


class Beat(BaseModel):
    """A heartbeat, which shows that the connection is still alive."""

    type: Literal["beat"]


Message = Update | Presence | Reaction | Beat
