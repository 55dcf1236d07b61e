"""A player's mistakes come back as puzzles, and their cost adds up to a rating."""

import json
from dataclasses import asdict, replace

import pytest
import sqlalchemy as sql

from kartentisch.coach.puzzles import example_of, shipped_puzzles
from kartentisch.coach.rating import rating_of
from kartentisch.server.practice import course, outbox, progress, schedule
from kartentisch.server.practice.queries import PuzzleRow, ReviewedDeal
from kartentisch.server.storage import admin
from kartentisch.server.storage.admin import DAY
from kartentisch.server.storage.schema import daily_deals, puzzles, reviewed_deals
from tests.support.player import Device, finish
from tests.support.positions import last_deal, schlag
from tests.support.practice import GAME, play_a_poor_deal, review_of
from tests.support.server import ok, on_sqlite, refused


def page(player):
    return ok(player.get(f"practice/{GAME}/progress"))


def puzzle(player, query=""):
    return ok(player.get(f"practice/{GAME}/puzzle{query}"))["puzzle"]


def attempt(player, shown, move):
    return ok(player.post(f"practice/{GAME}/tries", puzzle=shown["id"], move=move))


def test_a_mistake_comes_back_at_growing_intervals_until_it_is_solved(server):
    ada = Device(server, "Ada")
    seat = play_a_poor_deal(ada)
    assert (page(ada)["rating"], page(ada)["reviewing"]) == (None, True)
    server.drain_outbox()
    review = review_of(seat)
    mistakes = [each for each in review["decisions"] if each["mistake"]]
    assert page(ada)["rating"] == asdict(rating_of(GAME, [review["cost"]]))
    broken = [each for each in mistakes if each.get("principle")]
    assert sum(each["mistakes"] for each in page(ada)["course"]["steps"]) == len(broken) > 0
    assert page(ada)["course"]["next"] in [each["principle"] for each in broken]
    assert not page(ada)["reviewing"]

    # The puzzles and the progress outlast the table.
    admin.delete_tables(server.services.database.engine, [seat.id])
    shown = puzzle(ada)
    assert shown["own"]
    assert shown == puzzle(ada)
    played = sum(event["type"] == "card-played" for event in shown["events"])
    (made,) = [each for each in mistakes if each["number"] == played + 1]
    again = attempt(ada, shown, made["move"])
    assert (again["solution"]["right"], again["solution"]["reasons"]) == (False, made["reasons"])
    # The answer that has just been shown does not count.
    waits = [attempt(ada, shown, made["best"])["seconds"]]
    while waits[-1] is not None:
        assert puzzle(ada)["id"] != shown["id"]
        server.skipped += waits[-1] + 1
        waits.append(attempt(ada, shown, made["best"])["seconds"])
    assert waits[0] < 3600 < waits[1] <= DAY < waits[2]
    assert (len(waits), page(ada)["puzzles"]["solved"]) == (4, 1)

    # The deal is today's, so its cards are not in the download yet.
    server.skipped = 0
    data = ok(ada.get("player/export"))
    assert (len(data["reviewed_deals"]), "hands" in json.dumps(data)) == (1, False)
    ok(ada.post("player/deletion"), 204)
    with server.services.database.engine.connect() as connection:
        for name in ("puzzles", "reviewed_deals", "outbox"):
            assert not connection.exec_driver_sql(f"SELECT * FROM {name}").all()


