"""The routes as `docs/http.md` gives them."""

import json

import jsonschema_rs
import pytest
from websockets.exceptions import ConnectionClosed

import kartentisch as kt
from tests.support.positions import SHORT, every_table, finished, kariert, schlag
from tests.support.server import Seat, ok, on_sqlite, play_on, refused


def test_before_the_start(server):
    ada, ben = server.table("Krass Kariert", 3, people=2, start=None)
    state = ben.state
    assert (ada.seat, ben.seat, state["players"], state["seat"]) == (0, 1, ["Ada", "Ben"], 1)
    assert [state[key] for key in ("started", "turn", "view", "standing")] == [
        False,
        None,
        None,
        [],
    ]
    assert refused(ada.post("moves", move="1@1", version=state["version"])) == (409, "not-started")
    assert refused(ada.get("record")) == (409, "not-started")
    assert refused(ben.post("start", bots="casual")) == (403, "not-the-host")
    assert ok(ada.post("start", bots=[None, None, "random"]))["seats"][2]["bot"] == "random"
    assert refused(ada.post("start", bots="casual")) == (409, "already-started")
    assert refused(ada.spectator().post("seats", name="Cem")) == (409, "table-full")


@every_table
@on_sqlite
def test_a_match_against_bots_fits_the_schema_and_its_record(server, game, seats):
    (ada,) = server.table(game, seats, rules=SHORT[game])
    listening = ada.listen()
    end = ada.play_until(lambda state: state["is_over"])
    listening.until(lambda state: state["is_over"])
    schema = ok(server.http.get("openapi.json"))["components"]
    validator = jsonschema_rs.validator_for(schema["schemas"]["Message"] | {"components": schema})
    for message in listening.heard:
        validator.validate(message)
    match = kt.Match.from_record(ok(ada.get("record")))
    assert (list(match.losers), list(match.players)) == (end["losers"], end["players"])
    assert match.view(0).to_json() == end["view"]
    told = [event for message in listening.heard for event in message.get("events", ())]
    assert [{key: event[key] for key in event if key != "after"} for event in told] == [
        event.to_json() for event in match.events(0)
    ]


def test_a_move_is_checked_in_order(server):
    ada, ben, *_ = server.prepared(schlag())
    version = ada.state["version"]
    stranger = Seat(server, ada.id, token=server.table()[0].token)
    for seat, move, at, answer in [
        (ada.spectator(), "JC", 0, (401, "wrong-token")),
        (stranger, "JC", version, (401, "wrong-token")),
        (ben, "nonsense", version - 1, (409, "stale")),
        (ben, "nonsense", version, (422, "not-your-turn")),
        (ben, "JC", version, (422, "not-your-turn")),
        (ada, "JS", version, (422, "not-in-hand")),
        (ada, "J" * 5000, version, (422, "unreadable")),
    ]:
        assert refused(seat.post("moves", move=move, version=at)) == answer
    assert ada.state["version"] == version
    assert ada.play("j♣")["version"] == version + 1


