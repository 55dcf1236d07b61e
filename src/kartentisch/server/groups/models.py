"""A group and its matches, as its rows are read."""

from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from kartentisch.server.sheets import MAX_PEOPLE

MatchKind = Literal["online", "duplicate", "pad"]
MemberStatus = Literal["member", "waiting", "left", "removed"]


class Terms(BaseModel):
    """A game, and how it is played."""

    game: str
    seats: int
    rules: dict[str, int]
    bots: str


class Member(BaseModel):
    """Somebody with results in a group. Without a `player` they have no phone.

    The id is the place in the group's list, so a member is never taken out of that.
    """

    id: int
    name: str
    player: str | None = None
    status: MemberStatus = "member"
    is_organiser: bool = False
    is_playing: bool = False
    same_as: int | None = None
    key: str | None = None

    @property
    def seat_name(self) -> str:
        """The name at a table or on a pad, where even a deleted player needs one."""
        return self.name or "?"


class Evening(BaseModel):
    """An evening. `round` is its latest, which may lie past the planned `rounds`."""

    number: int
    day: str
    terms: Terms
    rounds: int
    deals: int
    is_duplicate: bool
    real_tables: int
    round: int
    is_over: bool


class Group(BaseModel):
    """A group with its latest evening. `last_match` is the number of its newest match."""

    id: str
    version: int = 0
    name: str
    terms: Terms
    invitation: str
    is_guarded: bool = False
    members: list[Member]
    season: int = 1
    evening: Evening | None = None
    earlier_matches: int = 0
    last_match: int = 0

    def member(self, member_id: int) -> Member:
        """Return the member for whom this id stands, even if it was given out as a second one."""
        member = self.members[member_id]
        return member if member.same_as is None else self.member(member.same_as)


class Score(NamedTuple):
    """What a match has earned a member, from 0 to 100, and the sum of their penalties."""

    member: int
    penalty: int
    score: float


class ScoreSum(NamedTuple):
    """A member's scores on one evening, or, if that is 0, in the other matches of a day."""

    day: str
    evening: int
    member: int
    total: float
    matches: int


class SeatOutcome(NamedTuple):
    """How a match ended for one seat. The lower of two outcomes is the better one."""

    lost: bool
    penalty: int


class TypedTotals(BaseModel):
    """How a match on paper has ended: each seat's penalties in all, and the seats that lost."""

    penalties: Annotated[list[int], Field(max_length=MAX_PEOPLE)]
    losers: Annotated[list[int], Field(max_length=MAX_PEOPLE)]


class MatchTable(BaseModel):
    """The table of a match, or of one deal of a duplicate match. `outcomes` are by seat.

    It has no `version` if it has been deleted, or was given up as damaged.
    """

    id: str
    version: int | None
    is_released: bool
    outcomes: dict[int, SeatOutcome] = {}
    members: dict[int, int] = {}

    @property
    def is_done(self) -> bool:
        """Whether it is finished, or never will be."""
        return bool(self.outcomes) or self.version is None


class GroupMatch(BaseModel):
    """What the people at one of a group's tables play. Outside an evening, its `round` is 0."""

    number: int
    season: int
    day: str
    evening: int = 0
    round: int = 0
    is_finished: bool = False
    is_struck: bool = False
    is_abandoned: bool = False  # The evening has gone on without it, and bots finish it.
    kind: MatchKind
    terms: Terms
    table_number: int = 0  # An evening's tables count from 1 in each round.
    deals: int = 0
    played: int = 0
    members: list[int] = []  # These were drawn for the first seats, and bots have the others.
    penalties: list[int] = []  # These are the members' sums on a pad.
    losers: list[int] = []  # These seats are named only with totals that were typed in.
    tables: list[MatchTable] = []
    scores: list[Score] = []

    @property
    def totals(self) -> TypedTotals | None:
        """The totals that were typed in. They count in place of the pad's deals."""
        return TypedTotals(penalties=self.penalties, losers=self.losers) if self.losers else None

    @property
    def is_played_out(self) -> bool:
        """Whether the online match has no deal left to play."""
        needed = self.deals if self.kind == "duplicate" else 1
        return len(self.tables) == needed and self.tables[-1].is_done
