"""Feed the parsers and the API with nonsense: python -m benchmarks.server.fuzz [INPUTS [REQUESTS]]

Whatever comes, a parser accepts it or raises its own error, and the server never answers 5xx.
Hypothesis and schemathesis invent the pieces; the parsers get them spliced into real input.
"""

import io
import json
import random
import secrets
import sys
import tempfile
from collections import Counter

import hypothesis
import schemathesis
from hypothesis import strategies as st

import kartentisch as kt
from kartentisch.bots.protocol import answer_requests
from kartentisch.coach.puzzles import shipped_puzzles
from kartentisch.core.errors import BadInput
from kartentisch.match import files
from tests.support.group import PLAN, TERMS, found, said
from tests.support.player import Device
from tests.support.positions import GAMES, as_seen_by, finished, positions
from tests.support.program import serving
from tests.support.server import Api, ok

ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(st.characters(exclude_categories=())),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
SIGNS = [*"0123456789XSDRTJQKACH@-+! ,♣♥٣²\n", "10", "X12", "kontra", "@99", "\ud800", "9" * 30]
SIGNS += ["?", " +? ", " stuck"]


def examples(strategy, count, use):
    settings = {
        "database": None,
        "deadline": None,
        "suppress_health_check": list(hypothesis.HealthCheck),
    }

    @hypothesis.settings(max_examples=count, derandomize=True, phases=["generate"], **settings)
    @hypothesis.given(strategy)
    def run(value):
        use(value)

    run()


def mangled(value, junk, rng):
    """With one part, anywhere, changed."""
    if isinstance(value, dict | list) and value and rng.random() < 0.9:
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        changed = value.copy()
        changed[key] = mangled(value[key], junk, rng)
        if rng.random() < 0.05:
            del changed[key]
        return changed
    if isinstance(value, str) and rng.random() < 0.85:
        at = rng.randint(0, len(value))
        return (
            value[:at]
            + "".join(rng.choices(SIGNS, k=rng.randint(0, 3)))
            + value[at + rng.randint(0, 3) :]
        )
    return rng.choice(junk) if rng.random() < 0.7 else rng.randint(-2, 6)


def engines_answer(match, junk, rng):
    """Send `kartentisch engine` one damaged request, and return the kind of its reaction."""
    request = {"type": "choose", "table": "a", "view": match.view(match.turn).to_json()}
    line, written = json.dumps(mangled(request, junk, rng)).encode(), io.BytesIO()
    try:
        answer_requests(lambda: kt.bot("random", 0), io.BytesIO(line), written)
    except BadInput as error:
        return error.code
    return next(iter(json.loads(written.getvalue() or '{"ignored": 1}')))


