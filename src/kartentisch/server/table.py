"""A table as its log makes it. `apply` is the only way to change one, and refuses nothing."""

from dataclasses import dataclass, field

from kartentisch.core.levels import BOT_NAMES, LEVELS
from kartentisch.core.values import Json, Move
from kartentisch.match.players import (
    distinct_name,
)
from kartentisch.server.hosted import BEFORE_THE_START, HostedMatch, Step
from kartentisch.server.log import Line
from kartentisch.server.refusals import WrongMoment, WrongToken
from kartentisch.server.tokens import digest

MOST_TOKENS = 8
DEALS_A_KILOBYTE = 4


@dataclass(eq=False)
class Person:
    """Whoever holds one of these tokens, given as digests. `id` is unique at the table."""

    id: int
    name: str
    tokens: list[str]


@dataclass
class Seat:
    """With both a person and a bot, the bot stands in. An `heir` takes over at the next deal."""

    person: Person | None = None
    bot: str | None = None
    bot_name: str | None = None
    heir: Person | None = None

    @property
    def name(self) -> str | None:
        """None while the seat is empty."""
        return self.person.name if self.person else self.bot_name


@dataclass(eq=False)
class Table:
    """`steps` says for each version where the match stood."""

    id: str
    version: int = 0
    game: str = ""
    rules: dict[str, int] = field(default_factory=dict)
    bots: str = ""  # for empty seats, and to stand in
    hints: bool = False
    seats: list[Seat] = field(default_factory=list)
    host: Person | None = None
    latecomers: list[Person] = field(default_factory=list)
    prepared: Json | None = None  # a record to go on from
    match: HostedMatch | None = None
    rematch: str | None = None
    keys: dict[str, int] = field(default_factory=dict)  # the version that each request made
    steps: list[Step] = field(default_factory=lambda: [BEFORE_THE_START])
    decisions: list[tuple[Person, Step]] = field(default_factory=list)
    last_undo: int = 0
    turn_since: float = 0

    @classmethod
    def of(cls, lines: list[Line]) -> "Table":
        """Replay a log from its beginning."""
        table = cls(lines[0].table_id)
        for line in lines:
            table.apply(line)
        return table

    @property
    def people(self) -> list[Person]:
        """Those who have a seat."""
        return [seat.person for seat in self.seats if seat.person]

    @property
    def everyone(self) -> list[Person]:
        """Those who have a seat or are waiting for one."""
        return self.people + self.latecomers

    @property
    def names(self) -> list[str]:
        """Of the seats that are taken."""
        return [seat.name for seat in self.seats if seat.name]

    @property
    def hints_allowed(self) -> bool:
        """Among several people, only if the host says so."""
        return self.hints or len(self.people) == 1

    @property
    def bot_on_turn(self) -> str | None:
        """Bots do not play on among themselves, unless somebody waits for the next deal."""
        awaited = any(seat.heir or not seat.bot for seat in self.seats)
        if self.match and self.match.turn is not None and awaited:
            return self.seats[self.match.turn].bot
        return None

    @property
    def kilobytes(self) -> int:
        """Roughly, of the match as a record."""
        return self.match.step.deal // DEALS_A_KILOBYTE if self.match else 0

    def plan(self, move: Move | str) -> Json:
        """The entry for a move. Cards that an undo has kept are only for somebody alone."""
        players = sum(bool(seat.person or seat.heir) for seat in self.seats)
        return {"kind": "move"} | self.started().plan(move, keep_cards=players == 1)

    def holder(self, token: str | None) -> Person | None:
        """Whose token this is."""
        wanted = digest(token)
        return next((person for person in self.everyone if wanted in person.tokens), None)

    def known(self, token: str | None) -> Person:
        """Whose token this is; it must be somebody's."""
        if person := self.holder(token):
            return person
        raise WrongToken

    def seat_of(self, person: Person | None) -> int | None:
        """None for a spectator, and for a latecomer who is still waiting."""
        taken = (index for index, seat in enumerate(self.seats) if person and seat.person is person)
        return next(taken, None)

    def seated(self, person: Person) -> int:
        """The seat of somebody who must have one."""
        seat = self.seat_of(person)
        if seat is None:
            raise WrongToken
        return seat

    def started(self) -> HostedMatch:
        """The match, which must have begun."""
        if self.match is None:
            raise WrongMoment("not-started", "the match has not started")
        return self.match

    def last_decision(self, person: Person | None) -> Step | None:
        """Where an undo would lead. Only somebody alone with bots has one."""
        if self.people != [person] or self.rematch:
            return None
        return next((step for who, step in reversed(self.decisions) if who is person), None)

    def apply(self, line: Line) -> None:
        """Take in the next line of the log."""
        self.version = line.version
        getattr(self, f"_on_{line.entry['kind']}")(line.entry)
        if key := line.entry.get("key"):
            self.keys[key] = line.version
        self.steps.append(self.match.step if self.match else BEFORE_THE_START)
        on_turn = self.match and line.entry.get("seat") == self.match.turn
        if self.steps[-1] != self.steps[-2] or (on_turn and line.entry["kind"] == "takeover"):
            self.turn_since = line.at
        if self.host not in self.people:
            self.host = next(iter(self.people), None)

    def person(self, number: int) -> Person | None:
        """By id."""
        return next((person for person in self.everyone if person.id == number), None)

    def _on_create(self, entry: Json) -> None:
        self.game, self.prepared = entry["game"], entry.get("record")
        self._on_setting(entry)
        if "name" in entry:
            self._on_join(entry)

    def _on_setting(self, entry: Json) -> None:
        self.rules, self.bots = entry["rules"], entry["bots"]
        self.hints = entry.get("hints", False)
        self.seats += [Seat() for _ in range(entry["seats"] - len(self.seats))]
        empty = [index for index, seat in enumerate(self.seats) if not seat.person]
        for index in empty[::-1][: len(self.seats) - entry["seats"]]:
            del self.seats[index]

    def _on_join(self, entry: Json) -> None:
        person = Person(self.version, entry["name"], list(entry["tokens"]))
        if entry["seat"] is None:
            self.latecomers.append(person)
        else:
            self.seats[entry["seat"]].person = person

    def _on_token(self, entry: Json) -> None:
        if person := self.person(entry["person"]):
            person.tokens = [*person.tokens, *entry["tokens"]][-MOST_TOKENS:]

    def _on_start(self, entry: Json) -> None:
        self.match = HostedMatch.from_record(entry["record"])
        for index, bot in enumerate(entry["bots"]):
            if bot:
                self._seat_bot(index, bot)

    def _seat_bot(self, index: int, bot: str) -> None:
        seat = self.seats[index]
        seat.person, seat.bot = None, bot
        taken = self.names + [person.name for person in self.latecomers]
        seat.bot_name = distinct_name(BOT_NAMES[index] if bot in LEVELS else bot, taken)

    def _on_move(self, entry: Json) -> None:
        match = self.started()
        assert match.turn is not None
        mover = self.seats[match.turn]
        if mover.person and not mover.bot:
            self.decisions.append((mover.person, match.step))
        match.follow(entry)
        if "cards" in entry:
            self._hand_seats_over()

    def _hand_seats_over(self) -> None:
        """Only between deals, so that nobody sees two hands."""
        for index, seat in enumerate(self.seats):
            if heir := seat.heir:
                self.latecomers.remove(heir)
                self.seats[index] = Seat(heir)

    def _on_undo(self, entry: Json) -> None:
        step = Step(entry["deal"], entry["moves"])
        self.started().go_back(step)
        self.decisions = [decision for decision in self.decisions if decision[1] < step]
        self.last_undo = self.version

    def _on_takeover(self, entry: Json) -> None:
        seat = self.seats[entry["seat"]]
        seat.bot = entry["bot"]
        if not seat.bot:
            seat.heir = None

    def _on_admission(self, entry: Json) -> None:
        seat = self.seats[entry["seat"]]
        seat.heir, seat.bot = self.person(entry["person"]), seat.bot or self.bots

    def _on_removal(self, entry: Json) -> None:
        person = self.person(entry["person"])
        self.latecomers = [other for other in self.latecomers if other is not person]
        for index, seat in enumerate(self.seats):
            if seat.heir is person:
                seat.heir = None
            if seat.person is person and self.match:
                self._seat_bot(index, self.bots)
            elif seat.person is person:
                seat.person = None

    def _on_host(self, entry: Json) -> None:
        self.host = self.seats[entry["seat"]].person

    def _on_rematch(self, entry: Json) -> None:
        self.rematch = entry["table"]
