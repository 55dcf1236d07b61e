"""Somebody with a player's key, from outside, as their browser would act."""

import secrets
from datetime import timedelta

from kartentisch.server.daily import cards
from tests.support.server import Seat, ok

PROGRESS = {"players": ["Ada"], "deal": 1, "outcome": "running"}


class Keyholder:
    def __init__(self, api, name=None, key=None):
        self.api, self.key = api, key or secrets.token_hex(24)
        self.headers = {"authorization": f"Bearer {self.key}"}
        if not key:
            ok(self.post("player", name=name))

    def at(self, api):
        return Keyholder(api, key=self.key)

    def get(self, route):
        return self.api.http.get(f"api/{route}", headers=self.headers)

    def post(self, route, /, **body):
        return self.api.http.post(f"api/{route}", json=body, headers=self.headers)

    def send(self, table_id, **change):
        return self.post("player", matches=[{"id": table_id, "at": 1} | change])

    def claim(self, *seats):
        ok(self.send(seats[0].id, gained=[seat.token for seat in seats], progress=PROGRESS))

    @property
    def tokens(self):
        return {match["id"]: match["tokens"] for match in ok(self.get("player"))["matches"]}

    @property
    def wins(self):
        return {each["against"]: (each["won"], each["played"]) for each in self.profile["wins"]}

    @property
    def profile(self):
        return ok(self.get("player"))

    def daily(self, game="kalter-schlag"):
        return ok(self.get(f"daily/games/{game}"))

    def sit_down(self, game="kalter-schlag"):
        return Seat(self.api, **ok(self.post(f"daily/games/{game}", name="Ada")))

    def play_deals(self, count=cards.DEALS, game="kalter-schlag"):
        """Finish the next daily deals, always with the first legal move, and return their seats."""
        seats = []
        for _ in range(count):
            seats.append(self.sit_down(game))
            finish(seats[-1])
        return seats


def finish(seat):
    """Play a match against bots to its end, and return the last state."""
    listening = seat.listen()
    with listening.socket:
        while not (state := listening.until(_awaits_nobody_else))["is_over"]:
            ok(seat.post("moves", move=state["legal_moves"][0], version=state["version"]))
    return state


def _awaits_nobody_else(state):
    return state["legal_moves"] or state["is_over"]


def next_morning(*servers, days=1):
    """Wind the clocks on to two o'clock on a later day, so that no test runs into midnight."""
    now = servers[0].settings.clock()
    morning = cards.end_of(cards.local_day(now) + timedelta(days - 1)) + 2 * 3600
    for server in servers:
        server.wind_on(morning - server.settings.clock())
