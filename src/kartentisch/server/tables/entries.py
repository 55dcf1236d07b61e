"""The entries of a table's log. `docs/log-format.md` describes how they are stored.

Every entry that was ever released must stay readable, so a new field needs a default.
"""

import json
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from kartentisch.core.values import Json


class BaseEntry(BaseModel):
    """One change to a table. `key` is the digest of the request's idempotency key."""

    model_config = ConfigDict(strict=True)

    kind: str
    key: str | None = None

    def to_text(self) -> str:
        """Return the JSON that is stored, which has only the fields that were set."""
        fields = {"kind": self.kind} | self.model_dump(exclude_unset=True)
        return json.dumps(fields, separators=(",", ":"))


class Duplicate(BaseModel, strict=True, frozen=True):
    """Other tables play the same cards. `policy.py` says what follows from that."""

    cards: str  # This names them, and is no secret.
    seed: int  # With it, the bots answer the same position with the same move at every table.
    withheld_until: float | None  # Without a time, they are withheld until `CardsReleased`.


class GroupTie(BaseModel, strict=True, frozen=True):
    """The table is a group's, and only that seats people at it. An evening draws its seats."""

    id: str
    is_drawn: bool


class SeatResult(NamedTuple):
    """How a match ended for one seat. `against` is None if it does not count for statistics.

    It was `aided` if the person has had a hint or an undo, or has not made all the seat's moves.
    """

    seat: int
    person: int | None
    against: str | None
    won: bool
    standing: int
    last_penalty: int  # This is of the last deal, which is a duplicate table's only one.
    total_penalty: int
    member: int | None
    aided: bool


class TableCreated(BaseEntry):
    """The first entry. It seats the host too, unless the table is a rematch."""

    kind: Literal["create"] = "create"
    game: str
    seats: int
    rules: dict[str, int]
    bots: str
    hints: bool = False
    hide_points: bool = False
    record: Json | None = None  # The match goes on from this record.
    seat: int | None = None
    name: str | None = None
    tokens: list[str] = []
    duplicate: Duplicate | None = None
    group: GroupTie | None = None


class SettingsChanged(BaseEntry):
    """The host changed the table. The entry repeats the settings that stay."""

    kind: Literal["setting"] = "setting"
    seats: int
    rules: dict[str, int]
    bots: str
    hints: bool = False
    hide_points: bool = False


class PersonJoined(BaseEntry):
    """Somebody took a seat, or, without one, came late. The entry's version is their id."""

    kind: Literal["join"] = "join"
    seat: int | None
    name: str
    tokens: list[str]
    typed_name: str | None = None  # It is set if the name was taken and got a number.
    member: int | None = None  # The seat's result counts for this member of the table's group.


class PersonRenamed(BaseEntry):
    """Somebody changed their name."""

    kind: Literal["rename"] = "rename"
    person: int
    name: str
    typed_name: str | None = None


class TokenAdded(BaseEntry):
    """A person got another token, say for a repeated request to join. It `replaces` the others."""

    kind: Literal["token"] = "token"
    person: int
    tokens: list[str]
    replaces: bool = False


class PersonRemoved(BaseEntry):
    """Somebody left, or was sent away."""

    kind: Literal["removal"] = "removal"
    person: int
    is_sent_away: bool = Field(default=False, exclude=True)  # Their player is then told.


class SeatLocked(BaseEntry):
    """Somebody was vouched for as this person. A bot plays the running deal, which stays unseen."""

    kind: Literal["lock"] = "lock"
    person: int


class HostChanged(BaseEntry):
    """The person in that seat became host. A role that is `lent` is given back later."""

    kind: Literal["host"] = "host"
    seat: int | None
    lent: bool = False


class MatchStarted(BaseEntry):
    """Bots filled the empty seats. The record holds the first deal's cards."""

    kind: Literal["start"] = "start"
    bots: list[str | None]
    record: Json


class MovePlayed(BaseEntry):
    """The seat on turn moved. If that ended the deal, `cards` are those of the next."""

    kind: Literal["move"] = "move"
    move: str
    cards: dict[str, str | list[str]] | None = None
    is_fallback: bool = False  # The seat's custom bot failed, and `casual` chose this move.
    # If the move ends the match, these are stored in the same transaction.
    results: list[SeatResult] | None = Field(default=None, exclude=True)


class HintGiven(BaseEntry):
    """The seat on turn has been shown a hint."""

    kind: Literal["hint"] = "hint"


class MovesUndone(BaseEntry):
    """The match went back to the position after `moves` moves of `deal`."""

    kind: Literal["undo"] = "undo"
    deal: int
    moves: int


class StandInChanged(BaseEntry):
    """A bot began to stand in for the seat's person, or, if `bot` is None, stopped."""

    kind: Literal["takeover"] = "takeover"
    seat: int
    bot: str | None


class LatecomerAdmitted(BaseEntry):
    """A latecomer was promised that seat from the next deal on."""

    kind: Literal["admission"] = "admission"
    person: int
    seat: int


class RematchOpened(BaseEntry):
    """Another table was opened for the same people."""

    kind: Literal["rematch"] = "rematch"
    table: str
    # These are stored in the same transaction, as the new table's own log.
    first_entries: list[BaseEntry] = Field([], exclude=True)
    new_ids: dict[int, int] = Field({}, exclude=True)  # These are the people's ids there.


class CardsReleased(BaseEntry):
    """Every table that plays these cards has finished them."""

    kind: Literal["release"] = "release"


Entry = (
    TableCreated
    | SettingsChanged
    | PersonJoined
    | PersonRenamed
    | TokenAdded
    | PersonRemoved
    | SeatLocked
    | HostChanged
    | MatchStarted
    | MovePlayed
    | HintGiven
    | MovesUndone
    | StandInChanged
    | LatecomerAdmitted
    | RematchOpened
    | CardsReleased
)
_ENTRY: TypeAdapter[Entry] = TypeAdapter(Annotated[Entry, Field(discriminator="kind")])


def parse_entry(text: str) -> Entry:
    """Read an entry from its stored JSON."""
    return _ENTRY.validate_json(text)
