"""A player's matches and results are kept by the server, for whoever has the key."""

import pytest
from sqlalchemy import select

from kartentisch.server.players import service
from kartentisch.server.storage import admin, schema
from tests.support.player import PROGRESS, Device, finish
from tests.support.positions import last_deal, schlag
from tests.support.server import Seat, ok, play_on, refused

on_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
GONE = "0" * 24
REPORTED = {"game": "krass-kariert", "against": "skilled", "won": True}
AIDED = {"game": "kalter-schlag", "against": "casual", "won": 0, "played": 0, "aided": 1}


def one_deal(server, **more):
    return server.table(rules={"deals": 1}, **more)


def rows(server, table):
    return server.services.database.query_blocking(select(table))


def everything_stored(server):
    return str([rows(server, table) for table in schema.metadata.tables.values()])


def test_the_key_brings_name_and_seats_to_another_process_and_the_database_holds_neither(serve):
    one, other = serve(), serve()
    ada, (seat, friend) = Device(one, " Ada "), one.table(people=2, start=None)
    ada.claim(seat)
    assert (ada.at(other).profile["name"], ada.at(other).tokens) == ("Ada", {seat.id: [seat.token]})
    assert not any(secret in everything_stored(one) for secret in (ada.key, seat.token))

    stranger = Device(one)
    stranger.claim(Seat(one, seat.id, token="f" * 48))
    assert stranger.tokens == {}
    # A device that drops a token which it alone had takes no other away.
    ok(ada.send(seat.id, dropped=[friend.token]))
    assert ada.tokens == {seat.id: [seat.token]}
    ok(ada.send(seat.id, dropped=[seat.token]))
    ok(ada.send(seat.id, progress=PROGRESS))
    assert ada.tokens == {seat.id: []}


def test_a_result_counts_once_and_not_while_an_undo_has_reopened_it(server):
    ada, (seat,) = Device(server), one_deal(server)
    ada.claim(seat)
    assert ada.wins == {}
    state = finish(seat)
    won = int(0 not in state["losers"])
    assert ada.wins == {"casual": (won, 1)}
    ok(seat.post("undo", version=state["version"]))
    assert ada.wins == {}
    state = finish(seat)
    ada.claim(seat)
    ok(ada.send(seat.id, result=REPORTED | {"against": "casual"}))
    assert ada.profile["wins"] == [AIDED]
    assert [row.standing for row in sorted(rows(server, schema.results))] == state["standing"]


@on_sqlite
def test_a_match_with_a_hint_is_aided_and_the_hint_makes_no_move_stale(server):
    ada, (seat,) = Device(server), one_deal(server)
    ada.claim(seat)
    state = seat.wait_for_turn()
    move = ok(seat.post("hint"))["options"][0]["move"]
    ok(seat.post("moves", move=move, version=state["version"]))
    assert refused(seat.post("moves", move=move, version=state["version"] + 1))[1] == "stale"
    finish(seat)
    assert ada.profile["wins"] == [AIDED]


@on_sqlite
def test_a_match_counts_only_against_those_who_played_it(server):
    ada, (mixed,) = Device(server), one_deal(server, start=[None, "casual", "random", "random"])
    left, friend = one_deal(server, people=2)
    ok(friend.post("removals", person=friend.state["person"]))
    for seat in (mixed, left):
        ada.claim(seat)
        finish(seat)
    assert [*ada.wins] == [""]


@on_sqlite
def test_preset_cards_and_a_shared_device_do_not_count(server):
    ada, family, ben = (Device(server) for _ in range(3))
    ada.claim(*server.prepared(last_deal(), people=1))
    seats = one_deal(server, people=4)
    family.claim(*seats[:2])
    lost = 3 in play_on(seats, lambda state: state["is_over"])["losers"]
    ben.claim(seats[3])
    assert (ada.wins, family.wins, ben.wins) == ({}, {}, {"": (int(not lost), 1)})
    # Ben moves into a browser that was at the same table.
    ben.claim(seats[2])
    assert ben.wins == {"": (int(not lost), 1)}


