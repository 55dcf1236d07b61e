"""Reading changes nothing, and a group costs nothing while nothing happens."""

from datetime import date

import sqlalchemy as sql

from benchmarks.server.season import add_evenings
from tests.server.players.test_data import PAD, SHEET, write_pad
from tests.support.group import found, said
from tests.support.player import finish, next_morning
from tests.support.server import ok, on_sqlite


def test_every_get_route_answers_while_the_database_refuses_writes(server):
    next_morning(server)
    ada, *_ = found(server, 8)
    (device := ada.player).do("player/name", name="Ada")
    pad, _ = ada.begin(real_tables=1)
    ok(ada.write(pad, [said(0)]))
    write_pad(device, SHEET)
    device.play_deals(1)
    seat = device.table(rules={"limit": 100_000})
    seat.play_until(lambda state: state["view"]["deal"] == 2)
    finish(device.table(rules={"deals": 1}))
    engine, attempts = server.services.database.engine, []
    refuse = (
        "PRAGMA query_only=ON"
        if engine.name == "sqlite"
        else "SET default_transaction_read_only=on"
    )

    @sql.event.listens_for(engine, "checkout")
    def refuse_writes(connection, *_):
        connection.execute(refuse)
        connection.commit()

    sql.event.listen(engine, "handle_error", attempts.append)
    ids = {"tables": [seat.id], "groups": [ada.group_id], "pads": [PAD, pad["pad"]]}
    day = date.fromtimestamp(server.settings.clock())
    for path, methods in ok(server.http.get("openapi.json"))["paths"].items():
        for each in (
            ids.get(path.split("/")[-1 if path == "/healthz" else 2], [""])
            if "get" in methods
            else ()
        ):
            route = path.format(
                id=each, game="kalter-schlag", deal=1, number=1, principle="stay-under"
            )
            answer = server.http.get(f"{route}?seat=0&evening=1&day={day}", headers=device.headers)
            assert (answer.status_code, attempts) == (200, []), route
    watching = device.watch("group", subject=ada.group_id)
    assert watching.until(type="here")["members"] == [0]
    assert device.post("player/name", name="Ben").status_code == 503


@on_sqlite
def test_idle_members_cause_no_query_and_a_change_reaches_them_all(server):
    ada, *_ = members = found(server, 12)
    table, *_ = ada.begin(real_tables=3)
    pages = [each.player.watch("player").watch("group", subject=ada.group_id) for each in members]
    for page in pages:
        page.until(lambda here: len(here["members"]) == 12, "here")
    ada.do("members", name="Oma")  # This is written after all that connecting has queued.
    queries = []
    sql.event.listen(
        server.services.database.engine,
        "before_cursor_execute",
        lambda *call: queries.append(call[2]),
    )
    for _ in range(40):
        server.wind_on(15)
    assert queries == []
    ok(ada.write(table, [said(0)]))
    for member, page in zip(members, pages, strict=True):
        page.until(lambda _, member=member: member.page["places"], "changed")
    assert sum("FROM group_scores" in each for each in queries) < 12


@on_sqlite
def test_a_change_takes_no_more_steps_of_the_database_after_300_evenings_than_after_one(server):
    steps, counts = [], []

    @sql.event.listens_for(server.services.database.engine, "checkout")
    def count_steps(connection, *_):
        connection.set_progress_handler(lambda: steps.append(1), 1)

    for evenings in (1, 300):
        ada, *_ = found(server, 8)
        add_evenings(server, ada.group_id, evenings, matches=2)
        plan = ada.drawn(real_tables=1)  # The draw reads the season, and changes nothing.
        steps.clear()
        table, _ = ada.begin(evenings + 1, **plan)
        ok(ada.write(table, [said(0)]))
        ada.sit()
        assert ada.page["places"]
        assert ada.player.profile["groups"]
        counts.append(len(steps))
    assert counts[1] < 1.05 * counts[0]
