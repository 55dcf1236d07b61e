"""Give players devices and seats, and make rows of groups' members, evenings and pads."""

import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import sqlalchemy as sql
from alembic import op

from kartentisch.coach.pad import add_up
from kartentisch.core.errors import BadInput
from kartentisch.games import load_game
from kartentisch.match.players import appearance
from kartentisch.server.storage.migrations import tables_0006 as new
from kartentisch.server.tokens import new_id

revision = "0006"
down_revision = "0005"

Row = dict[str, Any]
Rows = dict[str, list[Row]]
_REBUILT = (
    *("results", "players", "daily_deals", "reviewed_deals", "puzzles"),
    *("groups", "group_matches", "group_tables", "group_scores"),
    *("player_matches", "reviewed_matches", "group_players"),
)
_NO_TOKENS = 32  # A match that was taken off the list has only the cipher's nonce left.


def upgrade() -> None:
    """Read the old tables, drop them, and fill the new ones. The logs stay as they are."""
    connection, old = op.get_bind(), {}
    for name in _REBUILT:
        table = sql.Table(name, sql.MetaData(), autoload_with=connection)
        old[name] = [dict(row) for row in connection.execute(table.select()).mappings()]
        table.drop(connection)
    games = {row.id: row.game for row in connection.execute(sql.text("SELECT * FROM tables"))}
    rows: Rows = defaultdict(list)
    alive = _players(old, rows)
    for group in old["groups"]:
        try:
            _group(json.loads(group["state"]), old, rows, alive)
        except (ValueError, LookupError, TypeError):
            message = f"the group {group['id']} is damaged; mend or delete its row in groups first"
            raise BadInput("bad-database", message) from None
    _seats(connection, old, rows, alive, games)
    _results(old, rows, alive, games)
    _practice(connection, old, rows, alive)

    op.execute("DELETE FROM reviews")  # They are a cache, and another judge has made them.
    op.create_index("ix_days_ends_at", "days", ["ends_at"])
    for table in new.metadata.sorted_tables:
        if table is not new.tables:
            table.create(connection)
        if filling := [_complete(table, row) for row in rows[table.name]]:
            connection.execute(table.insert(), filling)


def _complete(table: sql.Table, row: Row) -> Row:
    """Return the table's columns of the row. A missing flag is off, and any other value null."""
    return {
        c.name: row.get(c.name, False if c.server_default is not None else None) for c in table.c
    }


def _players(old: Rows, rows: Rows) -> set[str]:
    """The key that a player's devices shared was their link too. Return who is not deleted."""
    for player in old["players"]:
        if player["name"] is None:
            rows["void_keys"].append(player)
            continue
        rows["players"].append(player | {"name_key": appearance(player["name"]).casefold()})
        own = {"player": player["id"], "key": player["key"], "code": player["key"]}
        rows["devices"].append(
            own | {"id": new_id(), "label": "", "seen_at": player["at"], "is_shared_key": True}
        )
        rows["sign_in_links"].append(own)
    return {player["id"] for player in rows["players"]}


def _group(group: Row, old: Rows, rows: Rows, alive: set[str]) -> None:
    own, latest = {"group_id": group["id"]}, group.get("evening")
    matches = [
        {"table": 0, "members": [], "deals": 0, "entries": [], "secret": ""}
        | json.loads(row["details"])
        | row
        for row in old["group_matches"]
        if row["group_id"] == group["id"]
    ]
    matches.sort(key=lambda match: match["number"])
    rows["groups"].append(
        group
        | {
            "version": 1,
            "terms": json.dumps(group["terms"]),
            "is_guarded": any(member["status"] == "removed" for member in group["members"]),
            "earlier_matches": sum(match["season"] < group["season"] for match in matches),
        }
    )
    rows["members"] += _members(group, alive)
    evenings: dict[int, Row] = {}
    rounds: dict[tuple[int, int], Row] = {}
    for match in matches:
        _match(match, group, rows)
        if number := match["evening"]:
            # Only the latest evening was stored. The others are as their last matches show them.
            known = {"number": number, "rounds": match["round"], "real_tables": 0, "is_over": True}
            evenings[number] = match | known | {"is_duplicate": match["kind"] == "duplicate"}
            round_ = rounds.setdefault(
                (number, match["round"]),
                own | {"evening": number, "number": match["round"], "secret": ""},
            )
            round_["secret"] = round_["secret"] or match["secret"]
    evenings |= {latest["number"]: latest | own} if latest else {}
    rows["evenings"] += [each | {"terms": json.dumps(each["terms"])} for each in evenings.values()]
    rows["rounds"] += rounds.values()
    for name in ("group_tables", "group_scores"):
        rows[name] += [row for row in old[name] if row["group_id"] == group["id"]]


