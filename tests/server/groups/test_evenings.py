"""Evenings at online tables, with and without duplicate play."""

from statistics import fmean

import pytest
from websockets.exceptions import ConnectionClosed

from kartentisch.server.storage import admin
from kartentisch.server.storage.schema import entries
from tests.support.group import PLAN, found, online, play_out, play_table, real, seated
from tests.support.positions import GAMES
from tests.support.server import ok, refused

WITHHELD = (403, "withheld")


def scores_of(table):
    return {seat["member"]: seat["score"] for seat in table["seats"]}


def test_a_latecomer_joins_at_the_next_round_and_a_repeat_draws_nothing(server):
    ada, *_ = members = found(server, 5)
    plan = ada.drawn(present=[0, 1, 2, 3])
    (table,) = ada.begin(**plan)
    assert ada.begin(**plan) == [table]
    other_list = ada.post("evenings/1", **ada.drawn(present=[0, 1, 2]))
    assert refused(other_list) == (409, "evening-begun")
    members[4].do("members/4/attendance", is_playing=True)
    assert refused(members[4].post("matches/1/seats")) == (403, "not-your-table")
    next_round = ada.drawn_round()
    assert refused(ada.post("evenings/1/rounds", **next_round)) == (409, "round-running")
    assert refused(ada.post("seasons/2")) == (409, "evening-running")
    play_table(members, table)
    for _ in range(2):
        ada.do("evenings/1/rounds", **next_round)
    other_seats = next_round | {"tables": next_round["tables"][::-1]}
    assert refused(ada.post("evenings/1/rounds", **other_seats)) == (409, "round-begun")
    tables = ada.page["tables"]
    assert [(each["number"], len(each["seats"])) for each in tables] == [(2, 3), (3, 2)]
    assert [
        seat["bot"] for seat in members[seated(tables[1])[0]].sit(tables[1]).state["seats"]
    ] == [None, None, "casual", "casual"]


def test_an_evening_that_cannot_be_seated_does_not_begin(server):
    ada, *_ = found(server, 3)
    for plan, code in (
        ({"present": [0, 1, 1]}, "bad-attendance"),
        ({"present": [0, 1, 7]}, "no-such-member"),
        ({"present": [0, 1, 2], "real_tables": 1}, "too-few-for-real-cards"),
    ):
        assert refused(ada.post("draw", **{"deals": 1, "real_tables": 0} | plan))[1] == code
    ada.do("members", name="Oma")
    for tables, code in (
        ([online(0, 1)], "bad-attendance"),
        ([online(0, 1, 7)], "no-such-member"),
        ([online(0, 1), online(1, 2)], "seated-twice"),
        ([online(0, 1), online(2)], "online-table-size"),
        ([real(0, 1, 3)], "real-table-size"),
        ([online(0, 1, 2, 3)], "needs-real-cards"),
    ):
        assert refused(ada.post("evenings/1", **PLAN, present=[], tables=tables))[1] == code
    assert ada.page["evening"] is None


@pytest.mark.parametrize("is_duplicate", [False, True])
def test_those_who_go_or_are_removed_stall_no_table_and_keep_its_result(server, is_duplicate):
    ada, *_ = members = found(server, 7)
    first, second = ada.begin(present=[1, 2, 3, 4, 5, 6], deals=2, is_duplicate=is_duplicate)
    stays, goes, removed = seated(first)
    token = members[removed].sit(first)
    members[goes].do(f"members/{goes}/attendance", is_playing=False)
    ada.do(f"members/{removed}/removal")
    assert refused(token.get()) == (401, "wrong-token")
    watcher = members[seated(second)[0]]
    for each in seated(second):
        ada.do(f"members/{each}/attendance", is_playing=False)
    for _ in range(1 + is_duplicate):
        play_out([members[stays].sit(first)])
        watcher.sit(second).wait(lambda state: state["is_over"])
    ada.player.watch("group", subject=ada.group_id).until(
        lambda _: len(ada.season()) == 6, "changed"
    )
    assert {member: matches for member, (_, matches) in ada.season().items()} == dict.fromkeys(
        range(1, 7), 1
    )


