"""The daily deal is the same for everyone, counts once, and stays secret until its day ends."""

import base64
import json
import random
import time
import zlib
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from functools import partial
from itertools import islice, product

import pytest
from websockets.exceptions import ConnectionClosed

import kartentisch as kt
from kartentisch.bots.levels import BOTS, GAME_BOTS, StrongBot
from kartentisch.coach.rating import rating_of
from kartentisch.server.daily import cards, levels, standings
from kartentisch.server.daily.queries import DayRow, Total, find_day, open_days
from kartentisch.server.storage.backup import copy_database
from kartentisch.server.storage.urls import sqlite_in
from kartentisch.server.tables import play
from tests.support.player import Device, finish, next_morning
from tests.support.positions import every_game, positions
from tests.support.redeal import redealt
from tests.support.server import Server, ok, on_sqlite, refused

SCHLAG = "kalter-schlag"
WITHHELD, FORBIDDEN = (403, "withheld"), (403, "duplicate-table")


@pytest.fixture
def server(serve):
    next_morning(started := serve())
    return started


def played(server, seat):
    """Return the cards and the moves that the table's log holds."""
    _, start, *moves = server.log_of(seat.id)
    return start["record"], [each["move"] for each in moves]


def test_everyone_gets_the_same_cards_and_answers_in_any_process_and_one_attempt(serve, tmp_path):
    one, other = serve(), serve()
    next_morning(one, other)
    ada, ben = Device(one, "Ada"), Device(other, "<b>Ben")
    with ThreadPoolExecutor() as threads:  # These race for the day's secret, and for one table.
        first = list(threads.map(Device.sit_down, [ada, ada.at(other), ben]))
    assert first[0].id == first[1].id
    adas = ada.play_deals()
    assert ben.daily()["attempt"]["ranking"] is None
    bens = ben.play_deals(1)
    other.stop()
    other.start()
    bens += ben.play_deals(2)
    deals = [played(one, seat) for seat in adas]
    assert deals == [played(one, seat) for seat in bens]
    assert len({str(record["deals"]) for record, _ in deals}) == 3
    assert refused(ada.at(other).post(f"daily/games/{SCHLAG}"))[1] == "already-played"

    penalty = sum(seat.state["standing"][0] for seat in adas)
    place = {"rank": 1, "penalty": penalty, "rating": None, "breaks_tie": True, "is_level": False}
    places = [place | {"name": "Ada", "is_you": True}, place | {"name": "<b>Ben", "is_you": False}]
    today = ada.daily()
    assert today["attempt"]["ranking"] == {"players": 2, "places": places, "awaits_levels": True}
    assert (ada.wins, ada.matches(finished=True)) == ({}, [])

    copy_database(one.services.database.engine, backup := sqlite_in(tmp_path / "backup"))
    restored = Server(backup, clock=one.settings.clock)
    with restored.closing:
        assert ada.at(restored).daily()["attempt"] == today["attempt"]
        assert played(restored, Device(restored, "Ada").sit_down())[0] == deals[0][0]
    restored.stop()
    ok(ben.post("player/deletion"), 204)
    assert ada.daily()["attempt"]["ranking"]["players"] == 1
    assert refused(bens[0].spectator().get()) == (404, "no-such-table")


@on_sqlite
def test_a_new_day_has_new_cards_and_a_late_deal_does_not_count(serve):
    server = serve(keep_days=2)
    next_morning(server)
    ada, ben = Device(server, "Ada"), Device(server, "Ada")
    yesterdays = played(server, ada.play_deals()[0])[0]
    ben.play_deals(2)
    late = ben.sit_down()
    next_morning(server)
    finish(late)
    assert ben.daily()["previous"]["deals"][2]["penalty"] is None
    assert played(server, ada.sit_down())[0]["deals"] != yesterdays["deals"]
    result = ada.daily()["previous"]
    assert (result["ranking"]["players"], result["ranking"]["awaits_levels"]) == (1, False)
    ok(ben.post("player/deletion"), 204)
    next_morning(server, days=3)
    assert server.read(lambda each: find_day(each, result["day"])) is None
    assert ok(ada.get("player/export"))["daily"][:3] == result["deals"]