@pytest.mark.parametrize(
    ("body", "answer"),
    [
        (b"", (400, "malformed")),
        (b"{", (400, "malformed")),
        (b"[]", (400, "malformed")),
        (b"\xff\xfe", (400, "malformed")),
        (b'{"move": 7, "version": 5}', (400, "malformed")),
        (b'{"move": "JC", "version": "5"}', (400, "malformed")),
        (b'{"move": "JC", "version": true}', (400, "malformed")),
        (b'{"move": "JC", "version": 5, "seat": 1}', (400, "malformed")),
        (b'{"move": "JC", "version": 5, "key": ""}', (400, "malformed")),
        (b'{"move": "JC", "version": %b}' % (b"9" * 5000), (400, "malformed")),
        (b'{"move": "\\ud800", "version": 5}', (422, "unreadable")),
        (b"[" * 5000, (413, "too-deep")),
        (b" " * 20_000, (413, "too-large")),
        ([b" " * 10_000] * 2, (413, "too-large")),
    ],
    ids=lambda value: repr(value)[:40] if isinstance(value, bytes | tuple) else "chunked",
)
@on_sqlite
def test_a_bad_body_changes_nothing(server, body, answer):
    ada, *_ = server.prepared(schlag())
    headers = ada.headers | {"content-type": "application/json"}
    body = iter(body) if isinstance(body, list) else body
    response = server.http.post(f"api/tables/{ada.id}/moves", content=body, headers=headers)
    assert (refused(response), ada.state["version"]) == (answer, 5)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"game": "skat"}, "unknown-game"),
        ({"seats": 5}, "bad-players"),
        ({"name": " \u200b"}, "bad-name"),
        ({"name": "x" * 41}, "bad-name"),
        ({"rules": {"chips": 1}}, "unknown-rule"),
        ({"rules": {"limit": 1}}, "bad-value"),
        ({"bots": "os:system"}, "unknown-bot"),
        ({"record": {"format": 2}}, "newer-format"),
        ({"record": kariert(seats=4).record()}, "record-disagrees"),
        ({"record": schlag().record(), "rules": {"limit": 500}}, "record-disagrees"),
    ],
)
@on_sqlite
def test_a_table_that_cannot_be_is_refused(server, change, code):
    request = {"game": "kalter-schlag", "seats": 4, "name": "Ada"} | change
    assert refused(server.http.post("api/tables", json=request)) == (422, code)


@on_sqlite
def test_a_request_never_names_code(server):
    (ada,) = server.table(start=None)
    own = "tests.support.own_bots:First"
    assert refused(ada.post("start", bots=own)) == (422, "unknown-bot")
    assert refused(ada.post("start", bots=[own] * 4)) == (422, "unknown-bot")
    assert refused(ada.post("start", bots=["casual"])) == (422, "bad-value")


@on_sqlite
def test_unknown_places_get_errors_of_the_same_form(server):
    for table in ("0" * 24, "%00", "x" * 3000):
        assert refused(server.http.get(f"api/tables/{table}")) == (404, "no-such-table")
    assert refused(server.http.get("api/nothing")) == (404, "no-such-route")
    assert refused(server.http.get("..%2Fapp.py")) == (404, "no-such-route")
    assert refused(server.http.get("nothing.js")) == (404, "no-such-route")
    assert refused(server.http.put("api/tables")) == (405, "wrong-method")
    assert refused(server.http.get("api/tables")) == (405, "wrong-method")


def test_a_repeated_key_gets_the_first_outcome(server):
    request = {"game": "kalter-schlag", "seats": 4, "name": "Ada", "record": schlag().record()}
    tickets = [ok(server.http.post("api/tables", json=request | {"key": "a"}), 201) for _ in "12"]
    ada, ada_again = (Seat(server, **ticket) for ticket in tickets)
    ben, ben_again = (ada.invite("Ben", key="b") for _ in "12")
    for one, other in ((ada, ada_again), (ben, ben_again)):
        assert (one.id, one.seat, one.state) == (other.id, other.seat, other.state)
        assert one.token != other.token
    started = ok(ada.post("start", bots="casual", key="c"))
    moved = ok(ada.post("moves", move="JC", version=started["version"], key="d"))
    ben.play()
    assert ok(ada.post("moves", move="JC", version=started["version"], key="d")) == moved
    assert ok(ada.post("start", bots="casual", key="c")) == started
    assert refused(ben.post("moves", move="JC", version=started["version"], key="d"))[0] == 409


def test_the_record_holds_finished_deals_and_needs_a_seat(server):
    seats = server.prepared(schlag())
    assert ok(seats[1].get("record"))["deals"] == []
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    assert len(ok(seats[1].get("record"))["deals"]) == 1
    assert refused(seats[0].spectator().get("record")) == (401, "wrong-token")
    assert refused(seats[0].invite("Eve", "latecomers").get("record")) == (401, "wrong-token")
    assert seats[0].spectator().state["prepared"]


def test_the_socket_catches_up_from_a_version(server):
    ada, ben, *_ = server.prepared(schlag())
    version = ada.play("JC")["version"]
    ben.play("JS")
    (event,) = ada.listen(since=version).until()["events"]
    assert (event["card"], event["after"]["turn"]) == ("JS", 2)
    assert ada.listen(since=version + 1).until()["events"] == []
    assert ada.listen(since=99).until()["reset"]


