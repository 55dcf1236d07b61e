"""A group, as its members' browsers would use it."""

from tests.support.player import Device
from tests.support.server import ok

PEOPLE = ["Ada", "Ben", "Cem", "Dora", "Emil", "Fay", "Gus", "Hana", "Ivo", "Jo", "Kai", "Lu"]
TERMS = {"game": "kalter-schlag", "seats": 4, "rules": {}, "bots": "casual"}
PLAN = {"rounds": 2, "deals": 1, "real_tables": 0, "is_duplicate": False}


class Member:
    """Whoever has this key, whether or not they belong to the group."""

    def __init__(self, player, group_id):
        self.player, self.group_id = player, group_id

    def at(self, api):
        return Member(self.player.at(api), self.group_id)

    def get(self, route=""):
        return self.player.get(f"groups/{self.group_id}/{route}".rstrip("/"))

    def post(self, route, /, **body):
        return self.player.post(f"groups/{self.group_id}/{route}", **body)

    def do(self, route, /, **body):
        ok(self.post(route, **body), 204)

    @property
    def page(self):
        return ok(self.get())

    def season(self, number=1):
        """Return each member's score and number of matches."""
        places = ok(self.get(f"seasons/{number}"))["places"]
        return {each["member"]: (each["score"], each["matches"]) for each in places}

    def stranger(self):
        return Member(Device(self.player.api), self.group_id)

    def invite(self, name):
        (guest := self.stranger()).do("join", code=self.page["invitation"], name=name)
        return guest

    def drawn(self, **plan):
        """Return a new evening's plan with a draw, by default of all members."""
        everyone = [each["id"] for each in self.page["members"] if each["status"] == "member"]
        plan = PLAN | {"present": everyone} | plan
        wanted = {name: plan[name] for name in ("present", "deals", "real_tables")}
        return plan if "tables" in plan else plan | {"tables": ok(self.post("draw", **wanted))}

    def begin(self, number=1, **plan):
        """Begin an evening, and return its first tables."""
        self.do(f"evenings/{number}", **self.drawn(**plan))
        return self.page["tables"]

    def drawn_round(self, real_tables=0):
        """Return the request that begins the next round, with a draw of those who are playing."""
        evening = (page := self.page)["evening"]
        present = [each["id"] for each in page["members"] if each["is_playing"]]
        plan = self.drawn(present=present, deals=evening["deals"], real_tables=real_tables)
        return {"round": evening["round"] + 1, "real_tables": real_tables, "tables": plan["tables"]}

    def next_round(self, real_tables=0, **more):
        number = self.page["evening"]["number"]
        self.do(f"evenings/{number}/rounds", **self.drawn_round(real_tables), **more)
        return self.page["tables"]

    def sit(self, table=None):
        route = f"matches/{table['number']}/seats" if table else "seats"
        return self.player.seat_at(ok(self.post(route))["id"])

    def pad(self, table):
        return ok(self.player.get(f"pads/{table['pad']}"))

    def write(self, table, deals, base=(), length=None):
        """Send the deals of a phone that last had those of `base` from the server."""
        sheet = self.pad(table)["sheet"]
        changed = sheet | {
            "deals": deals,
            "rules": sheet["rules"] | ({"deals": length} if length else {}),
        }
        return self.player.post(
            f"pads/{table['pad']}", base=sheet | {"deals": [*base]}, sheet=changed
        )


def found(api, people=1, **terms):
    """Return a new group's members by their ids. The first is its organiser."""
    player = Device(api)
    body = TERMS | {"name": "Sunday", "own_name": PEOPLE[0]} | terms
    organiser = Member(player, ok(player.post("groups", **body), 201)["id"])
    return [organiser, *(organiser.invite(name) for name in PEOPLE[1:people])]


def real(*people):
    return {"people": [*people], "is_real": True}


def online(*people):
    return {"people": [*people], "is_real": False}


def seated(table):
    return [seat["member"] for seat in table["seats"]]


def play_out(seats, choose=lambda seat, moves: moves[0]):
    """Play a table to its end for these people, while bots play the rest. Return its last state."""
    by_seat, listening = {each.seat: each for each in seats}, seats[0].listen()
    with listening.socket:
        while True:
            state = listening.until(lambda state: state["is_over"] or state["turn"] in by_seat)
            if state["is_over"]:
                return state
            mover = by_seat[state["turn"]]
            if (own := mover.state)["version"] == state["version"]:
                move = choose(mover.seat, own["legal_moves"])
                ok(mover.post("moves", move=move, version=own["version"]))


def play_table(members, table, **options):
    """Play the table's present match, or its present duplicate deal."""
    return play_out([members[each].sit(table) for each in seated(table)], **options)


def said(who, most=50):
    """Return a pad's entry in which that seat gets so many points."""
    return {"who": [who], "most": most, "without_trick": 0, "calls": 0}
