"""What is stored of a group. It is JSON, so a new field needs a default."""

from typing import Literal, NamedTuple

from pydantic import BaseModel

from kartentisch.core.values import Json

MatchKind = Literal["online", "duplicate", "pad"]
MemberStatus = Literal["member", "left", "removed"]


class Terms(BaseModel):
    """A game, and how it is played."""

    game: str
    seats: int
    rules: dict[str, int]
    bots: str


class PersonalLink(BaseModel):
    """Whoever first sends the code with this digest becomes the member."""

    digest: str
    expires_at: float
    organiser: int  # The link is void once this member has lost the role.


class Member(BaseModel):
    """Somebody with results in a group. Without a `player` they have no phone.

    The id is the place in the group's list, so a member is never taken out of that.
    """

    id: int
    name: str
    player: str | None = None
    status: MemberStatus = "member"
    is_organiser: bool = False
    link: PersonalLink | None = None
    key: str | None = None  # This is the digest of the idempotency key that entered them.

    @property
    def seat_name(self) -> str:
        """The name at a table or on a pad, where even a deleted player needs one."""
        return self.name or "?"


class Evening(BaseModel):
    """A group's latest evening. `round` is the one that has been drawn last."""

    number: int
    day: str
    terms: Terms
    rounds: int
    deals: int
    is_duplicate: bool
    present: list[int]
    real_tables: int
    round: int
    is_over: bool


class Group(BaseModel):
    """A group, without its matches. `last_match` is the number of the newest of them."""

    id: str
    name: str
    terms: Terms
    invitation: str
    members: list[Member]
    season: int = 1
    evening: Evening | None = None
    last_match: int = 0


class GroupMatch(BaseModel):
    """What the people at one of a group's tables play. Outside an evening, its `round` is 0."""

    number: int
    season: int
    day: str
    evening: int = 0
    round: int = 0
    is_finished: bool = False
    is_struck: bool = False
    kind: MatchKind
    terms: Terms
    table: int = 0  # An evening's tables count from 1 in each round.
    members: list[int] = []  # These were drawn for the first seats, and bots have the others.
    deals: int = 0
    is_abandoned: bool = False  # The evening has gone on without it, and bots finish it.
    secret: str = ""  # The cards of a duplicate round follow from it.
    entries: list[Json] = []  # These are a pad's.


class Score(NamedTuple):
    """What a match has earned a member, from 0 to 100, and the sum of their penalties."""

    member: int
    penalty: int
    score: float
