"""The JSON of requests, answers and socket messages.

Requests are checked against these models. Answers are written without them, for speed; the tests
check them against the models.
"""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from kartentisch.core.values import Json
from kartentisch.server import schema

if TYPE_CHECKING:
    AnyView = Json
    AnyGuide = Json
    ToldEvent = Json
else:
    AnyView, AnyGuide, ToldEvent = schema.VIEW, schema.GUIDE, schema.TOLD_EVENT

ReactionName = Literal["hello", "well-played", "oops", "thanks", "good-game", "nudge"]


class Strict(BaseModel):
    """No unknown keys, and no text in place of a number."""

    model_config = ConfigDict(strict=True, extra="forbid")


class Wish(Strict):
    """A repeat with the same `key` gets the first outcome."""

    key: Annotated[str, Field(min_length=1, max_length=200)] | None = None


class NewTable(Wish):
    """`seat` is the host's own."""

    game: str
    seats: int
    name: str
    rules: dict[str, int] | None = None
    bots: str | None = None
    record: Json | None = None
    seat: int = 0
    passphrase: str | None = None


class Joining(Wish):
    """A name that is taken gets a number."""

    name: str


class Setting(Wish):
    """What is left out stays."""

    seats: int | None = None
    rules: dict[str, int] | None = None
    bots: str | None = None
    hints: bool | None = None


class Start(Wish):
    """One bot's name, or one for each seat."""

    bots: str | list[str | None] | None = None


class AtVersion(Wish):
    """Refused if the table has moved on."""

    version: int


class Moving(AtVersion):
    """A move as text."""

    move: str


class Removal(Wish):
    """A person's id."""

    person: int


class StandIn(Wish):
    """The seat on turn."""

    seat: int


class Admission(Wish):
    """A latecomer's id, and the seat that they get at the next deal."""

    person: int
    seat: int


class Reacting(Wish):
    """There is no free chat."""

    reaction: ReactionName


class Greeting(Strict):
    """The first message on a socket."""

    token: str | None = None
    since: int | None = None


class Problem(BaseModel):
    """Any error."""

    code: str
    message: str


class Ticket(BaseModel):
    """`seat` is null for a latecomer."""

    id: str
    seat: int | None
    token: str


class SeatState(BaseModel):
    """With both a person and a bot, the bot stands in."""

    name: str | None
    person: int | None
    bot: str | None


class Latecomer(BaseModel):
    """`seat` is the one that the host has promised."""

    person: int
    name: str
    seat: int | None


class State(BaseModel):
    """A table, as one seat sees it."""

    version: int
    started: bool
    players: list[str]
    seat: int | None
    turn: int | None
    legal_moves: list[str]
    standing: list[int]
    losers: list[int]
    is_over: bool
    view: AnyView | None
    guide: AnyGuide | None
    game: str
    rules: dict[str, int]
    bots: str
    seats: list[SeatState]
    person: int | None
    host: int | None
    latecomers: list[Latecomer]
    opening: list[int]
    prepared: bool
    hints: bool
    can_hint: bool
    can_undo: bool
    rematch: str | None


class Update(State):
    """The state, and the events since the last."""

    type: Literal["state"]
    events: list[ToldEvent]
    reset: bool


class Presence(BaseModel):
    """The seats that are connected, and how many seconds the turn has lasted."""

    type: Literal["presence"]
    present: list[int]
    waited: int


class Reaction(BaseModel):
    """From that seat."""

    type: Literal["reaction"]
    seat: int
    reaction: ReactionName


class Beat(BaseModel):
    """The connection is alive."""

    type: Literal["beat"]


class Message(BaseModel):
    """What the socket sends is the value of `message`."""

    message: Update | Presence | Reaction | Beat


class RuleInfo(BaseModel):
    """A house rule's range."""

    default: int
    least: int
    most: int


class GameInfo(BaseModel):
    """What a table of this game can be set to."""

    seats: list[int]
    rules: dict[str, RuleInfo]


class Info(BaseModel):
    """The server. `build` changes with the client; the addresses are for invitations."""

    build: str
    games: dict[str, GameInfo]
    bots: list[str]
    default_bot: str
    public_url: str | None
    lan_url: str | None
    imprint_url: str | None
    privacy_url: str | None
    longest_name: int
    patience: int
