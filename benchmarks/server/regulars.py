"""What players and groups do while `kills` kills their server, and what must be stored of it.

Nobody has a page open. Each request is repeated until it is answered, and the answer is noted.
"""

import json
import queue
import secrets
from collections import Counter

import sqlalchemy as sql

from kartentisch.server.storage import schema
from kartentisch.server.tokens import key_digest
from tests.support.group import PLAN, TERMS, said
from tests.support.server import ok

# A kill can be aimed at each of these requests. A visit makes them in this order.
AIMS = ("sign-in", "sign-out", "pad", "last card in a group", "last card of the day", "deletion")
GAME, DEALS, PEOPLE = "kalter-schlag", 2, 10
# No moment of the database may have such a row, since each is half of a change.
HALF_DONE = {
    "a finished table's match is unfinished": """
        SELECT * FROM group_tables JOIN group_matches USING (group_id, number)
        JOIN results USING (table_id) WHERE kind = 'online' AND NOT is_finished""",
    "a finished duplicate deal has no next one": """
        SELECT * FROM group_tables own JOIN group_matches USING (group_id, number)
        JOIN results USING (table_id) WHERE kind = 'duplicate' AND deal < deals AND NOT EXISTS (
            SELECT * FROM group_tables next
            WHERE group_id = own.group_id AND number = own.number AND deal = own.deal + 1)
    """,
    "a match has scores unless it is finished, or none although it is": """
        SELECT * FROM group_matches own WHERE is_finished != EXISTS (
            SELECT * FROM group_scores WHERE group_id = own.group_id AND number = own.number)""",
    "a finished daily deal has no review, and none is due": """
        SELECT * FROM daily_deals JOIN results USING (table_id)
        WHERE cost IS NULL AND table_id NOT IN (SELECT table_id FROM outbox)""",
    "a daily deal has no seat": """
        SELECT * FROM daily_deals WHERE table_id NOT IN (SELECT table_id FROM seats)""",
    "a deleted player's name is in a group": """
        SELECT * FROM members WHERE player IS NULL AND name != ''""",
    "a player has no device": "SELECT * FROM players WHERE id NOT IN (SELECT player FROM devices)",
}


def check_nothing_half_done(connection):
    for fault, query in HALF_DONE.items():
        assert not connection.execute(sql.text(query)).first(), fault


