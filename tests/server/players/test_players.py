"""The server knows which seats, results and devices a player has."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from kartentisch.server.players import devices
from kartentisch.server.storage import admin, schema
from tests.support.group import TERMS, Member, found
from tests.support.player import Device, finish, signed_in
from tests.support.positions import last_deal, schlag
from tests.support.server import ok, on_sqlite, play_on, refused

ONE_DEAL = {"rules": {"deals": 1}}
AIDED = {
    "game": "kalter-schlag",
    "against": "casual",
    "won": 0,
    "played": 0,
    "aided": 1,
    "imported": 0,
}
SIGNED_OUT, DEAD_LINK = (401, "signed-out"), (404, "dead-link")


def rows(server, table):
    return server.services.database.query_blocking(select(table))


def everything_stored(server):
    return str([rows(server, table) for table in schema.metadata.tables.values()])


def follow(api, code, present=None):
    body = {"code": code, "new_key": "a" * 48, "label": "Laptop"}
    return api.http.post("api/player/sign-in", json=body, headers=present and present.headers)


def notices(device):
    return [(each["kind"], each["subject"]) for each in device.profile["notices"]]


def test_a_second_device_has_the_players_seats_in_any_process_and_no_secret_is_stored(serve):
    one, other = serve(), serve()
    ada, host = Device(one, " Ada "), one.table(start=None)[0]
    seat, code = ada.join(host, "Ada at Ben's"), ada.link()
    assert not any(secret in everything_stored(one) for secret in (ada.key, code))
    laptop = signed_in(other, code)
    assert (laptop.profile["name"], laptop.matches(), seat.token) == ("Ada", [host.id], "")
    # Arriving by the table's link again gives the same seat, also once the table has started.
    assert laptop.join(host, "Ada").person == seat.person
    ok(host.post("start"))
    assert laptop.join(host, "Ada", "latecomers").person == seat.person
    assert laptop.seat_at(host.id).state["view"]["hand"] == seat.state["view"]["hand"] != []
    assert (notices(ada), notices(laptop)) == ([("new-device", "Laptop")], [])
    laptop.do(f"player/notices/{laptop.profile['device']}/dismissal")
    assert notices(ada)
    ada.do(f"player/notices/{laptop.profile['device']}/dismissal")
    assert not notices(ada)


@on_sqlite
def test_a_link_works_once_and_for_ten_minutes_unless_it_is_to_keep(server):
    ada = Device(server, "Ada")
    replaced, kept, late = ada.link(to_keep=True), ada.link(to_keep=True), ada.link()
    assert ok(follow(server, kept, ada))["uses_new_key"] is False
    server.wind_on(devices.LINK_SECONDS + 1)
    assert [refused(follow(server, code)) for code in (replaced, late)] == [DEAD_LINK] * 2
    assert ok(ada.post("player/sign-in/target", code=kept))["name"] == "Ada"
    ben = Device(server, "Ben")
    for _ in range(2):
        assert ok(follow(server, kept, ben)) == {"player": ada.profile["id"], "uses_new_key": True}
    assert ben.profile["name"] == "Ben"
    assert refused(ada.post("player/sign-in/target", code=kept)) == DEAD_LINK


def test_signing_out_voids_the_key_its_socket_its_guests_and_the_links(serve):
    one, other = serve(), serve()
    if one.services.database.engine.name == "sqlite":
        other = one
    else:
        assert other.services.peers.channel.connected.wait(60)
    ada = Device(one)
    tablet, seat = ada.second_device().at(other), ada.table(start=None)
    tablet.join(seat, "Oma", guest=True)
    listening, code = tablet.seat_at(seat.id).listen(), tablet.link(to_keep=True)
    listening.until()
    ada.do(f"player/devices/{tablet.profile['device']}/sign-out")
    with pytest.raises(ConnectionClosed, match="connect-again"):
        listening.until(type="never")
    with pytest.raises(ConnectionClosed, match="signed-out"):
        tablet.watch("player").until()
    assert refused(tablet.get(f"tables/{seat.id}")) == SIGNED_OUT
    assert (refused(follow(one, code)), seat.state["players"]) == (DEAD_LINK, ["Ada"])


@on_sqlite
def test_a_guests_seat_opens_on_that_device_alone_which_stays_shared(server):
    tablet = Device(server)
    seat, phone = tablet.table(start=None, **ONE_DEAL), tablet.second_device()
    guest = tablet.join(seat, "Oma", guest=True)
    people = f"tables/{seat.id}/people"
    assert ok(phone.get(people)) == {"people": [1], "is_shared": False}
    guest.key = phone.key
    assert refused(guest.get()) == (401, "wrong-token")
    guest.key = tablet.key
    ok(seat.post("removals", person=seat.person))
    assert ok(tablet.get(people)) == {"people": [guest.person], "is_shared": True}
    ok(guest.post("start"))
    finish(guest)
    assert (tablet.wins, phone.matches(finished=True)) == ({}, [])
    rematch = ok(guest.post("rematch"))["rematch"]
    assert (tablet.matches(), phone.matches()) == ([rematch], [])


@on_sqlite
def test_a_removed_player_is_told_and_a_hidden_match_keeps_its_seat(server):
    ada, ben = Device(server), Device(server)
    seat = ada.table(start=None)
    removed = ben.join(seat, "Ben")
    ok(seat.post("removals", person=removed.person))
    assert (notices(ben), ben.matches()) == ([("removed-from-table", "kalter-schlag")], [])
    ada.do(f"player/matches/{seat.id}/hiding")
    assert (ada.matches(), seat.state["seat"], notices(ada)) == ([], 0, [])


def test_a_result_counts_once_and_not_while_an_undo_has_reopened_it(server):
    seat = (ada := Device(server)).table(**ONE_DEAL)
    assert (ada.wins, ada.matches()) == ({}, [seat.id])
    state = finish(seat)
    assert ada.wins == {"casual": (int(0 not in state["losers"]), 1)}
    (listed,) = ok(ada.get("player/matches?finished=true"))["matches"]
    assert (listed["seat"], listed["losers"], ada.matches()) == (0, state["losers"], [])
    ok(seat.post("undo", version=state["version"]))
    assert ada.wins == {}
    state = finish(seat)
    assert ok(ada.get("player/wins")) == [AIDED]
    assert [row.standing for row in sorted(rows(server, schema.results))] == state["standing"]


@on_sqlite
def test_a_match_with_a_hint_is_aided_and_the_hint_makes_no_move_stale(server):
    seat = (ada := Device(server)).table(**ONE_DEAL)
    state = seat.wait_for_turn()
    move = ok(seat.post("hint"))["options"][0]["move"]
    ok(seat.post("moves", move=move, version=state["version"]))
    assert refused(seat.post("moves", move=move, version=state["version"] + 1))[1] == "stale"
    finish(seat)
    assert ok(ada.get("player/wins")) == [AIDED]


@on_sqlite
def test_a_match_counts_only_against_those_who_played_it_and_not_with_preset_cards(server):
    ada = Device(server)
    finish(ada.table(start=[None, "casual", "random", "random"], **ONE_DEAL))
    finish(ada.table(record=last_deal().record()))
    assert ada.wins == {}
    friend = (left := ada.table(start=None, **ONE_DEAL)).invite("Ben")
    ok(left.post("start"))
    ok(friend.post("removals", person=friend.person))
    finish(left)
    assert [*ada.wins] == [""]


def test_results_outlive_keep_days_and_names_do_not(serve):
    server = serve(keep_days=30)
    seat = (ada := Device(server)).table(**ONE_DEAL)
    won = int(0 not in finish(seat)["losers"])
    finish(server.table(**ONE_DEAL)[0])
    server.wind_on(31 * admin.DAY)
    assert refused(seat.get()) == (404, "no-such-table")
    assert (ada.wins, ada.matches(finished=True)) == ({"casual": (won, 1)}, [])
    assert {row.table_id for row in rows(server, schema.results)} == {seat.id}
    assert "Ada" not in everything_stored(server)


def test_merging_names_the_devices_and_waits_while_both_sit_at_one_running_table(server):
    ada, other = Device(server), Device(server, "Ada")
    seat = ada.table(start=None, record=schlag(start=[1990] * 4).record())
    seats = [seat, other.join(seat, "Ada"), seat.invite("Cem"), seat.invite("Dora")]
    ok(seat.post("start"))
    solo, shown = other.table(), [each.profile["device"] for each in (ada, other)]
    phone, kept = other.second_device("Phone"), other.link(to_keep=True)
    assert refused(ada.post("player/merge", other_key=other.key, devices=shown)) == (409, "stale")
    assert refused(ada.merge(other)) == (409, "both-playing")
    play_on(seats, lambda state: state["is_over"])
    ok(ada.merge(other), 204)
    assert (ada.profile["name"], ada.matches()) == ("Ada", [solo.id])
    assert notices(ada) == [("new-device", "Phone")]
    assert ok(ada.post("player/sign-in/target", code=kept))["player"] == ada.profile["id"]
    assert (phone.profile["id"], refused(other.get("player"))) == (ada.profile["id"], SIGNED_OUT)
    again = ada.post("player/merge", other_key=other.key, devices=shown)
    assert refused(again) == (404, "no-such-player")
    rematch = ada.seat_at(ok(seat.post("rematch"))["rematch"]).state
    assert [each["bot"] for each in rematch["seats"]] == [None, "casual", None, None]


def test_deleting_takes_what_is_the_players_alone_and_their_seats_at_other_tables(server):
    ada, ben = Device(server, "Zoë"), Device(server)
    alone = ada.table(name="Zoë", **ONE_DEAL)
    ben.join(alone, "Ben", "latecomers")
    finish(alone)
    rematch = ada.seat_at(ok(alone.post("rematch"))["rematch"])
    together = ada.table(start=None, record=last_deal().record())
    friend = ben.join(together, "Ben")
    ok(together.post("start"))
    ada.play_deals(1)
    ada.do("player/deletion")
    assert [each.spectator().get().status_code for each in (alone, rematch)] == [404, 404]
    assert not any(trace in everything_stored(server) for trace in ("Zo", alone.id))
    assert {refused(each) for each in (ada.get("player"), together.get())} == {SIGNED_OUT}
    assert (friend.state["host"], friend.state["seats"][0]["person"]) == (1, None)
    finish(friend)
    assert "Ada" not in ben.seat_at(ok(friend.post("rematch"))["rematch"]).state["players"]


@on_sqlite
def test_a_clients_changes_take_turns_and_use_up_its_own_allowance(server):
    ada = Device(server)
    ada.headers["x-forwarded-for"] = "192.0.2.1"
    queued, change = [], server.services.database.change

    async def counted(work):
        queued.append(work)
        assert len(queued) == 1
        outcome = await change(work)
        return queued.pop() and outcome

    server.services.database.change = counted
    with ThreadPoolExecutor(8) as threads:
        assert len({*threads.map(lambda _: ada.link(), range(16))}) == 16
    server.services.limits.cpu_seconds.charge("192.0.2.1", 30)
    assert refused(ada.post("player/links")) == (429, "too-many-replays")
    assert Device(server).link()


def test_a_deletion_that_races_with_other_changes_leaves_no_name(serve):
    one, other = serve(), serve()
    (organiser,) = found(one)
    code, table = organiser.page["invitation"], one.table("krass-kariert", 5, start=None)[0]

    def race(there):
        requests = [
            lambda: Member(there, organiser.group_id).post("join", code=code, name="Zoë"),
            lambda: there.post("groups", **TERMS, name="Monday", own_name="Zoë"),
            lambda: there.at(one).post("player/deletion"),
            lambda: there.post("daily/games/kalter-schlag"),
            lambda: there.post(f"tables/{table.id}/seats", name="Guest"),
        ]
        with ThreadPoolExecutor(len(requests)) as threads:
            return [*threads.map(lambda request: request(), requests)]

    for _ in range(4):
        answers = race(Device(other, "Zoë"))
        assert all(each.is_success or each.status_code == 401 for each in answers)
        assert "Zo" not in everything_stored(one)
        assert table.state["players"] == ["Ada"]


@on_sqlite
def test_each_limit_and_bad_input_is_refused_with_nothing_stored(serve, monkeypatch):
    server = serve(public_url="https://example.org/")
    ada = Device(server)
    for key in ("short", "F" * 48):
        assert refused(Device(server, key=key).post("player", label="Phone")) == (400, "malformed")
    assert refused(server.http.get("api/player")) == SIGNED_OUT
    assert refused(ada.post("player/name", name="x" * 41)) == (422, "bad-name")
    assert len(rows(server, schema.players)) == 1
    monkeypatch.setattr(devices, "MAX_DEVICES", 2)
    newest = ada.second_device().second_device()
    assert (refused(ada.get("player")), len(newest.profile["devices"])) == (SIGNED_OUT, 2)
    server.services.limits.players.burst = 0
    refusal = Device(server, key="a" * 48).post("player", label="Phone")
    assert refused(refusal) == (429, "too-many-players")
