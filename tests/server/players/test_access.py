"""Random devices sign in, merge, sign out, join, leave, vouch and delete, beside a plain model.

After each step, every key that has ever existed gets exactly what the model has granted it.
"""

# ruff: noqa: RET503

import random
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import pytest

from kartentisch.server.tables import play
from tests.support.player import Device, signed_in
from tests.support.server import Seat, ok, refused

NAMES = "Ada", "Ben"
STEPS, MOST_DEVICES, MOST_TABLES = 120, 7, 2
ENDLESS = {"limit": 100_000}


@dataclass(eq=False)
class Player:
    name: str | None = None


@dataclass(eq=False)
class Place:
    """A person at a table, who is a player or a guest on one device."""

    table: str
    person: int
    player: Player
    guest_of: Device | None = None
    is_seated: bool = True
    is_locked: bool = False


@dataclass
class World:
    server: object
    rng: random.Random
    players: dict = field(default_factory=dict)  # by device, for those that are signed in
    places: list = field(default_factory=list)
    tables: dict = field(default_factory=dict)  # by id: whether it has started
    dead_keys: list = field(default_factory=list)
    dead_tokens: list = field(default_factory=list)

    def __post_init__(self):
        self.owner = signed_in(self.server, self.server.owner_link())

    def device(self):
        return self.rng.choice([*self.players])

    def granted(self, device, table):
        own = [p for p in self.places if p.table == table and p.player is self.players[device]]
        return [place for place in own if place.guest_of in (None, device)]

    def void(self, devices):
        for device in devices:
            del self.players[device]
            self.dead_keys.append(device)
        self.places = [place for place in self.places if place.guest_of not in devices]

    # Each step returns whether it has taken place.

    def arrive(self):
        if len(self.players) < MOST_DEVICES:
            self.players[Device(self.server)] = Player()
            return True

    def sign_in(self):
        if len(self.players) < MOST_DEVICES:
            device = self.device()
            self.players[device.second_device()] = self.players[device]
            return True

    def sign_out(self):
        device = self.device()
        if others := [
            d for d, p in self.players.items() if p is self.players[device] and d is not device
        ]:
            device.do(f"player/devices/{others[0].profile['device']}/sign-out")
            self.void(others[:1])
            return True

    def open_table(self):
        """The table begins as a program's, whose token an old browser then claims."""
        if len(self.tables) < MOST_TABLES:
            device, (seat,) = self.device(), self.server.table(start=None, rules=ENDLESS)
            self.dead_tokens.append(Seat(self.server, seat.id, token=seat.token))
            device.claim(seat)
            self.tables[seat.id] = False
            self.places.append(Place(seat.id, seat.person, self.players[device]))
            return True

    def join(self):
        if not self.tables:
            return False
        device, table, guest = (
            self.device(),
            self.rng.choice([*self.tables]),
            self.rng.random() < 0.25,
        )
        route = "latecomers" if self.tables[table] else "seats"
        answer = device.post(f"tables/{table}/{route}", name=self.rng.choice(NAMES), guest=guest)
        known = [place for place in self.granted(device, table) if not (guest or place.guest_of)]
        if known:
            assert ok(answer, 201)["person"] == known[0].person
        elif answer.is_success:
            place = Place(
                table, answer.json()["person"], self.players[device], device if guest else None
            )
            place.is_seated = not self.tables[table]
            self.places.append(place)
        return answer.is_success

    def seat(self, place):
        device = place.guest_of or next(d for d, p in self.players.items() if p is place.player)
        return Seat(self.server, place.table, person=place.person, key=device.key)

    def start(self):
        for place in self.places:
            if not self.tables[place.table] and self.seat(place).post("start").is_success:
                self.tables[place.table] = True
                return True

    def leave(self):
        if self.places:
            self.places.remove(place := self.rng.choice(self.places))
            ok(self.seat(place).post("removals", person=place.person))
            return True

    def next_deal(self):
        """Nothing else makes a move, since the bots are frozen."""
        if running := [table for table, started in self.tables.items() if started]:
            hub, table = self.server.services.hub, self.rng.choice(running)
            room = self.server.run(hub.room(table, None, refresh=True))
            deal = room.table.point.deal
            while room.table.point.deal == deal:
                move = room.table.match.view(room.table.turn).legal_moves[0]
                self.server.run(hub.change(room, partial(play.entry_for, move=move)))
            for place in self.places:
                place.is_locked &= place.table != table
            return True

    def unite(self, kept, other, answer):
        own = [
            {p.table: p for p in self.places if p.player is each and not p.guest_of}
            for each in (kept, other)
        ]
        pairs = [(own[0][table], own[1][table]) for table in own[0].keys() & own[1].keys()]
        if any(self.tables[a.table] and a.is_seated and b.is_seated for a, b in pairs):
            assert refused(answer) == (409, "both-playing")
            return False
        ok(answer, 204)
        for first, second in pairs:
            self.places.remove(second if first.is_seated else first)
        for place in self.places:
            place.player = kept if place.player is other else place.player
        self.players = {d: kept if p is other else p for d, p in self.players.items()}
        kept.name = kept.name or other.name
        return True

    def merge(self):
        one, two = self.device(), self.device()
        kept, other = self.players[one], self.players[two]
        if kept is not other and self.unite(kept, other, one.merge(two)):
            for place in self.places:
                place.guest_of = one if place.guest_of is two else place.guest_of
            self.void([two])
            return True

    def give_name(self):
        device = self.device()
        self.players[device].name = self.rng.choice(NAMES)
        device.do("player/name", name=self.players[device].name)
        return True

    def vouch(self):
        """The newcomer tries to answer first."""
        by_id = {device.profile["id"]: player for device, player in self.players.items()}
        for device, newcomer in self.players.items():
            asked = {each["id"]: each for each in self.owner.profile["questions"]}
            for question in (asked[c["id"]] for c in device.profile["claims"] if c["id"] in asked):
                route, namesake = (
                    f"player/questions/{question['id']}",
                    question["namesakes"][0]["id"],
                )
                device.do(route, is_same=True, namesake=namesake)
                self.check()
                known = by_id[namesake]
                assert known.name == newcomer.name
                theirs = [p for p in self.places if p.player is known and not p.guest_of]
                if not self.unite(
                    known, newcomer, self.owner.post(route, is_same=True, namesake=namesake)
                ):
                    return False
                for place in theirs:
                    place.is_locked = place.is_seated and self.tables[place.table]
                return True

    def delete(self):
        if len({*self.players.values()}) > 2:
            (device := self.device()).do("player/deletion")
            player = self.players[device]
            self.void([each for each in self.players if self.players[each] is player])
            self.places = [place for place in self.places if place.player is not player]
            for table in [*self.tables]:
                if self.server.http.get(f"api/tables/{table}").status_code == 404:
                    assert not any(p.table == table and p.is_seated for p in self.places)
                    self.places = [place for place in self.places if place.table != table]
                    del self.tables[table]
            return True

    def check(self):
        for device in self.dead_keys[-3:]:
            route = self.rng.choice(["player", *(f"tables/{table}" for table in self.tables)])
            assert refused(device.get(route)) == (401, "signed-out")
        for seat in self.dead_tokens[-2:]:
            assert seat.get().status_code in (401, 404)
        ids = {(device.profile["id"], player) for device, player in self.players.items()}
        assert len(ids) == len(dict(ids)) == len({*self.players.values()})
        for table in self.tables:
            self.check_table(table)

    def check_table(self, table):
        everyone = [place.person for place in self.places if place.table == table]
        state = ok(self.server.http.get(f"api/tables/{table}"))
        listed = {each["person"] for each in state["seats"] + state["latecomers"]} - {None}
        assert (listed, state["view"] and state["view"]["hand"]) in (
            ({*everyone}, []),
            ({*everyone}, None),
        )
        for device in self.players:
            granted = {place.person: place for place in self.granted(device, table)}
            for person in {*granted, self.rng.choice([*everyone, 1])}:
                seat = Seat(self.server, table, person=person, key=device.key)
                if place := granted.get(person):
                    is_open = place.is_seated and self.tables[table] and not place.is_locked
                    assert bool((seat.state["view"] or {}).get("hand")) == is_open
                else:
                    assert {seat.get().status_code, seat.post("name", name="Eve").status_code} == {
                        401
                    }


WEIGHTS = {
    "arrive": 4,
    "sign_in": 2,
    "sign_out": 1,
    "open_table": 2,
    "join": 6,
    "start": 1,
    "leave": 1,
}
WEIGHTS |= {"next_deal": 1, "merge": 1, "give_name": 4, "vouch": 3, "delete": 1}


@pytest.mark.parametrize(
    ("database", "seed"), [("sqlite", 0), ("postgresql", 1)], indirect=["database"]
)
def test_no_device_gets_more_or_less_than_it_was_granted(server, seed):
    server.freeze_bots()
    world, taken = World(server, random.Random(seed)), Counter()
    world.arrive()
    for step in world.rng.choices([*WEIGHTS], [*WEIGHTS.values()], k=STEPS):
        if getattr(world, step)():
            taken[step] += 1
            world.check()
    assert taken.keys() == WEIGHTS.keys()
