"""Pads, and the season that adds up all results, each exactly once."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from kartentisch.server.groups import evenings
from kartentisch.server.groups.models import ScoreSum
from kartentisch.server.groups.season import CHART_STEPS, season_from
from kartentisch.server.storage.backup import copy_database
from kartentisch.server.storage.urls import sqlite_in
from tests.server.players.test_players import everything_stored
from tests.support.group import found, play_out, play_table, said, seated
from tests.support.program import serving
from tests.support.server import Api, Server, ok, refused

on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


def evening_scores(member):
    return {place["member"]: place["score"] for place in member.page["places"]}


def test_a_pad_counts_once_it_ends_the_match_and_a_correction_flows_into_the_standings(server):
    ada, *_ = found(server, 5)
    (table,) = ada.begin(real_tables=1, deals=2)
    a, b, c, d, e = seated(table)
    # `a` sits out the first deal, so `b` has its first seat. `b` sits out the second.
    entries = [said(0, 90), said(1, 40)]
    ok(ada.write(table, entries[:1]))
    assert (ada.season(), ada.page["tables"][0]["played"]) == ({}, 1)
    for _ in range(2):
        ok(ada.write(table, entries))
    assert evening_scores(ada) == {b: 0, c: 25, a: 75, d: 75, e: 75}
    assert ada.season() == {b: (33.3, 1), c: (41.7, 1), a: (58.3, 1), d: (58.3, 1), e: (58.3, 1)}
    ok(ada.write(table, [said(3, 90), entries[1]], base=entries))
    assert evening_scores(ada) == {e: 0, c: 25, a: 75, b: 75, d: 75}
    ok(ada.write(table, [said(3, 90), None], base=[said(3, 90), entries[1]]))
    assert ada.season() == {}
    ok(ada.write(table, [], length=1))
    assert evening_scores(ada)[e] == 0


def test_in_kariert_the_loser_is_last_among_those_without_a_chip(server):
    ada, *_ = found(server, 3, game="krass-kariert", seats=3, rules={"chips": 1})
    (table,) = ada.begin(real_tables=1, deals=9)
    ok(ada.write(table, [{"losers": [seat]} for seat in (0, 1, 1)]))
    assert [evening_scores(ada)[member] for member in seated(table)] == [50, 0, 100]


def test_two_phones_entries_are_merged_deal_by_deal(server):
    ada, ben, *_ = found(server, 4)
    (table,) = ada.begin(real_tables=1, deals=9)
    one, two, three, other = said(0), said(1), said(2), said(3)
    ok(ada.write(table, [one, two]))
    ok(ben.write(table, [other, two], base=[one, two]))
    stored = ok(ada.write(table, [one, two, three], base=[one, two]))["pad"]["sheet"]["deals"]
    assert stored == [other, two, three]
    # Ben deletes a deal, enters the third differently, and adds a fourth.
    merged = ok(ben.write(table, [None, two, one, other], base=[other, two]))
    stored = merged["pad"]["sheet"]["deals"]
    assert (stored, merged["clashes"]) == ([None, two, three, other], [2])
    impossible = ada.write(table, [*stored, said(0, 20)], base=stored)
    assert refused(impossible) == (422, "impossible-points")
    assert (ben.pad(table)["sheet"]["deals"], ada.page["tables"][0]["played"]) == (stored, 3)


def test_an_entry_holds_nothing_but_numbers(server):
    ada, *_ = found(server, 3, game="krass-kariert", seats=3)
    (table,) = ada.begin(real_tables=1)
    assert refused(ada.write(table, [{"losers": [0], "winner": "<b>"}])) == (400, "malformed")


def test_entries_arrive_after_the_evening_and_old_pads_are_the_organisers(server):
    ada, *_ = members = found(server, 9)
    first, second = ada.begin(present=[*range(1, 9)], real_tables=2)
    player = members[seated(first)[0]]
    assert refused(player.write(second, [said(0)])) == (403, "not-your-pad")
    assert player.pad(second)["can_write"] is False
    ada.do("evenings/1/end")
    ada.do("seasons/2")
    assert [table["evening"] for table in ada.begin(2)] == [2, 2, 2, 1, 1]
    ok(player.write(first, [said(0)]))
    assert (ada.season(1).keys(), ada.season(2)) == ({*seated(first)}, {})
    assert refused(player.write(first, [said(1)], base=[said(0)])) == (403, "not-your-pad")
    ok(ada.write(first, [said(1)], base=[said(0)]))


def test_a_struck_result_stays_in_the_list_and_can_count_again(server):
    ada, *_ = found(server, 4)
    (table,) = ada.begin(real_tables=1)
    ok(ada.write(table, [said(0)]))
    counted = ada.season()
    ada.do("matches/1/strike", is_struck=True)
    (evening,) = ok(ada.get("seasons/1"))["evenings"]
    results = ok(ada.get(f"seasons/1/results?day={evening['day']}&evening=1"))
    assert (ada.season(), results["places"], results["tables"][0]["is_struck"]) == ({}, [], True)
    assert {row["is_struck"] for row in ok(ada.get("seasons/1/scores"))} == {True}
    ada.do("matches/1/strike", is_struck=False)
    assert ada.season() == counted


def test_playing_more_often_earns_nothing_and_one_lucky_match_does_not_lead():
    evenings = [("2026-01-01", number) for number in range(1, 201)]
    sums = [ScoreSum(*each, 0, 50, 1) for each in evenings]
    sums += [ScoreSum(*each, 1, 75, 1) for each in evenings[:8]]
    sums += [ScoreSum(*evenings[0], 2, 100, 1), ScoreSum(*evenings[0], 3, 50, 1)]
    season = season_from(1, evenings, sums, 0)
    table = [(place.rank, place.member, place.score) for place in season.places]
    assert table == [(1, 1, 70), (2, 2, 66.7), (3, 0, 50), (3, 3, 50)]
    assert [line.scores[-1] for line in season.chart] == [70, 66.7, 50, 50]
    assert len(season.chart[0].scores) == CHART_STEPS + 1
    assert [each.winners for each in season.evenings[:2]] == [[2], [1]]


def test_a_full_season_takes_no_more_matches(server, monkeypatch):
    ada, *_ = found(server, 4)
    monkeypatch.setattr(evenings, "MAX_MATCHES_PER_SEASON", 1)
    ada.begin(real_tables=1)
    assert refused(ada.post("seats")) == (429, "season-full")


@pytest.mark.parametrize("is_duplicate", [False, True])
def test_old_tables_go_and_a_copy_is_made_and_the_season_stays(serve, tmp_path, is_duplicate):
    server = serve(keep_days=1)
    ada, *_ = members = found(server, 8)
    tables = ada.begin(is_duplicate=is_duplicate)
    seats = [members[seated(table)[0]].sit(table) for table in tables]
    waiting = [[members[each].sit(table) for each in seated(table)] for table in tables]
    totals = [play_out(each)["standing"] for each in waiting]
    server.wind_on(2 * 24 * 3600)
    server.wind_on(10)
    assert [refused(seat.get())[1] for seat in seats] == ["no-such-table"] * 2
    paid = {
        seat["member"]: seat["penalty"] for each in ada.page["tables"] for seat in each["seats"]
    }
    assert [[paid[member] for member in seated(table)] for table in tables] == totals
    copy_database(server.services.database.engine, sqlite_in(tmp_path / "copy"))
    copy = Server(sqlite_in(tmp_path / "copy"))
    with copy.closing:
        assert ok(members[1].at(copy).get("seasons/1")) == ok(members[1].get("seasons/1"))
        assert ada.at(copy).player.profile["groups"] == ada.player.profile["groups"]
    copy.stop()
    assert len(ada.season()) == 8


def test_a_table_that_an_evening_waits_for_outlasts_the_old_ones(serve):
    server = serve(keep_days=1)
    ada, *_ = members = found(server, 8)
    first, second = ada.begin(is_duplicate=True)
    play_table(members, first)
    server.wind_on(2 * 24 * 3600)
    assert ada.season() == {}
    play_table(members, second)
    assert len(ada.season()) == 8


@on_postgresql
def test_each_result_counts_once_although_two_processes_race_and_one_is_killed(database):
    def race(request):
        with ThreadPoolExecutor(4) as threads:
            answers = threads.map(lambda api: request(ada.at(api)), [one, other] * 2)
            assert {each.status_code for each in answers} - {409} in ({200}, {204})

    with (
        serving("--database", database) as (first, url),
        serving("--database", database) as (_, spare),
    ):
        one, other = Api(url), Api(spare)
        with one.closing, other.closing:
            ada, *_ = members = found(one, 12)
            plan = ada.drawn(rounds=1, deals=2, real_tables=1, is_duplicate=True)
            race(lambda member: member.post("evenings/1", **plan))
            pad, *online = ada.page["tables"]
            race(lambda member: member.write(pad, [said(0), said(1)]))
            mixed = [each.at((one, other)[index % 2]) for index, each in enumerate(members)]
            for table in online:
                play_table(mixed, table)
            play_table(mixed, online[0])
            # This process dies right after the last move.
            play_table(members, online[1])
            first.send_signal(signal.SIGKILL)
            one = other
            race(lambda member: member.post("evenings/1/end"))
            with ThreadPoolExecutor(4) as threads:
                seasons = [*threads.map(lambda each: each.at(other).season(), members[:4])]
            assert seasons[1:] == seasons[:-1]
            assert [matches for _, matches in seasons[0].values()] == [1] * 12
            rows = ok(ada.at(other).get("seasons/1/scores"))
            assert sum(row["score"] for row in rows) == pytest.approx(50 * 12)
            assert [row["member"] for row in rows if row["number"] == 1][2:] == sorted(
                seated(pad)[:2]
            )


def test_a_pad_keeps_no_name_and_a_retry_does_not_bring_a_deleted_deal_back(server):
    ada, ben, *_ = found(server, 4)
    (table,) = ada.begin(real_tables=1, deals=9)
    ok(ben.write(table, [said(0)]))
    ok(ada.write(table, [None], base=[said(0)]))
    again = ok(ben.write(table, [said(0)]))
    assert (again["pad"]["sheet"]["deals"], again["clashes"]) == ([None], [0])
    assert "Ben" in again["pad"]["sheet"]["players"]
    ben.player.do("player/deletion")
    assert "Ben" not in everything_stored(server)