def fuzz_parsers(count):
    """Most inputs are moves, and the rest records and requests. Count each outcome."""
    rng, junk, outcomes = random.Random(0), [], Counter()
    examples(ANY_JSON, min(2000, count // 20), junk.append)
    matches = [match.copy() for game in GAMES for match in positions(game, 4, 0)]
    first_deals = [match for match in matches if match.view(None).deal == 1]
    records = [match.record() for match in first_deals]
    for number in range(count):
        try:
            if number % 16 == 1:
                match = rng.choice(first_deals)
                record = mangled(as_seen_by(match, match.turn), junk, rng)
                # The damage may have taken a player out of the record, and with them that seat.
                players = record.get("players") if isinstance(record, dict) else None
                seat = match.turn if players == list(match.players) else 0
                view = kt.View.from_record(record, seat)
                assert kt.View.from_json(view.to_json()) == view
            elif number % 16 == 2:
                outcomes[engines_answer(rng.choice(matches), junk, rng)] += 1
            elif number % 4:
                match = rng.choice(matches)
                match.play(mangled(str(rng.choice(match.legal_moves())), junk, rng))
                match.undo()
            else:
                data = bytearray(json.dumps(mangled(rng.choice(records), junk, rng)).encode())
                if number % 20 == 0:
                    data[rng.randrange(len(data))] = rng.randrange(256)
                kt.Match.from_record(files.read_bytes(bytes(data)))
            outcomes["accepted"] += 1
        except (kt.IllegalMove, kt.BadRecord) as error:
            outcomes[error.code] += 1
    return outcomes


class Requests:
    """Sends each body as invented, and again blended with one that makes sense."""

    def __init__(self, api):
        self.api, self.rng, self.statuses, self.junk = api, random.Random(0), Counter(), []
        self.seats, self.members, self.device = [], [], None
        examples(ANY_JSON, 100, self.junk.append)
        record = finished(GAMES[0]).record()
        record["deals"] = record["deals"][:1]
        self.sensible = {"game": GAMES[0], "seats": 4, "name": "Eve", "record": record, "deal": 1}
        self.sensible |= {"seat": 1, "person": 2, "first_dealer": 0, "move": "JC"}
        self.sensible["puzzle"] = next(iter(shipped_puzzles(GAMES[0])))

    def at_a_table(self, path, afresh):
        """Return the headers, the path and the sensible values for somebody with a seat."""
        api, rng = self.api, self.rng
        if afresh or not self.seats:
            self.seats = api.table(rng.choice(GAMES), people=3, start=rng.choice([None, "random"]))
        seat = rng.choice(self.seats)
        known = {"version": seat.spectator().state["version"]}
        path = path.replace("{game}", rng.choice([*GAMES, "%00"]))
        if path.startswith(("/api/player", "/api/daily", "/api/practice", "/api/pads")):
            return self.as_a_device(path, known)
        return seat.headers, path.replace("{id}", seat.id), known

    def as_a_device(self, path, known):
        """Return the same for one of a player's devices."""
        if not (self.device and self.device.get("player").is_success):
            self.device = Device(self.api, "Eve")
        needs_two = "merge" in path or "devices" in path
        other, seat = self.device.second_device() if needs_two else self.device, self.seats[-1]
        if needs_two:  # Otherwise the devices would pile up, and the first would be signed out.
            self.device, other = other, self.device
        sheet = {
            "game": GAMES[0],
            "players": [*"ABCD"],
            "first_dealer": 0,
            "rules": {},
            "deals": [said(0)],
        }
        row = {"id": seat.id, "table_id": seat.id, "game": GAMES[0], "at": 1, "number": 1}
        puzzle = next(iter(shipped_puzzles(GAMES[0]).values()))
        tried = {
            "theme": puzzle.theme,
            "record": puzzle.record,
            "due_at": 0,
            "streak": 0,
            "tries": 0,
        }
        known |= {
            "code": self.device.link(),
            "new_key": secrets.token_hex(24),
            "other_key": other.key,
            "label": "Phone",
            "base": None,
            "sheet": sheet,
            "tables": [{"id": seat.id, "tokens": [seat.token]}],
            "matches": [row | {"against": "", "won": True}],
            "reviewed_deals": [row | {"cost": 1, "themes": [["lead", 1]]}],
            "puzzles": [row | tried | {"own": True}],
            "pads": [{"id": seat.id, "begun_at": 0, "sheet": sheet}],
        }
        wanted = self.rng.choice([other.profile["device"], "0" * 24, f"{seat.id}-1", "%00"])
        return self.device.headers, path.replace("{id}", wanted), known

    def in_a_group(self, path, afresh):
        """Return the same for a member, on an evening with a pad and two online tables."""
        rng = self.rng
        if afresh or not self.members or not self.members[0].get().is_success:
            self.members = found(self.api, 9, game=rng.choice(GAMES))
            self.members[0].begin(real_tables=1, is_duplicate=rng.random() < 0.5)
        organiser = self.members[0]
        member = organiser if rng.random() < 0.8 else rng.choice(self.members)
        known = TERMS | PLAN | {"own_name": "Eve", "round": 2, "present": [0, 1, 2, 3]}
        known["code"] = organiser.page["invitation"]
        number = rng.choice([1, 1, 1, 2, 0, 4, -1, 10**30])
        return member.player.headers, path.format(id=member.group_id, number=number), known

    def send(self, case):
        prepare = self.in_a_group if case.path.startswith("/api/groups") else self.at_a_table
        headers, path, known = prepare(case.path, afresh=self.statuses.total() % 50 < 2)
        bodies = [case.body if isinstance(case.body, dict | list | str | int) else None] * 2
        if isinstance(case.body, dict):
            blend = {
                key: (self.sensible | known).get(key, value) for key, value in case.body.items()
            }
            bodies[1] = mangled(blend, self.junk, self.rng) if self.rng.random() < 0.7 else blend
        for body in bodies:
            sent = {"content": json.dumps(body), "params": case.query}
            sent["headers"] = headers | {"content-type": "application/json"}
            answer = self.api.http.request(case.method, path, **sent)
            assert answer.status_code < 500, (case.method, path, body)
            self.statuses[answer.status_code] += 1


def fuzz_api(api, count):
    """Send at least so many requests, to every route, and count the answers by their status."""
    schema = schemathesis.openapi.from_dict(ok(api.http.get("openapi.json")))
    operations = [result.ok() for result in schema.get_all_operations()]
    operations = [each for each in operations if not each.path.endswith(("/hint", "/reviews"))]
    requests, wanted = Requests(api), operations
    while requests.statuses.total() < count:
        for operation in wanted:
            for mode in schemathesis.GenerationMode:
                share = max(2, min(300, count // len(operations) // 4))
                try:
                    examples(operation.as_strategy(generation_mode=mode), share, requests.send)
                except (hypothesis.errors.Unsatisfiable, schemathesis.core.control.SkipTest):
                    continue  # Nothing can be wrong with a request that has no parts.
        wanted = [each for each in operations if each.method.lower() == "post"]
    return requests.statuses


def main(inputs=1_000_000, requests=50_000):
    print("parsers:", dict(fuzz_parsers(inputs)), flush=True)
    with tempfile.TemporaryDirectory() as folder, serving("--data", folder) as (_, url):
        print("requests, by status:", dict(fuzz_api(Api(url), requests)))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