def test_a_table_that_is_broken_off_is_finished_by_bots_and_does_not_count(server):
    ada, *_ = members = found(server, 8)
    first, second = ada.begin(is_duplicate=True)
    play_table(members, first)
    slow = members[seated(second)[0]].sit(second)
    ada.do("evenings/1/end", abandon=True)
    assert ada.page["evening"]["is_over"]
    slow.wait(lambda state: state["is_over"])
    assert ada.season().keys() == {*seated(first)}
    ok(slow.get("record"))


def test_a_deleted_table_holds_up_no_round_and_is_not_dealt_again(server):
    ada, *_ = members = found(server, 8)
    first, second = ada.begin(deals=2, is_duplicate=True)
    deleted = members[seated(second)[0]].sit(second).id
    admin.delete_tables(server.services.database.engine, [deleted])
    play_table(members, first)
    assert members[seated(second)[0]].sit(second).state["duplicate"] == "evening/1-1/2"
    for table in (first, second):
        play_table(members, table)
    assert len(ada.season()) == 8


def test_a_damaged_table_can_be_broken_off(server):
    ada, *_ = members = found(server, 8)
    first, second = ada.begin(is_duplicate=True)
    damaged = members[seated(second)[0]].sit(second).id
    damage = entries.update().filter_by(table_id=damaged, version=2).values(entry="{")
    server.execute(damage)
    del server.services.hub.rooms[damaged]
    play_table(members, first)
    ada.do("evenings/1/end", abandon=True)
    assert [table["state"] for table in ada.page["tables"]] == ["finished"] * 2
    ok(members[seated(first)[0]].sit(first).get("record"))


@pytest.mark.parametrize("game", GAMES)
def test_duplicate_tables_get_the_same_cards_and_each_seat_is_compared_with_itself(server, game):
    ada, *_ = members = found(server, 11, game=game)
    tables, penalties, records = ada.begin(deals=2, is_duplicate=True), [], []
    for _ in range(2):
        # The tables play differently, so that their results differ.
        ends = [
            play_table(members, table, choose=lambda _, moves, n=index: moves[-n % len(moves)])
            for index, table in enumerate(tables)
        ]
        assert {tuple(end["rules"].items()) for end in ends} == {
            tuple((ends[0]["rules"] | {"deals": 1}).items())
        }
        penalties.append(
            [
                [abs(a - b) for a, b in zip(end["standing"], end["opening"], strict=True)]
                for end in ends
            ]
        )
    for deal in (1, 2):
        own = [
            ok(members[seated(each)[0]].player.get(f"tables/{each['reviewed'][deal - 1]}/record"))
            for each in ada.page["tables"]
        ]
        assert len({(str(each["deals"][0]["hands"]), each["first_dealer"]) for each in own}) == 1
        records.append(own[0])
    assert records[0]["deals"][0]["hands"] != records[1]["deals"][0]["hands"]
    assert records[1]["first_dealer"] == (records[0]["first_dealer"] + 1) % 4
    for index, (drawn, finished) in enumerate(zip(tables, ada.page["tables"], strict=True)):
        expected = {
            member: fmean(
                50 + 50 * ((other[seat] > deal[index][seat]) - (other[seat] < deal[index][seat]))
                for deal in penalties
                for place, other in enumerate(deal)
                if place != index
            )
            for seat, member in enumerate(seated(drawn))
        }
        assert scores_of(finished) == pytest.approx(expected)


def ways_to_the_cards(seat):
    deal = {"deal": 1, "seat": 0}
    return [
        seat.get("record"),
        seat.get("deals"),
        seat.get("deals/1?seat=0"),
        seat.post("shares", **deal),
        seat.spectator().get(),
    ]