class Regulars:
    """Each visit is an evening with a pad, a daily deal, a sign-in, a sign-out and a deletion."""

    def __init__(self, club):
        self.club = club
        self.done, self.aim, self.sighted = Counter(), None, queue.Queue()
        self.keys, self.void_tables = set(), set()
        self.pads, self.daily_tables, self.scores = {}, set(), 0

    def wait_for(self, aim):
        """Return the server's index once such a request is about to be sent to it."""
        self.aim = aim
        return self.sighted.get(timeout=300)

    def post(self, device, path, aim=None, **body):
        server = self.done.total() % len(self.club.apis)
        if aim and aim == self.aim:
            self.aim = None
            self.sighted.put(server)
        return self.club.post(f"api/{path}", f"Device {device}", server, **body)

    def confirm(self, what, answer, status=200):
        self.done[what] += 1
        return ok(answer, status)

    def get(self, device, path):
        headers = {"authorization": f"Device {device}"}
        return ok(
            self.club.patiently(lambda: self.club.apis[0].http.get(f"api/{path}", headers=headers))
        )

    def arrive(self):
        key = secrets.token_hex(24)
        self.confirm("players", self.post(key, "player", label="Phone"))
        self.keys.add(key)
        return key

    def play(self, table, devices, aim):
        """The devices are in the order of their seats."""
        while (turn := self.get(devices[0], f"tables/{table}")["turn"]) is not None:
            state = self.get(devices[turn], f"tables/{table}") if turn < len(devices) else {}
            if state.get("legal_moves"):
                move = {"move": state["legal_moves"][0], "version": state["version"]}
                is_last = (
                    len(state["view"]["hand"]) == 1
                    and state["view"]["hand_sizes"][: len(devices)].count(1) == 1
                )
                answer = self.post(devices[turn], f"tables/{table}/moves", is_last and aim, **move)
                if answer.status_code != 409:  # Another table's end may have released the cards.
                    ok(answer)
        self.done["ends of matches"] += 1

    def hold_evening(self, people, number):
        founded = self.post(people[0], "groups", **TERMS, name="Club", own_name="Ada")
        path = f"groups/{self.confirm('groups', founded, 201)['id']}"
        code = self.get(people[0], path)["invitation"]
        for index, key in enumerate(people[1:]):
            self.confirm(
                "joins", self.post(key, f"{path}/join", code=code, name=f"Zoë {index}"), 204
            )
        plan = PLAN | {"deals": DEALS, "real_tables": 1, "is_duplicate": number % 2 == 0}
        wanted = {"present": [*range(PEOPLE)], "deals": DEALS, "real_tables": 1}
        tables = ok(self.post(people[0], f"{path}/draw", **wanted))
        begun = self.post(people[0], f"{path}/evenings/1", **plan | wanted, tables=tables)
        self.confirm("evenings", begun, 204)
        for index in range(len(self.get(people[0], path)["tables"])):
            while (table := self.get(people[0], path)["tables"][index])["state"] == "running":
                devices = [people[seat["member"]] for seat in table["seats"]]
                if table["pad"]:
                    self.write(
                        devices[0],
                        table["pad"],
                        self.get(devices[0], f"pads/{table['pad']}")["sheet"],
                    )
                else:
                    self.play(table["table_id"], devices, "last card in a group")
        self.scores += PEOPLE

    def write(self, device, pad, base):
        sheet = base | {"deals": [*base["deals"], said(len(base["deals"]))]}
        answer = self.confirm(
            "pads' deals", self.post(device, f"pads/{pad}", "pad", base=base, sheet=sheet)
        )
        assert (answer["pad"]["sheet"], answer["clashes"]) == (sheet, [])
        self.pads[pad] = sheet["deals"]

    def change_devices(self, key):
        """The player goes on with a new device, and signs the old one out."""
        code, new = ok(self.post(key, "player/links"))["code"], secrets.token_hex(24)
        signing_in = self.post(
            new, "player/sign-in", "sign-in", code=code, new_key=new, label="Laptop"
        )
        self.confirm("sign-ins", signing_in)
        old = self.get(key, "player")["device"]
        self.confirm("sign-outs", self.post(new, f"player/devices/{old}/sign-out", "sign-out"), 204)
        self.keys ^= {key, new}
        return new

    def play_daily_deal(self, key):
        ok(self.post(key, "player/name", name=f"Zoë {key[:8]}"), 204)
        table = self.confirm("daily deals", self.post(key, f"daily/games/{GAME}"))["id"]
        self.play(table, [key], "last card of the day")
        return table

    def visit(self, number):
        people = [self.arrive() for _ in range(PEOPLE)]
        people[1] = self.change_devices(people[1])
        self.hold_evening(people, number)
        self.daily_tables.add(self.play_daily_deal(people[0]))
        sheet = {"game": GAME, "players": [*"ABCD"], "first_dealer": 0, "rules": {}, "deals": []}
        self.write(people[0], secrets.token_hex(12), sheet)
        self.void_tables.add(self.play_daily_deal(leaver := people[1]))
        # If the first answer is lost, the repeat finds the key void.
        assert self.post(leaver, "player/deletion", "deletion").status_code in (204, 401)
        self.keys.remove(leaver)
        self.done["deletions"] += 1

    def check(self, connection):
        """All that was confirmed is there once, and nothing else."""

        def column(*wanted):
            return Counter(connection.execute(sql.select(*wanted)).scalars())

        assert column(schema.devices.c.key) == Counter(map(key_digest, self.keys))
        assert column(schema.players.c.id).total() == len(self.keys)
        assert column(schema.daily_deals.c.table_id) == Counter(self.daily_tables)
        assert not self.void_tables & {*column(schema.entries.c.table_id)}
        assert column(schema.group_scores.c.member).total() == self.scores
        assert column(schema.members.c.name)[""] == self.done["deletions"]
        pads = connection.execute(sql.select(schema.pads.c.id, schema.pads.c.sheet)).all()
        assert {pad: json.loads(sheet)["deals"] for pad, sheet in pads} == self.pads