@on_sqlite
def test_an_attempt_that_crosses_midnight_counts_and_its_cards_stay_secret_meanwhile(server):
    ada, ben = Device(server, "Ada"), Device(server, "Ada")
    day = ada.daily()["day"]
    done = ben.play_deals()[0]
    record = ok(done.get("deals/1?seat=0"))["record"]
    share = partial(server.http.post, "api/shares", json={"record": record, "deal": 1, "seat": 0})
    server.wind_on(ada.daily()["seconds_left"] - 120)
    begun = ada.sit_down()
    server.wind_on(600)

    assert ben.daily()["attempt"]["day"] == ada.daily()["day"] > day
    assert ada.daily()["attempt"]["day"] == day
    assert 3000 < ada.daily()["seconds_to_finish"][SCHLAG] <= 3122
    assert ada.sit_down().id == begun.id
    assert {refused(each) for each in (share(), done.get("record"))} == {WITHHELD}
    assert ok(done.get("deals"))["withheld"]
    ada.play_deals()
    page = ada.daily()
    assert page["previous"]["ranking"]["players"] == 2
    assert (page["attempt"]["deals"], page["seconds_to_finish"]) == ([], {})

    server.wind_on(cards.GRACE_SECONDS)
    assert ok(share())
    assert not ok(done.get("deals"))["withheld"]


def test_the_cards_follow_from_a_random_secret_and_not_from_the_date():
    one, other = (cards.new_day(date(2027, 1, 1)) for _ in range(2))
    assert cards.record_of(one, SCHLAG, 1) == cards.record_of(one, SCHLAG, 1)
    assert cards.record_of(one, SCHLAG, 1)["deals"] != cards.record_of(other, SCHLAG, 1)["deals"]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs Unix: run it there")
def test_a_day_is_the_servers_local_day(monkeypatch):
    with monkeypatch.context() as patched:
        patched.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        start, end = (cards.end_of(date(2027, 3, day)) for day in (27, 28))
        days = [cards.local_day(moment).day for moment in (start - 1, start, end - 1, end)]
    time.tzset()
    assert (days, end - start, start % 86400) == ([27, 28, 28, 29], 23 * 3600, 23 * 3600)


def test_people_are_ranked_by_penalty_and_cost_and_a_level_ties_with_their_penalty():
    totals = [Total(str(n), "", 10 * n, 1) for n in range(2, 14)]
    totals += [Total("unreviewed", "", 0, None), Total("careless", "", 0, 90), Total("a", "", 0, 2)]
    ranking = standings.ranking("kalter-schlag", [*totals, Total("b", "", 0, 2)], {}, "13", False)
    shown = [(place.rank, place.rating) for place in ranking.places]
    good, poor, best = (rating_of("kalter-schlag", [cost / 3]).value for cost in (2, 90, 1))
    assert shown[:5] == [(1, good), (1, good), (3, poor), (4, None), (5, best)]
    assert (len(shown), ranking.places[-1].rank, ranking.places[-1].is_you) == (11, 16, True)

    people = [Total("a", "a", 1, 2), Total("b", "b", 1, 5), Total("c", "c", 2, 0)]
    ranking = standings.ranking(
        "kalter-schlag", people, {"casual": 1, "strong": 0, "random": 3}, "c", True
    )
    shown = [(place.rank, place.name, place.breaks_tie) for place in ranking.places]
    assert shown == [
        (1, "strong", False),
        (2, "a", True),
        (2, "casual", False),
        (3, "b", True),
        (5, "c", False),
        (6, "random", False),
    ]
    assert (ranking.players, ranking.awaits_levels) == (6, True)