def test_what_another_judge_has_found_is_made_again_once_the_player_looks(server):
    ada = Device(server, "Ada")
    play_a_poor_deal(ada)
    server.drain_outbox()
    then, shown = page(ada), puzzle(ada)
    (player,) = server.read(lambda each: each.column(sql.select(puzzles.c.player).distinct()))
    # Of two puzzles whose tables are gone, one has only a move that is forced.
    forced, valid = "f" * 24, next(iter(shipped_puzzles(GAME).values()))
    for name, record in ((forced, last_deal(moves_left=1).record()), (valid.id, valid.record)):
        row = PuzzleRow(name, GAME, "lead", json.dumps(record), 0, streak=1)
        server.execute(puzzles.insert().values(row._asdict() | {"player": player}))
    server.execute(puzzles.update().values(engine="expert 4"))
    server.execute(reviewed_deals.update().values(engine="expert 4", cost=999, themes="[]"))
    server.execute(daily_deals.update().values(cost=999))
    server.stop()
    server.start()
    server.drain_outbox()
    assert (page(ada)["rating"]["value"], puzzle(ada)["own"]) == (0, False)
    server.drain_outbox()
    mistakes = [
        [step["mistakes"] for step in each["course"]["steps"]] for each in (page(ada), then)
    ]
    assert (page(ada)["rating"], mistakes[0]) == (then["rating"], mistakes[1])
    kept = {each["id"]: each["streak"] for each in ok(ada.get("player/export"))["puzzles"]}
    assert (puzzle(ada), forced in kept, kept[valid.id]) == (shown, False, 1)
    assert ada.daily()["attempt"]["deals"][0]["cost"] == 999


def test_a_shipped_puzzle_shows_a_view_and_is_solved_by_any_right_move(server):
    ada, seen = Device(server, "Ada"), []
    for _ in range(3):
        shown = puzzle(ada, "?theme=short-lead")
        stored = shipped_puzzles(GAME)[shown["id"]]
        view = stored.match().view(shown["view"]["seat"])
        assert shown["view"] == view.to_json()
        assert shown.keys() == {"id", "own", "players", "events", "view", "guide"}
        without_view = json.dumps([shown["events"], shown["guide"]])
        assert not [card for card in view.unseen if f'"{card}' in without_view]
        result = attempt(ada, shown, stored.right[-1])
        assert (result["solution"]["right"], result["seconds"]) == (True, None)
        seen.append(stored)
    assert (
        seen == [each for each in shipped_puzzles(GAME).values() if each.theme == "short-lead"][:3]
    )
    solved = {each["principle"]: each["puzzles"]["solved"] for each in page(ada)["course"]["steps"]}
    assert solved["short-lead"] == sum(solved.values()) == 3
    assert page(Device(server, "Ada"))["puzzles"] == {
        "solved": 0,
        "new": len(shipped_puzzles(GAME)),
        "due": 0,
        "resting": 0,
    }

    tries = f"practice/{GAME}/tries"
    assert refused(ada.post(tries, puzzle="none", move="7H")) == (404, "no-such-puzzle")
    assert refused(ada.post(tries, puzzle=shown["id"], move="castle")) == (422, "unreadable")
    assert refused(Device(server, key="0" * 48).get(f"practice/{GAME}/puzzle"))[0] == 401


def test_a_lesson_shows_its_example_as_one_seat_sees_it(server):
    ada, example = Device(server), example_of(GAME, "stay-under")
    lesson = ok(ada.get(f"practice/{GAME}/principles/stay-under"))
    assert lesson["view"] == example.match().view(example.match().turn).to_json()
    assert (lesson["best"], lesson["other"]) == (example.right[0], example.tempting)
    assert lesson["worth"].keys() == {"casual", "strong"}
    assert refused(ada.get(f"practice/{GAME}/principles/lead")) == (404, "no-such-puzzle")


def test_chosen_cards_and_a_stand_ins_deal_do_not_count(server):
    ada, match = Device(server, "Ada"), last_deal(moves_left=1)
    (prepared,) = server.prepared(match, people=1, seat=match.turn)
    assert prepared.play()["is_over"]
    ada.claim(prepared)
    helped, friend = seats = server.table(people=2, rules={"deals": 1})
    while True:
        state = helped.wait(lambda state: state["turn"] in (helped.seat, friend.seat))
        if state["turn"] == helped.seat and len(state["view"]["hand"]) < 8:
            break
        seats[state["turn"]].play()
    server.wind_on(60)
    ok(friend.post("stand-in", seat=helped.seat))
    finish(friend)
    ada.claim(helped)
    server.drain_outbox()
    assert (page(ada)["rating"], page(ada)["reviewing"]) == (None, False)