def _members(group: Row, alive: set[str]) -> list[Row]:
    """A deletion could miss a membership, which then loses its name and its role here."""
    present = group["evening"]["present"] if group.get("evening") else []
    deleted = {
        "name": "",
        "player": None,
        "status": "left",
        "is_organiser": False,
        "is_playing": False,
    }
    members = [
        member
        | {"group_id": group["id"], "is_playing": member["id"] in present}
        | (deleted if member["player"] and member["player"] not in alive else {})
        for member in group["members"]
    ]
    with_phone = [each for each in members if each["player"] and each["status"] == "member"]
    if with_phone and not any(each["is_organiser"] for each in with_phone):
        with_phone[0]["is_organiser"] = True
    return members


def _match(match: Row, group: Row, rows: Rows) -> None:
    terms, people = match["terms"], match["members"]
    played, penalties = 0, (0,) * len(people)
    if match["kind"] == "pad":
        totals = add_up(load_game(terms["game"]), terms["rules"], len(people), match["entries"])
        played, penalties = totals.deals, totals.penalties
        sheet = {
            "game": terms["game"],
            "players": [""] * len(people),
            "first_dealer": 0,
            "rules": terms["rules"],
        }
        pad = {"id": f"{group['id']}-{match['number']}", "version": 1, "begun_at": 0}
        rows["pads"].append(
            match | pad | {"sheet": json.dumps(sheet | {"deals": match["entries"]})}
        )
    drawn_in = {"evening": match["evening"] or None, "round": match["round"] or None}
    details = {"table_number": match["table"], "terms": json.dumps(terms), "played": played}
    rows["group_matches"].append(match | drawn_in | details)
    for seat, (member, penalty) in enumerate(zip(people, penalties, strict=True)):
        rows["group_seats"].append(match | {"seat": seat, "member": member, "penalty": penalty})


def _seating_entries(connection: sql.Connection, table_id: str) -> Iterator[tuple[int, Row]]:
    """Yield the entries that can change who is at the table."""
    query = sql.text(
        "SELECT version, entry FROM entries WHERE table_id = :id"
        " AND (entry NOT LIKE :move OR entry LIKE :deals) ORDER BY version"
    )
    values = {"id": table_id, "move": '{"kind":"move"%', "deals": '%"cards"%'}
    for version, text in connection.execute(query, values).all():
        yield version, dict(json.loads(text))


def _people(connection: sql.Connection, table_id: str) -> dict[int, int | None]:  # noqa: C901
    """Return the ids of the people who are still at the table, each with their group's member."""
    people: dict[int, int | None] = {}
    seats: list[int | None] = []
    promised: dict[int, int] = {}
    for version, entry in _seating_entries(connection, table_id):
        kind, seat = entry.get("kind"), entry.get("seat")
        if kind in ("create", "setting"):
            seats += [None] * (entry["seats"] - len(seats))
            while len(seats) > entry["seats"]:
                del seats[max(index for index, each in enumerate(seats) if each not in people)]
        if kind == "join" or (kind == "create" and entry.get("name")):
            people[version] = entry.get("member")
            if seat is not None:
                seats[seat] = version
        elif kind == "removal":
            people.pop(entry["person"], None)
        elif kind == "admission":
            promised[entry["seat"]] = entry["person"]
        elif kind == "takeover" and not entry["bot"]:
            promised.pop(entry["seat"], None)
        elif kind == "move":
            for index, person in promised.items():
                if person in people:
                    people.pop(seats[index] or 0, None)
                    seats[index] = person
            promised.clear()
    return people