@every_game
def test_each_level_is_ranked_by_what_it_makes_of_the_players_seat(server, game, monkeypatch):
    monkeypatch.setattr(cards, "DEALS", 2)
    monkeypatch.setattr(cards, "new_day", lambda day: DayRow(str(day), "x", cards.end_of(day)))
    monkeypatch.setattr(GAME_BOTS[game], "DEFAULT_EFFORT", 8)
    ada, eve = Device(server, "Ada"), Device(server, "Eve")
    server.wait_for_bots(game)
    assert not server.run(levels.step(server.services))
    eve.play_deals(1, game)
    seats = ada.play_deals(2, game)
    unfinished = eve.daily(game)["attempt"]
    assert ada.daily(game)["attempt"]["ranking"]["awaits_levels"]
    server.play_levels()
    assert eve.daily(game)["attempt"] == unfinished

    expected = dict.fromkeys(BOTS, 0)
    for level, seat in product(BOTS, seats):
        match = kt.Match.from_record(played(server, seat)[0])
        seed = server.log_of(seat.id)[0]["duplicate"]["seed"]
        while not match.is_over:
            bot = kt.bot(level if match.turn == seat.seat else "strong", seed)
            match.play(bot.choose(match.view(match.turn)))
        expected[level] += abs(match.standing[0] - seat.state["opening"][0])
    assert len({*expected.values()}) > 1
    ranking = ada.daily(game)["attempt"]["ranking"]
    found = {each["name"]: each["penalty"] for each in ranking["places"] if each["is_level"]}
    assert (found, ranking["players"], ranking["awaits_levels"]) == (expected, 6, False)
    next_morning(server)
    assert ada.daily(game)["previous"]["ranking"] == ranking


@on_sqlite
def test_the_bots_wait_for_the_compiler_and_after_a_fault_rather_than_play_weaker(
    cold_compiler, server, monkeypatch
):
    decide, faults, record_of = StrongBot._decide, [], cards.record_of
    monkeypatch.setattr(cards, "record_of", lambda *deal: record_of(*deal) | {"first_dealer": 0})
    seat = Device(server, "Ada").sit_down()
    presence = seat.listen().until(lambda presence: presence["delay"], "presence")
    assert (presence["delay"], seat.state["version"]) == ("preparing", 2)

    def fail_once(bot, view):
        if bot._effort is None and not faults:  # Warming up sets an effort.
            faults.append(view)
            raise MemoryError
        return decide(bot, view)

    async def bots_have_stopped():
        await server.services.hub.rooms[seat.id].bots_playing

    monkeypatch.setattr(StrongBot, "_decide", fail_once)
    cold_compiler()
    server.run(bots_have_stopped())
    assert faults
    assert seat.state["version"] == 2
    server.services.bots.overloaded = True
    server.wind_on(5)
    seat.wait_for_turn()
    record, moves = played(server, seat)
    match = kt.Match.from_record(record)
    for move in moves:
        assert move == str(kt.bot("strong").choose(match.view(match.turn)))
        match.play(move)
    assert len(moves) == 3