def test_a_duplicate_deal_is_withheld_until_every_table_has_finished_it(serve):
    server = serve()
    ada, *_ = members = found(server, 8)
    first, second = ada.begin(deals=2, is_duplicate=True)
    owner = members[seated(first)[0]]
    early = owner.sit(first)
    assert refused(early.get("hint")) == (403, "duplicate-table")
    for _ in range(2):
        play_table(members, first)
    later = owner.sit(first)
    server.stop()
    server.start()
    server.wind_on(7 * 24 * 3600)
    for seat in (early, later):
        assert [*map(refused, ways_to_the_cards(seat))] == [WITHHELD] * 5
        assert refused(seat.post("reviews/stream", deal=1, seat=0)) == WITHHELD
        with pytest.raises(ConnectionClosed, match="4403"):
            seat.spectator().listen().until()
    assert [each["record"] for each in ok(owner.player.get("player/export/matches"))] == [None] * 2
    assert owner.player.matches(finished=True) == []
    # Even a result tells something of the cards.
    page = members[seated(second)[0]].page
    assert (page["places"], page["tables"][0]["state"]) == ([], "played-out")
    assert {seat["penalty"] for table in page["tables"] for seat in table["seats"]} == {None}

    play_table(members, second)
    assert ada.page["tables"][0]["reviewed"] == [early.id]
    assert [each.status_code for each in ways_to_the_cards(early)] == [200] * 5
    assert [*map(refused, ways_to_the_cards(later))] == [WITHHELD] * 5


def test_nobody_plays_the_same_cards_twice(server):
    ada, *_ = members = found(server, 8)
    first, second = ada.begin(is_duplicate=True)
    own = max(seated(first))  # This is not the organiser, who cannot leave.
    play_table(members, first)
    seat = members[own].sit(first)
    assert seat.state["is_over"]
    for route, body in (("undo", {"version": seat.state["version"]}), ("rematch", {})):
        assert refused(seat.post(route, **body)) == (403, "duplicate-table")
    members[own].do(f"members/{own}/removal")
    members[own].do("join", code=ada.page["invitation"], name="Somebody else")
    assert refused(members[own].post("matches/2/seats")) == (403, "not-your-table")
    other = members[seated(second)[0]].sit(second)
    for route in ("seats", "latecomers"):
        assert refused(other.spectator().post(route, name="Eve")) == (403, "duplicate-table")
    hand = other.state["view"]["hand"]
    ada.next_round(abandon=True)
    table = ada.page["tables"][0]
    assert members[seated(table)[0]].sit(table).state["view"]["hand"] != hand


def test_one_online_table_has_nothing_to_duplicate(server):
    ada, *_ = found(server, 8)
    assert [each["kind"] for each in ada.begin(is_duplicate=True, real_tables=1)] == [
        "pad",
        "online",
    ]


def test_after_a_restart_bots_finish_a_round_with_no_page_open(server):
    ada, *_ = found(server, 8)
    server.freeze_bots()
    ada.begin(deals=2, is_duplicate=True)
    for member in range(8):
        ada.do(f"members/{member}/attendance", is_playing=False)
    server.stop()
    server.start()
    ada.player.watch("group", subject=ada.group_id).until(lambda _: ada.season(), "changed")
    assert [matches for _, matches in ada.season().values()] == [1] * 8


def test_removing_whom_a_forgotten_table_waits_for_lets_its_bots_go_on(server):
    ada, *_ = members = found(server, 4)
    (table,) = ada.begin(present=[1, 2, 3])
    for member in (1, 2):
        ada.do(f"members/{member}/attendance", is_playing=False)
    members[3].sit(table).wait_for_turn()
    del server.services.hub.rooms[table["table_id"]]
    ada.do("members/3/removal")
    ada.player.watch("group", subject=ada.group_id).until(lambda _: ada.season(), "changed")
    assert ada.page["tables"][0]["state"] == "finished"


def test_two_players_of_one_duplicate_round_are_not_merged(server):
    ada, *_ = members = found(server, 8)
    one, other = (
        members[seated(table)[n]].player for n, table in enumerate(ada.begin(is_duplicate=True))
    )
    assert refused(one.merge(other)) == (409, "both-playing")
