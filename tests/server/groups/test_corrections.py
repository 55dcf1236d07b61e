"""What an organiser can change in an evening, and take back."""

from collections import Counter

import pytest

from tests.support.group import found, online, play_table, real, said, seated
from tests.support.server import ok, refused


def seating(organiser):
    return ok(organiser.get("evenings/1/seating"))


def reseat(organiser, *tables, seen=None):
    matches = (seen or seating(organiser))["matches"]
    return organiser.post("evenings/1/seating", matches=matches, tables=[*tables])


def make_moves(members, table, count):
    seats = [members[each].sit(table) for each in seated(table)]
    for _ in range(count):
        mover = seats[seats[0].state["turn"]]
        state = mover.state
        ok(mover.post("moves", move=state["legal_moves"][0], version=state["version"]))


def test_a_draw_stores_nothing_and_remembers_the_seasons_earlier_evenings(server):
    ada, *_ = found(server, 7, game="krass-kariert")
    before = ada.page
    assert len({str(ada.drawn()["tables"]) for _ in range(4)}) > 1
    assert ada.page == before
    at_short_table = Counter()
    for number in range(1, 8):
        at_short_table.update(seated(ada.begin(number, real_tables=20)[1]))
        ada.do(f"evenings/{number}/end")
        counts = [at_short_table[each] for each in range(7)]
        assert max(counts) - min(counts) <= 1


@pytest.mark.parametrize("is_duplicate", [False, True])
def test_the_second_seat_leads_at_a_drawn_table(server, is_duplicate):
    ada, *_ = members = found(server, 12)
    for table in ada.begin(is_duplicate=is_duplicate):
        assert members[seated(table)[0]].sit(table).state["turn"] == 1


def test_tables_that_have_not_begun_are_changed_and_the_others_play_on(server):
    ada, *_ = members = found(server, 12)
    tables = [real(0, 1, 2, 3), online(4, 5, 6, 7), online(8, 9, 10, 11)]
    pad, second, third = ada.begin(tables=tables, deals=2)
    make_moves(members, second, 3)
    make_moves(members, third, 4)
    seen, old_seat = seating(ada), members[4].sit(second)
    assert (seen["tables"], seen["fixed"]) == (tables, [3])
    swapped = [online(4, 1, 2, 3), real(0, 5, 6, 7), tables[2]]
    for _ in range(2):
        ok(reseat(ada, *swapped, seen=seen), 204)
    assert refused(reseat(ada, *tables, seen=seen)) == (409, "seats-changed")
    now = ada.page["tables"]
    assert [(each["kind"], seated(each)) for each in now[:2]] == [
        ("online", [4, 1, 2, 3]),
        ("pad", [0, 5, 6, 7]),
    ]
    assert now[2]["table_id"] == third["table_id"]
    assert refused(old_seat.get())[1] == "no-such-table"
    assert members[4].player.matches() == [now[0]["table_id"]]
    # A phone that had no network must not write its deals against other people's names.
    assert refused(members[1].player.get(f"pads/{pad['pad']}")) == (404, "no-such-pad")

    ok(ada.write(now[1], [said(0)]))
    for change, code in (
        (tables, "table-begun"),
        ([swapped[0], swapped[1]], "table-begun"),
        ([online(8, 1, 2, 3), *swapped[1:]], "seated-twice"),
        ([online(1), *swapped[1:]], "online-table-size"),
    ):
        assert refused(reseat(ada, *change))[1] == code
    assert ada.page["tables"][0] == now[0]


def test_a_swap_shows_nobody_two_hands_of_a_duplicate_deal(server):
    ada, *_ = members = found(server, 12)
    tables = [online(0, 1, 2, 3), online(4, 5, 6, 7), online(8, 9, 10, 11)]

    def hands():
        return [
            [members[each].sit(table).state["view"]["hand"] for each in seated(table)]
            for table in ada.page["tables"]
        ]

    ada.begin(tables=tables, is_duplicate=True)
    old, *_ = hands()
    ok(reseat(ada, online(1, 0, 2, 3), *tables[1:]), 204)
    first, second, third = hands()
    assert first == second == third != old
    make_moves(members, ada.page["tables"][2], 4)
    assert refused(reseat(ada, *tables)) == (409, "table-begun")


