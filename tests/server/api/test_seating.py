"""Nobody loses a seat, a name or the host's role by accident."""

import pytest

from tests.support.positions import finished, schlag
from tests.support.server import Seat, ok, on_sqlite, play_on, refused

pytestmark = on_sqlite


def connected(seat):
    listening = seat.listen()
    listening.until(type="presence")
    return listening


def test_the_maker_of_a_table_keeps_the_role_while_sending_the_link(server):
    (ada,) = server.table(start=None)
    server.wind_on(90)
    ben = ada.invite("Ben")
    connected(ben)
    server.wind_on(1)
    assert ben.state["host"] == 0
    server.wind_on(60)
    assert ben.state["host"] == 1
    connected(ada)
    server.wind_on(1)
    assert ben.state["host"] == 0


def test_the_host_hands_the_role_over_for_good(server):
    ada, ben = server.table(people=2, start=None)
    connected(ada), connected(ben)
    assert refused(ben.post("host", person=ben.state["person"])) == (403, "not-the-host")
    assert refused(ada.post("host", person=99)) == (422, "no-such-person")
    assert ok(ada.post("host", person=ben.state["person"]))["host"] == 1
    server.wind_on(60)
    assert ada.state["host"] == 1


def test_a_host_for_whom_a_bot_stands_in_lends_the_role(server):
    ada, ben, *_ = server.prepared(schlag())
    connected(ada), connected(ben)
    server.wind_on(60)
    ok(ben.post("stand-in", seat=0))
    server.wind_on(1)
    assert ben.state["host"] == 1
    ok(ada.post("return"))
    server.wind_on(1)
    assert ben.state["host"] == 0


def test_any_player_answers_a_latecomer_whom_the_host_leaves_waiting(server):
    ada, ben = server.prepared(schlag(), people=2)
    connected(ada)
    eve, fay = (ada.invite(name, "latecomers") for name in ("Eve", "Fay"))
    eves_id, fays_id = eve.state["person"], fay.state["person"]
    assert refused(ben.post("admissions", person=eves_id, seat=2)) == (403, "not-the-host")
    server.wind_on(60)
    assert refused(eve.post("admissions", person=eves_id, seat=2)) == (403, "not-the-host")
    assert refused(ben.post("removals", person=ada.state["person"])) == (403, "not-the-host")
    ok(ben.post("removals", person=fays_id))
    waiting = ok(ben.post("admissions", person=eves_id, seat=2))["latecomers"]
    assert [(each["person"], each["seat"]) for each in waiting] == [(eves_id, 2)]


def test_a_name_alone_gets_nobody_a_seat_and_the_host_sees_who_claims_one(server):
    (ada,) = server.prepared(schlag(), people=1)
    stranger, namesake = ada.invite("Eve", "latecomers"), ada.invite("ada", "latecomers")
    connected(stranger), connected(namesake)
    server.wind_on(3600)
    waiting = ada.state["latecomers"]
    assert [(each["seat"], each["claims"]) for each in waiting] == [(None, None), (None, 0)]
    assert [each["code"] for each in namesake.state["latecomers"]] == [None, waiting[1]["code"]]
    assert waiting[1]["code"].isdigit()
    assert (namesake.state["allowed"], ada.state["origin"]) == (["invite", "leave"], "practice")


def test_a_seat_is_given_away_only_after_a_minute(server):
    ada, ben, *_ = server.prepared(schlag())
    connected(ada)
    eve = ada.invite("Eve", "latecomers")
    server.wind_on(60)
    ok(ben.get())
    assert refused(ada.post("admissions", person=eve.person, seat=1)) == (409, "too-early")
    server.wind_on(60)
    assert ok(ada.post("admissions", person=eve.person, seat=1))["latecomers"][0]["seat"] == 1


def test_a_person_changes_their_name_but_cannot_take_anothers(server):
    ada, ben = server.table(people=2, start=None)
    assert ok(ben.post("name", name="Benno"))["players"] == ["Ada", "Benno"]
    assert ok(ben.post("name", name="BENNO"))["players"] == ["Ada", "BENNO"]
    assert ok(ada.post("name", name="benno"))["players"] == ["2. benno", "BENNO"]


@pytest.mark.parametrize("blank", ["\u3164", "\u2800", "\ufe0f", "\u034f", "\uffa0 \u115f"])
def test_invisible_characters_make_no_name(server, blank):
    (ada,) = server.table(start=None)
    assert refused(ada.post("seats", name=blank)) == (422, "bad-name")
    assert refused(ada.post("name", name=blank)) == (422, "bad-name")
    table = {"game": "kalter-schlag", "seats": 4, "name": blank}
    assert refused(server.http.post("api/tables", json=table)) == (422, "bad-name")
    assert ada.invite(f"Ada{blank}").state["players"][1].startswith("2. Ada")


def test_a_waiting_latecomer_comes_along_to_the_rematch_and_can_withdraw(server):
    ada, *_ = seats = server.prepared(schlag(start=[1990] * 4))
    eve = ada.invite("Eve", "latecomers")
    play_on(seats, lambda state: state["is_over"])
    eve = Seat(server, ok(ada.post("rematch"))["rematch"], token=eve.token)
    assert [each["name"] for each in eve.state["latecomers"]] == ["Eve"]
    assert ok(eve.post("removals", person=eve.state["person"]))["latecomers"] == []


def test_finished_deals_stay_under_the_name_of_whoever_played_them(server):
    ada, ben, cem, _ = seats = server.prepared(schlag())
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    state = ok(ada.post("removals", person=ben.state["person"]))
    assert state["former_players"] == [{"seat": 1, "name": "Ben", "first_deal": 1, "last_deal": 1}]
    ada, _, cem, _ = server.prepared(schlag())
    assert ok(ada.post("removals", person=cem.state["person"]))["former_players"] == []


def test_only_a_match_with_shuffled_cards_counts(server):
    assert server.table()[0].state["counts"]
    assert not server.prepared(finished("kalter-schlag"))[0].state["counts"]


def test_a_latecomer_in_the_absent_hosts_seat_is_not_the_host_of_the_rematch(server):
    ada, ben, *others = server.prepared(schlag(start=[1990] * 4))
    connected(ben)
    eve = ben.invite("Eve", "latecomers")
    server.wind_on(60)
    assert ok(ben.post("admissions", person=eve.state["person"], seat=0))["host"] == 1
    while not (state := ben.wait(lambda state: state["turn"] != 0))["is_over"]:
        [ada, ben, *others][state["turn"]].play()
    rematch = Seat(server, ok(ben.post("rematch"))["rematch"], token=ben.token).state
    assert (rematch["players"][0], rematch["host"]) == ("Eve", 1)