def test_results_outlive_keep_days_and_names_do_not(serve):
    server = serve(keep_days=30)
    ada, (seat,), (unclaimed,) = Device(server), one_deal(server), one_deal(server)
    won = int(0 not in finish(seat)["losers"])
    finish(unclaimed)
    ada.claim(seat)
    ok(ada.send(GONE, result=REPORTED))
    server.wind_on(31 * admin.DAY)
    assert refused(seat.get()) == (404, "no-such-table")
    assert (ada.wins, ada.tokens) == ({"casual": (won, 1), "skilled": (1, 1)}, {})
    assert {row.table_id for row in rows(server, schema.results)} == {seat.id}
    assert "Ada" not in everything_stored(server)


@on_sqlite
def test_the_export_has_every_match_and_only_finished_deals(server, monkeypatch):
    monkeypatch.setattr(service, "MATCHES_PER_PAGE", 1)
    ada, seats = Device(server), server.prepared(schlag())
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    ada.claim(seats[2])
    ok(ada.send(GONE, result=REPORTED))
    (reported,) = ok(ada.get("player/matches"))
    (played,) = ok(ada.get(f"player/matches?after={GONE}"))
    assert ok(ada.get(f"player/matches?after={played['id']}")) == []
    assert REPORTED.items() <= reported.items()
    assert (played["seat"], played["deals"]) == (2, [1])
    assert played["record"] == ok(seats[2].get("record"))


def test_deleting_takes_what_is_the_players_alone_and_cannot_be_undone_by_a_device(server):
    ada, ben = Device(server, "Zoë"), Device(server)
    (alone,), (moved,) = one_deal(server, name="Zoë"), one_deal(server)
    together, _ = server.table(people=2, start=None)
    finish(alone)
    rematch = Seat(server, ok(alone.post("rematch"))["rematch"], token=alone.token)
    for seat in (alone, rematch, moved, together):
        ada.claim(seat)
    ben.claim(moved)
    ok(ada.post("player/deletion"), 204)
    statuses = [each.get().status_code for each in (alone, rematch, moved, together)]
    assert statuses == [404, 404, 200, 200]
    stored = everything_stored(server)
    assert not any(trace in stored for trace in ("Zo", alone.id))
    assert ben.tokens == {moved.id: [moved.token]}
    for answer in (ada.get("player"), ada.post("player", name="Zoë"), ada.get("daily")):
        assert refused(answer) == (401, "player-deleted")


@on_sqlite
def test_each_limit_and_bad_input_is_refused_with_nothing_stored(serve, monkeypatch):
    server = serve(public_url="https://example.org/")
    ada = Device(server)
    for key in ("short", "F" * 48):
        assert refused(Device(server, key=key).post("player")) == (401, "no-such-player")
    assert refused(server.http.get("api/player")) == (401, "no-such-player")
    assert refused(ada.post("player", name="x" * 41)) == (422, "bad-name")
    assert refused(ada.send(GONE, result=REPORTED | {"game": "skat"})) == (422, "unknown-game")
    for change in ({"result": REPORTED | {"against": "\0"}}, {"at": -1}, {"gained": [""] * 17}):
        assert refused(ada.send(GONE, **change)) == (400, "malformed")
    assert refused(ada.post("player", matches=[{"id": GONE, "at": 0}] * 11)) == (400, "malformed")
    assert rows(server, schema.player_matches) == []

    monkeypatch.setattr(service, "MAX_MATCHES", 1)
    ok(ada.send(GONE, result=REPORTED))
    assert refused(ada.send("1" * 24, result=REPORTED)) == (429, "too-many-matches")
    server.services.limits.players.burst = 0
    assert refused(Device(server, key="a" * 48).post("player")) == (429, "too-many-players")
    server.services.limits.match_changes.burst = 0
    assert refused(ada.send(GONE)) == (429, "too-many-match-changes")
