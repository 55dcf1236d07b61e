"""A table's state, and the questions that can be asked of it. Only `transitions` changes it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from kartentisch.core.values import Json
from kartentisch.match.state import MatchState
from kartentisch.server.errors import Conflict, WrongToken
from kartentisch.server.tables.entries import Duplicate, GroupTie
from kartentisch.server.tokens import digest


class MatchCursor(NamedTuple):
    """A point in a match: after `moves` moves of `deal`, which is its record index."""

    deal: int
    moves: int


class Credential(NamedTuple):
    """What shows who somebody is: a program's token, or the person to whom a device is bound."""

    token: str | None = None
    person: int | None = None


Origin = Literal["free", "practice", "daily", "group"]
BEFORE_THE_DEAL = -1  # As a count of moves, this is the point before the cards are dealt.
BEFORE_THE_START = MatchCursor(1, BEFORE_THE_DEAL)


@dataclass(eq=False)
class Person:
    """Somebody at a table, with an id that is unique there. Only programs have `tokens`."""

    id: int
    name: str
    typed_name: str  # Unlike `name`, it never has a number that tells namesakes apart.
    tokens: list[str]  # These are digests.
    joined_at: float
    is_locked: bool = False  # Their seat opens to them only at the next deal.
    undo_targets: list[MatchCursor] = field(default_factory=list)  # Each of their moves adds one.
    # These two hold record indexes.
    deals_with_stand_in: set[int] = field(default_factory=set)
    aided_deals: set[int] = field(default_factory=set)  # They had a hint, or were taken back.


@dataclass
class Seat:
    """One seat. If it has both a person and a bot, the bot stands in for the person."""

    person: Person | None = None
    bot: str | None = None
    bot_name: str | None = None
    promised_to: Person | None = None  # This latecomer gets the seat at the next deal.
    first_deal: int = 1  # The present player has had the seat since this deal.
    bot_is_for_lock: bool = False  # The stand-in stops by itself when the seat opens.
    had_person: bool = False  # A bot has the seat because its person has left.
    member: int | None = None  # The result is this member's, even if a bot finishes the match.

    @property
    def name(self) -> str | None:
        """The name of whoever sits here, or None if the seat is empty."""
        return self.person.name if self.person else self.bot_name


@dataclass(frozen=True, slots=True)
class FormerPlayer:
    """Somebody who had a seat from `first_deal` to `last_deal`, inclusive."""

    seat: int
    name: str
    first_deal: int
    last_deal: int


@dataclass(eq=False)
class Table:
    """All that follows from a table's log."""

    id: str
    version: int = 0
    game: str = ""
    rules: dict[str, int] = field(default_factory=dict)
    bots: str = ""  # This bot fills empty seats and stands in.
    hints: bool = False
    hide_points: bool = False
    seats: list[Seat] = field(default_factory=list)
    host: Person | None = None
    lasting_host: Person | None = None  # The host's role returns to this person after a loan.
    latecomers: list[Person] = field(default_factory=list)
    former_players: list[FormerPlayer] = field(default_factory=list)
    duplicate: Duplicate | None = None
    is_released: bool = False
    group: GroupTie | None = None
    prepared_record: Json | None = None
    prepared_match: MatchState | None = None  # The record is replayed once, before the start.
    match: MatchState | None = None
    rematch: str | None = None
    versions_by_key: dict[str, int] = field(default_factory=dict)
    cursors_by_version: list[MatchCursor] = field(default_factory=lambda: [BEFORE_THE_START])
    last_undo_version: int = 0
    last_change_version: int = 0  # A hint takes a version too, but changes nothing.
    had_fallback: bool = False
    turn_since: float = 0

    @property
    def origin(self) -> Origin:
        """What the table was made for. Its policy follows from that."""
        if self.group:
            return "group"
        if self.duplicate:
            return "daily"
        return "practice" if self.prepared_record else "free"

    @property
    def people(self) -> list[Person]:
        """The people who have a seat. See `everyone` for the latecomers too."""
        return [seat.person for seat in self.seats if seat.person]

    @property
    def everyone(self) -> list[Person]:
        """The people who have a seat or are waiting for one."""
        return self.people + self.latecomers

    @property
    def unadmitted_latecomers(self) -> list[Person]:
        """The latecomers who have not been promised a seat yet."""
        promised = [seat.promised_to for seat in self.seats]
        return [person for person in self.latecomers if person not in promised]

    @property
    def names(self) -> list[str]:
        """The names in the seats that are taken."""
        return [seat.name for seat in self.seats if seat.name]

    @property
    def point(self) -> MatchCursor:
        """Where the match stands."""
        if self.match is None:
            return BEFORE_THE_START
        return MatchCursor(len(self.match.deals), len(self.match.moves))

    @property
    def turn(self) -> int | None:
        """The seat on turn, or None before the start and after the end."""
        return self.match.position.turn if self.match else None

    @property
    def bot_on_turn(self) -> str | None:
        """The bot that should move now. Bots move only if somebody waits for them.

        That is a person who plays or is promised a seat, or the rest of an evening's round.
        """
        turn = self.turn
        awaited = any(seat.promised_to or not seat.bot for seat in self.seats)
        awaited |= any(person.is_locked for person in self.people)
        awaited |= bool(self.group and self.group.is_drawn)
        return self.seats[turn].bot if turn is not None and awaited else None

    def deals_played_in(self, seat: int) -> list[int]:
        """Return the record indexes of the finished deals since the seat last changed hands."""
        finished, first = self.require_match().finished_deals, self.seats[seat].first_deal
        return [index for index, deal in enumerate(finished, 1) if deal.opening.number >= first]

    def names_except(self, person: Person | None) -> list[str]:
        """Return the names that this person's must differ from."""
        seated = [seat.name for seat in self.seats if not person or seat.person is not person]
        waiting = [other.name for other in self.latecomers if other is not person]
        return [name for name in seated + waiting if name]

    def person_with_id(self, person_id: int) -> Person | None:
        """Return the person with this id, or None."""
        return next((person for person in self.everyone if person.id == person_id), None)

    def find(self, credential: Credential | None) -> Person | None:
        """Return the person whom the credential shows, or None."""
        if credential is None:
            return None
        if credential.person is not None:
            return self.person_with_id(credential.person)
        wanted = digest(credential.token)
        return next((person for person in self.everyone if wanted in person.tokens), None)

    def authenticate(self, credential: Credential | None) -> Person:
        """Return the person whom the credential shows, or raise `WrongToken`."""
        if person := self.find(credential):
            return person
        raise WrongToken

    def seat_of(self, person: Person | None) -> int | None:
        """Return the person's seat, or None for a spectator or a latecomer."""
        if person:
            for index, seat in enumerate(self.seats):
                if seat.person is person:
                    return index
        return None

    def open_seat_of(self, person: Person | None) -> int | None:
        """Return the seat whose cards the person may see, or None."""
        return None if person and person.is_locked else self.seat_of(person)

    def require_seat(self, person: Person) -> int:
        """Return the person's seat, or raise `WrongToken` if none is open to them."""
        seat = self.open_seat_of(person)
        if seat is None:
            raise WrongToken
        return seat

    def require_match(self) -> MatchState:
        """Return the match, or refuse if it has not started."""
        if self.match is None:
            raise Conflict("not-started", "the match has not started")
        return self.match