@on_sqlite
def test_no_route_shows_the_cards_to_anybody_else_until_the_day_ends(server):
    ada, eve = Device(server, "Ada"), Device(server, "Ada")
    seat = ada.sit_down()
    nobody, own = seat.spectator(), eve.sit_down()
    own.id = seat.id  # Eve has the same id at her own table.
    seat.wait_for_turn()
    seat.play()
    state = seat.wait_for_turn()
    server.wind_on(61)
    assert (state["can_hint"], state["can_undo"]) == (False, False)
    assert refused(seat.get("deals/1?seat=1")) == (422, "no-finished-deal")
    assert refused(seat.post("reviews/stream", deal=1, seat=0)) == (422, "no-finished-deal")
    for answer in (
        seat.get("hint"),
        seat.post("undo", version=state["version"]),
        seat.post("settings", hints=True),
        seat.post("stand-in", seat=0),
        seat.post("removals", person=state["person"]),
        nobody.post("seats", name="Ada"),
        nobody.post("latecomers", name="Ada"),
    ):
        assert refused(answer) == FORBIDDEN

    finish(seat)
    record = ok(seat.get("deals/1?seat=0"))["record"]
    practice = partial(
        server.http.post,
        "api/tables",
        json={"game": SCHLAG, "seats": 4, "name": "Ada", "record": record},
    )
    assert refused(seat.post("rematch")) == FORBIDDEN
    assert {refused(each) for each in (nobody.get(), seat.get("record"), practice())} == {WITHHELD}
    share = partial(server.http.post, "api/shares", json={"record": record, "deal": 1, "seat": 0})
    code = base64.urlsafe_b64encode(zlib.compress(json.dumps(record).encode())).decode()
    open_link = partial(server.http.post, "api/shares/open", json={"code": code})
    sharing = (share, open_link, partial(seat.post, "shares", deal=1, seat=0))
    assert {refused(each()) for each in sharing} == {WITHHELD}
    with pytest.raises(ConnectionClosed, match="4403"):
        nobody.listen().until()
    # A route that is added later is tried too.
    for path, methods in ok(server.http.get("openapi.json"))["paths"].items():
        route = path.removeprefix("/api/tables/{id}").replace("{deal}", "1").lstrip("/")
        for other in (nobody, own) if path.startswith("/api/tables/{id}") else ():
            if route == "people":
                assert ok(eve.get(f"tables/{seat.id}/people"))["people"] == []
            elif "get" in methods:
                assert other.get(route and f"{route}?seat=0").status_code in (401, 403), path
            if "post" in methods:
                assert other.post(route, deal=1, seat=0).status_code in (400, 401, 403), path
    assert eve.watch("table", subject=seat.id).until(type="closed")["code"] == "withheld"
    assert [each["record"] for each in ok(ada.get("player/export/matches"))] == [None]

    next_morning(server)
    assert nobody.state["is_over"]
    assert ok(ada.get("player/export/matches"))[0]["record"] == ok(seat.get("record"))
    ok(practice(), 201)
    assert all(ok(each()) for each in sharing)


@on_sqlite
@every_game
def test_the_wire_tells_nothing_of_the_cards_that_the_player_cannot_see(server, game, monkeypatch):
    running = islice(positions(game, 4, seed=5), 10, None)
    match = next(each for each in running if len(each.view(None).history) > 12)
    twin = redealt(match, 0, random.Random(0))
    assert twin.record() != match.record()
    server.freeze_bots()

    def received(record):
        moves, record["deals"][0]["moves"] = record["deals"][0]["moves"].split(), ""
        monkeypatch.setattr(cards, "record_of", lambda *_: record)
        ada = Device(server, "Ada")
        seat = ada.sit_down(game)
        listening, answers = seat.listen(), []
        listening.until(type="presence")
        for move in moves:
            room = server.services.hub.rooms[seat.id]
            server.run(server.services.hub.change(room, partial(play.entry_for, move=move)))
            answers += [listening.until(), seat.get("record").text, ok(seat.get("deals"))]
        answers += [ada.daily(game)["attempt"], ok(ada.get("player/export/matches"))[0] | {"at": 0}]
        return json.dumps(answers).replace(seat.id, ""), seat

    (one, seat), (other, _) = received(match.record()), received(twin.record())
    assert one == other
    (day,) = server.read(open_days)
    assert day.secret not in one
    assert str(server.log_of(seat.id)[0]["duplicate"]["seed"]) not in one


@on_sqlite
def test_a_servers_passphrase_guards_the_daily_deal(serve):
    ada = Device(serve(passphrase="open sesame"), "Ada")
    assert refused(ada.post(f"daily/games/{SCHLAG}")) == (403, "wrong-passphrase")
    assert ada.daily()["attempt"]["deals"] == []
    ok(ada.post(f"daily/games/{SCHLAG}", passphrase="Open Sesame"))


@on_sqlite
def test_the_ranking_needs_a_name_and_of_two_merged_attempts_the_earlier_counts(server):
    assert refused(Device(server).post(f"daily/games/{SCHLAG}")) == (409, "no-name")
    first, second = Device(server, "Ada"), Device(server, "Ada")
    (begun,) = first.play_deals(1)
    second.play_deals()
    ok(second.merge(first), 204)
    assert [deal["table_id"] for deal in second.daily()["attempt"]["deals"]] == [begun.id]