@on_sqlite
def test_the_socket_beats_and_carries_presence_and_reactions(server):
    ada, ben = server.table(people=2, start=None)
    listening = ada.listen()
    assert listening.until(type="presence")["present"] == [0]
    with ben.listen().socket:
        assert listening.until(type="presence")["present"] == [0, 1]
    assert listening.until(type="presence")["present"] == [0]
    ok(ben.post("reactions", reaction="hello"), 204)
    assert listening.until(type="reaction") == {"type": "reaction", "seat": 1, "reaction": "hello"}
    assert refused(ben.post("reactions", reaction="buy this"))[0] == 400
    server.wind_on(15)
    listening.until(type="beat")
    assert ada.state["version"] == 2


@on_sqlite
def test_a_bad_socket_is_closed_with_a_code(server):
    (ada,) = server.table()
    for listening, code in [
        (Seat(server, ada.id, token="wrong").listen(), 4401),
        (Seat(server, "0" * 24).listen(), 4404),
        (ada.listen(since="soon"), 4400),
    ]:
        with pytest.raises(ConnectionClosed) as closed:
            listening.until()
        assert closed.value.rcvd.code == code


def test_the_host_sets_the_table(server):
    ada, ben, cem, dora = server.table("krass-kariert", 5, people=4, start=None)
    assert refused(ben.post("settings", seats=4)) == (403, "not-the-host")
    too_few = ada.post("settings", seats=3)
    assert (refused(too_few), too_few.json()["values"]) == ((422, "seats-taken"), {"people": 4})
    assert refused(ben.post("removals", person=cem.state["person"])) == (403, "not-the-host")
    ok(ada.post("removals", person=ben.state["person"]))
    ok(ada.post("settings", seats=3, rules={"chips": 1}, bots="random"))
    assert ok(ada.post("start"))["standing"] == [1, 1, 1]
    assert (dora.state["players"], dora.state["seat"]) == (["Ada", "Cem", "Dora"], 2)
    assert refused(ada.post("settings", seats=4)) == (409, "already-started")


def test_a_rematch_seats_the_same_players_once(server):
    ada, ben = server.prepared(finished("krass-kariert"), people=2)
    assert refused(server.table()[0].post("rematch")) == (409, "not-over")
    table = ok(ben.post("rematch"))["rematch"]
    assert ok(ada.post("rematch"))["rematch"] == table
    old, new = ben.state, Seat(server, table, token=ben.token).state
    assert [new[key] for key in ("seat", "players", "rules", "host")] == [
        old[key] for key in ("seat", "players", "rules", "host")
    ]
    assert (new["started"], new["prepared"]) == (True, False)


@on_sqlite
def test_pages_come_with_a_strict_policy(server):
    page = server.http.get("")
    assert "default-src 'none'" in page.headers["content-security-policy"]
    assert "unsafe" not in page.headers["content-security-policy"]
    assert server.http.get("", headers={"if-none-match": page.headers["etag"]}).status_code == 304
    for icon in json.loads(server.http.get("app.webmanifest").text)["icons"]:
        assert server.http.get(icon["src"]).headers["content-type"] == "image/png"
    styles = server.http.get("style.css").headers
    assert (styles["content-encoding"], styles["cache-control"]) == ("gzip", "no-cache")
    assert server.http.get("api/info").headers["cache-control"] == "no-store"
    assert ok(server.http.get("healthz")) == {"status": "ok"}
    assert server.http.head("healthz").status_code == 200
    assert "/api/tables/{id}/moves" in ok(server.http.get("openapi.json"))["paths"]


@pytest.mark.parametrize("public_url", [None, "https://club.example.org/cards/"])
@on_sqlite
def test_an_invitation_has_a_picture_for_messengers(serve, public_url):
    server = serve(public_url=public_url)
    picture = f'<meta property="og:image" content="{public_url or server.url}preview.jpg">'
    assert picture in server.http.get("").text
    assert server.http.get("preview.jpg").headers["content-type"] == "image/jpeg"