@on_sqlite
@pytest.mark.parametrize("aid", ["hint", "undo"])
def test_a_deal_with_a_hint_or_an_undo_is_not_rated(server, aid):
    ada, (seat,) = Device(server, "Ada"), server.table(rules={"deals": 1})
    seat.wait_for_turn()
    if aid == "hint":
        ok(seat.post("hint"))
    else:
        seat.play()
        ok(seat.post("undo", version=seat.wait_for_turn()["version"]))
    finish(seat)
    ada.claim(seat)
    server.drain_outbox()
    assert (page(ada)["rating"], page(ada)["periods"], page(ada)["aided"]) == (None, [], 1)


def test_a_hint_for_a_forced_move_is_no_help(server):
    for moves, aided in (("7D 8D 9D KD 7H JH TH QH JC", set()), ("7D", {1})):
        (seat,) = server.prepared(schlag(moves), people=1, seat=1)
        ok(seat.post("hint"))
        table = server.services.hub.rooms[seat.id].table
        assert set(table.person_with_id(seat.person).aided_deals) == aided


def test_a_review_that_keeps_failing_holds_up_nothing_and_is_tried_after_a_restart(
    server, monkeypatch
):
    ada = Device(server)
    finish(ada.table(rules={"deals": 1}))
    with monkeypatch.context() as patched:
        patched.setattr("kartentisch.coach.review.evaluate_decision", None)
        server.drain_outbox()
    assert (page(ada)["rating"], page(ada)["reviewing"]) == (None, True)
    server.stop()
    server.settings = replace(server.settings, drains_outbox=True)
    server.start()
    ada.watch("matches").until(lambda _: not page(ada)["reviewing"], "changed")
    assert page(ada)["rating"]["deals"] == 1


@on_sqlite
def test_only_a_daily_deal_is_reviewed_while_the_server_is_busy(serve, monkeypatch):
    monkeypatch.setattr(outbox, "SECONDS_BETWEEN_LOOKS", 0.01)
    server = serve(drains_outbox=True)
    server.services.hints._waiting.append(None)
    ada = Device(server, "Ada")
    finish(ada.table(rules={"deals": 1}))
    ada.play_deals(1)
    ada.watch("daily").until(
        lambda _: ada.daily()["attempt"]["deals"][0]["cost"] is not None, "changed"
    )
    assert (page(ada)["rating"]["deals"], page(ada)["reviewing"]) == (1, True)
    server.services.hints._waiting.clear()
    ada.watch("matches").until(lambda _: not page(ada)["reviewing"], "changed")
    assert page(ada)["rating"]["deals"] == 2


@pytest.mark.parametrize("count", [1, 10, 90, 1000])
def test_a_rating_counts_each_deal_once_and_claims_only_clear_differences(count):
    deals = [ReviewedDeal("t", n, GAME, n, 12, "[]") for n in range(count)]
    shown = progress.rating_over_time(GAME, deals)
    assert sum(each.rating.deals for each in shown.periods) == count
    assert len(shown.periods) == {1: 1, 10: 1, 90: 4, 1000: 12}[count]
    assert shown.levels["skilled"] < shown.rating.value < shown.levels["strong"]
    assert shown.outgrown == {1: None, 10: "casual", 90: "skilled", 1000: "skilled"}[count]


def test_the_next_principle_is_the_costliest_one_that_has_a_puzzle_waiting():
    def next_after(mistakes, solved=None):
        rows = schedule.with_unseen([], shipped_puzzles(GAME), GAME).values()
        rows = [
            each._replace(due_at=None, tries=1) if each.theme == solved else each for each in rows
        ]
        deal = ReviewedDeal("t", 1, GAME, 0, 0, json.dumps(mistakes))
        return course.course(GAME, [deal], rows, 0)

    mistakes = [["short-lead", 10], ["lead", 99], ["bare-ace", 15], ["short-lead", 10]]
    assert next_after(mistakes).next == "short-lead"
    assert next_after(mistakes, solved="short-lead").next == "bare-ace"
    assert next_after([]).next == next_after([]).steps[0].principle