def test_a_draw_is_taken_back_until_a_table_has_begun(server):
    ada, *_ = found(server, 8)
    first, _ = ada.begin(real_tables=2, rounds=1)
    ok(ada.write(first, [said(0)]))
    assert refused(ada.post("draw/withdrawal", matches=[1, 2])) == (409, "table-begun")
    before = ada.page
    ada.next_round(real_tables=2)
    for _ in range(2):
        ada.do("draw/withdrawal", matches=[3, 4])
    assert ada.page == before
    assert refused(ada.post("draw/withdrawal", matches=[1])) == (409, "seats-changed")

    ada.do("evenings/1/end")
    before = ada.page
    tables = [table for table in ada.begin(2) if table["evening"] == 2]
    ada.do("draw/withdrawal", matches=[table["number"] for table in tables])
    assert (ada.page, ada.player.matches()) == (before, [])


def test_the_end_is_taken_back_until_another_evening_or_season_begins(server):
    ada, *_ = members = found(server, 4)
    play_table(members, *ada.begin())
    before = ada.page
    ada.do("evenings/1/end")
    assert not ada.player.profile["groups"][0]["has_evening"]
    ada.do("evenings/1/resumption")
    assert ada.page == before
    ada.do("evenings/1/end")
    ada.begin(2, real_tables=1)
    ada.do("evenings/2/end")
    assert refused(ada.post("evenings/1/resumption")) == (409, "evening-past")
    ada.do("seasons/2")
    assert not ada.page["can_resume"]
    assert refused(ada.post("evenings/2/resumption")) == (409, "evening-past")


def test_somebody_who_is_added_during_an_evening_takes_part(server):
    ada, *_ = found(server, 4)
    ada.do("members", name="Opa")
    ada.begin(present=[0, 1, 2, 3])
    ada.do("members", name="Oma")
    assert [each["is_playing"] for each in ada.page["members"][4:]] == [False, True]


def test_a_pad_that_was_struck_unfinished_stays_in_the_season(server):
    ada, *_ = found(server, 4)
    ada.begin(real_tables=1)
    ada.do("matches/1/strike", is_struck=True)
    ada.do("evenings/1/end")
    ada.begin(2)
    (evening,) = ok(ada.get("seasons/1"))["evenings"]
    (table,) = ok(ada.get(f"seasons/1/results?day={evening['day']}&evening=1"))["tables"]
    ada.do("matches/1/strike", is_struck=False)
    ok(ada.write(table, [said(0)]))
    assert len(ada.season()) == 4


def test_the_page_has_every_outstanding_table_of_the_evening(server):
    (ada,) = found(server)
    for number in range(59):
        ada.do("members", name=f"Member {number}")
    tables = [real(*range(first, first + 4)) for first in range(0, 60, 4)]
    ada.begin(tables=tables)
    for number in (2, 3, 4):
        ada.do("evenings/1/rounds", round=number, real_tables=20, tables=tables)
    assert len({each["number"] for each in ada.page["tables"]}) == 60


def test_typed_totals_count_in_place_of_the_deals_until_they_are_taken_back(server):
    ada, ben, *_, other = found(server, 5)
    (table,) = ada.begin(tables=[real(0, 1, 2, 3)], deals=2)
    ok(ben.write(table, [said(0)]))
    totals = {"penalties": [50, 0, 0, 240], "losers": [3]}
    assert refused(other.post("matches/1/totals", totals=totals, seen=None))[1] == "not-your-pad"
    for _ in range(2):
        ben.do("matches/1/totals", totals=totals, seen=None)
    different = totals | {"losers": [0]}
    assert refused(ada.post("matches/1/totals", totals=different, seen=None))[1] == "totals-changed"

    def scores():
        return {place["member"]: place["score"] for place in ada.page["places"]}

    ok(ben.write(table, [said(0), said(1, 70)], base=[said(0)]))
    assert scores() == {1: 83.3, 2: 83.3, 0: 33.3, 3: 0}
    assert ada.page["tables"][0]["totals"] == totals
    ada.do("matches/1/totals", totals=None, seen=totals)
    assert scores() == {2: 83.3, 3: 83.3, 0: 33.3, 1: 0}


def test_totals_that_no_match_can_have_are_refused(server):
    ada, *_ = found(server, 3, game="krass-kariert", seats=3, rules={"chips": 2})
    ada.begin(tables=[real(0, 1, 2)])
    for penalties, losers in (
        ([0, 1, 3], [2]),
        ([-1, 1, 2], [2]),
        ([1, 2], [1]),
        ([0, 2, 2], []),
        ([0, 2, 2], [3]),
    ):
        totals = {"penalties": penalties, "losers": losers}
        assert refused(ada.post("matches/1/totals", totals=totals, seen=None))[0] in (400, 422)
    ada.do("matches/1/totals", totals={"penalties": [0, 2, 2], "losers": [1]}, seen=None)
    assert [place["member"] for place in ada.page["places"]] == [0, 2, 1]
