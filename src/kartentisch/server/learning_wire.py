"""The JSON of hints, replays, reviews, lessons and the score pad."""

from typing import Annotated

from pydantic import BaseModel, Field

from kartentisch.core.values import Json
from kartentisch.server.wire import AnyGuide, AnyView, ToldEvent, Wish

MOST_PAD_DEALS = 250


class DealWish(Wish):
    """A finished deal of the record, from 1, as that seat played it."""

    record: Json
    deal: int
    seat: int


class PadWish(Wish):
    """Each deal's result, as the players tell it."""

    game: str
    seats: int
    rules: dict[str, int] | None = None
    first_dealer: int
    deals: Annotated[list[Json], Field(max_length=MOST_PAD_DEALS)]


class Words(BaseModel):
    """In both languages."""

    en: str
    de: str


class Reason(Words):
    """Something true of a move."""

    kind: str
    values: dict[str, int | str]


class Option(BaseModel):
    """A move's value."""

    move: str
    cost: float
    error: float
    penalty: float
    risk: float
    too_close: bool


class Hint(BaseModel):
    """The best options, the first of which the reasons are for."""

    options: list[Option]
    reasons: list[Reason]


class Verdict(BaseModel):
    """A decision; `number` counts the deal's moves from 1."""

    number: int
    move: str
    best: str
    regret: float
    error: float
    mistake: bool
    cost: float
    penalty: float
    reasons: list[Reason]


class Review(BaseModel):
    """One seat's decisions in one deal."""

    decisions: list[Verdict]
    experts_penalty: int


class ReviewProgress(BaseModel):
    """Ask again until `review` is there."""

    progress: float
    review: Review | None


class Upload(BaseModel):
    """A record as Kartentisch writes it, with only its finished deals."""

    record: Json
    game: str
    players: list[str]
    bots: list[str | None]
    penalties: list[list[int]]


class Frame(BaseModel):
    """After one more move: what the seat saw happen, its view, and everyone's cards."""

    events: list[ToldEvent]
    view: AnyView
    hands: list[list[str]]


class Replay(BaseModel):
    """`record` holds this deal alone. The first frame is before any of its `moves`."""

    record: Json
    moves: list[str]
    frames: list[Frame]


class Answer(BaseModel):
    """To a learner's move. Only a good one is played, and has events."""

    move: str
    good: bool
    say: Words
    events: list[ToldEvent]


class Lesson(BaseModel):
    """A position, and the answer to each of its legal moves."""

    title: Words
    ask: Words
    players: list[str]
    events: list[ToldEvent]
    view: AnyView
    guide: AnyGuide
    answers: list[Answer]


class PadScore(BaseModel):
    """`deals` stops at the one that ends the match; `leader` leads the next."""

    opening: list[int]
    deals: list[ToldEvent]
    leader: int
    losers: list[int]
