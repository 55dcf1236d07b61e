"""What a browser and the server tell each other about a player's matches."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from kartentisch.core.values import Json
from kartentisch.match.players import MAX_NAME_LENGTH
from kartentisch.server.tables.tokens import TABLE_ID

MAX_TOKENS = 16
_YEAR_3000 = 32_503_680_000

TableId = Annotated[str, StringConstraints(pattern=f"^{TABLE_ID.pattern}$")]
_Label = Annotated[str, StringConstraints(max_length=MAX_NAME_LENGTH, pattern=r"^[^\x00]*$")]
_Tokens = Annotated[list[Annotated[str, Field(max_length=64)]], Field(max_length=MAX_TOKENS)]


class Progress(BaseModel, strict=True, extra="forbid"):
    """What a list of matches says of one. It is not checked, since only its sender sees it."""

    players: Annotated[list[_Label], Field(max_length=8)]
    deal: Annotated[int, Field(ge=0, le=10**6)]
    outcome: Literal["waiting", "running", "won", "lost", "over"]


class ReportedResult(BaseModel, strict=True, extra="forbid"):
    """A result that a browser kept before the server did. Its table may be long gone."""

    game: str
    against: _Label
    won: bool


class MatchChange(BaseModel, strict=True, extra="forbid"):
    """What has changed in a browser's match. `at` is when it was last open there."""

    id: TableId
    at: Annotated[float, Field(ge=0, le=_YEAR_3000)]
    gained: _Tokens = []
    dropped: _Tokens = []
    progress: Progress | None = None
    result: ReportedResult | None = None


class ListedMatch(BaseModel):
    """A match of the player's. One without tokens has been forgotten on some device."""

    id: str
    game: str
    at: float
    tokens: list[str]
    progress: Progress


class PlayedMatch(BaseModel):
    """A match in full. `deals` are those of the record that the player played, counted from 1.

    There is no record if the table is gone, if the player has left it, or while it is withheld.
    """

    id: str
    game: str
    at: float
    against: str | None
    won: bool | None
    standing: int | None
    aided: bool | None
    seat: int | None = None
    deals: list[int] = []
    record: Json | None = None