def _seats(
    connection: sql.Connection, old: Rows, rows: Rows, alive: set[str], games: dict[str, str]
) -> None:
    """A group's seat is its member's. Any other is the player's who had it open last."""
    players = {
        (m["group_id"], m["id"]): m["player"] for m in rows["members"] if m["status"] == "member"
    }
    groups = {row["table_id"]: row["group_id"] for row in rows["group_tables"]}
    claimed: dict[str, dict[int, Row]] = defaultdict(dict)
    for match in sorted(old["player_matches"], key=lambda each: each["at"]):
        if match["person"] and match["player"] in alive:
            claimed[match["table_id"]][match["person"]] = match
    for table_id in (claimed.keys() | groups.keys()) & games.keys():
        taken = set()
        try:
            people = _people(connection, table_id)
        except (ValueError, LookupError, TypeError):
            people = dict.fromkeys(claimed[table_id])  # The operator may yet mend the damaged log.
        for person, member in people.items():
            match = claimed[table_id].get(person, {})
            in_group = table_id in groups
            player = players.get((groups[table_id], member)) if in_group else match.get("player")
            if player and player not in taken:
                taken.add(player)
                seat = {"table_id": table_id, "person": person, "player": player}
                rows["seats"].append(
                    seat | {"is_hidden": len(match.get("tokens") or "") == _NO_TOKENS}
                )


def _results(old: Rows, rows: Rows, alive: set[str], games: dict[str, str]) -> None:
    """A result that a browser reported, or that a second player claimed, becomes imported."""
    matches = [match for match in old["player_matches"] if match["player"] in alive]
    games = {match["table_id"]: match["game"] for match in matches} | games
    owners = {(m["table_id"], m["person"]): m["player"] for m in matches if m["person"]}
    bound = {(seat["table_id"], seat["person"]): seat["player"] for seat in rows["seats"]}
    results = {}
    for result in old["results"]:
        place = result["table_id"], result["person"]
        player = (bound.get(place) if result["member"] is None else None) or owners.get(place)
        results[place] = result | {"game": games.get(place[0], ""), "player": player}
        rows["results"].append(results[place])
    for match in matches:
        stored = match["person"] and results.get((match["table_id"], match["person"]))
        if stored and stored["against"] is not None:
            if stored["player"] != match["player"]:
                rows["imported_results"].append(stored | {"player": match["player"]})
        elif match["reported_against"] is not None:
            reported = {"against": match["reported_against"], "won": bool(match["reported_won"])}
            rows["imported_results"].append(match | reported)


def _practice(connection: sql.Connection, old: Rows, rows: Rows, alive: set[str]) -> None:
    """Whatever a player's next visit would have had reviewed goes into the outbox."""
    for name in ("reviewed_deals", "puzzles"):
        rows[name] = [row for row in old[name] if row["player"] in alive]
    costs = {deal["table_id"]: deal["cost"] for deal in rows["reviewed_deals"]}
    time_of = sql.text("SELECT min(at), max(at), max(version) FROM entries WHERE table_id = :id")
    for deal in old["daily_deals"]:
        if deal["player"] in alive:
            begun_at = connection.execute(time_of, {"id": deal["table_id"]}).one()[0] or 0
            cost = costs.get(deal["table_id"]) if deal["cost"] is None else deal["cost"]
            rows["daily_deals"].append(deal | {"begun_at": begun_at, "cost": cost})
    urgent = {deal["table_id"] for deal in rows["daily_deals"] if deal["cost"] is None}
    seen = {(row["player"], row["table_id"]): row["version"] for row in old["reviewed_matches"]}
    due = {}
    for seat in rows["seats"]:
        table_id = seat["table_id"]
        _, at, version = connection.execute(time_of, {"id": table_id}).one()
        if version and seen.get((seat["player"], table_id), 0) < version:
            due[table_id] = {
                "table_id": table_id,
                "at": at,
                "is_urgent": table_id in urgent,
                "served": 0,
            }
    rows["outbox"] = [*due.values()]
