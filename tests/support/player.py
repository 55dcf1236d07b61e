"""A device and its player, from outside, as the page would act."""

import secrets
from datetime import timedelta

from kartentisch.server.daily import cards
from tests.support.server import PageSocket, Seat, ok, refused


class Device:
    """Without a `key`, this is a new player's first device."""

    def __init__(self, api, name=None, key=None, **more):
        self.api, self.key = api, key or secrets.token_hex(24)
        self.headers = {"authorization": f"Device {self.key}"}
        if not key:
            ok(self.post("player", label="Phone", **more))
        if name:
            self.do("player/name", name=name)

    def at(self, api):
        return Device(api, key=self.key)

    def get(self, route):
        return self.api.http.get(f"api/{route}", headers=self.headers)

    def post(self, route, /, **body):
        return self.api.http.post(f"api/{route}", json=body, headers=self.headers)

    def do(self, route, /, **body):
        ok(self.post(route, **body), 204)

    @property
    def profile(self):
        return ok(self.get("player"))

    @property
    def wins(self):
        return {
            each["against"]: (each["won"], each["played"]) for each in ok(self.get("player/wins"))
        }

    def matches(self, finished=False):
        return [
            each["id"] for each in ok(self.get(f"player/matches?finished={finished}"))["matches"]
        ]

    def link(self, to_keep=False):
        return ok(self.post("player/links", to_keep=to_keep))["code"]

    def second_device(self, label="Laptop"):
        return signed_in(self.api, self.link(), label)

    def merge(self, other):
        devices = [each["id"] for one in (self, other) for each in one.profile["devices"]]
        return self.post("player/merge", other_key=other.key, devices=devices)

    def watch(self, topic, **more):
        return PageSocket(self.api, self.key).watch(topic, **more)

    def table(self, game="kalter-schlag", seats=4, start="casual", name="Ada", **more):
        seat = self._seat(ok(self.post("tables", game=game, seats=seats, name=name, **more), 201))
        if start:
            ok(seat.post("start", bots=start))
        return seat

    def join(self, table, name, route="seats", **more):
        return self._seat(ok(self.post(f"tables/{table.id}/{route}", name=name, **more), 201))

    def _seat(self, ticket):
        return Seat(self.api, **ticket, key=self.key)

    def seat_at(self, table_id):
        state = ok(self.get(f"tables/{table_id}"))
        return Seat(self.api, table_id, state["seat"], person=state["person"], key=self.key)

    def claim(self, *seats):
        """Take programs' seats at one table over. They then act through this device."""
        people = [seat.person or seat.state["person"] for seat in seats]
        self.do("player/seats", tables=[{"id": seats[0].id, "tokens": [s.token for s in seats]}])
        for seat, person in zip(seats, people, strict=True):
            seat.key, seat.person = self.key, person

    def daily(self, game="kalter-schlag"):
        return ok(self.get(f"daily/games/{game}"))

    def sit_down(self, game="kalter-schlag"):
        return self.seat_at(ok(self.post(f"daily/games/{game}"))["id"])

    def play_deals(self, count=cards.DEALS, game="kalter-schlag"):
        """Finish the next daily deals, always with the first legal move, and return their seats."""
        seats = []
        for _ in range(count):
            seats.append(self.sit_down(game))
            finish(seats[-1])
        return seats


def signed_in(api, code, label="Laptop"):
    """Return a new browser that has followed the sign-in link."""
    device = Device(api, key=secrets.token_hex(24))
    body = {"code": code, "new_key": device.key, "label": label}
    assert ok(api.http.post("api/player/sign-in", json=body))["uses_new_key"]
    return device


def finish(seat):
    """Play a match against bots to its end, and return the last state."""
    listening = seat.listen()
    with listening.socket:
        while not (state := listening.until(_awaits_nobody_else))["is_over"]:
            answer = seat.post("moves", move=state["legal_moves"][0], version=state["version"])
            # A change of host may come in between, and then its state is on the way.
            assert answer.is_success or refused(answer) == (409, "stale")
    return state


def _awaits_nobody_else(state):
    return state["legal_moves"] or state["is_over"]


def next_morning(*servers, days=1):
    """Wind the clocks on to two o'clock on a later day, so that no test runs into midnight."""
    now = servers[0].settings.clock()
    morning = cards.end_of(cards.local_day(now) + timedelta(days - 1)) + 2 * 3600
    # Winding takes time, so all gaps are read first. Otherwise a later clock would lag behind.
    gaps = [morning - server.settings.clock() for server in servers]
    for server, gap in zip(servers, gaps, strict=True):
        server.wind_on(gap)
