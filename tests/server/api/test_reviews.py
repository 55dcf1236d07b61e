"""Hints, replays and reviews."""

import json
import threading

from kartentisch.coach import review
from kartentisch.match.match import state_of
from kartentisch.server.storage.schema import reviews
from kartentisch.server.workers import hints
from kartentisch.server.workers.stored_reviews import review_id
from tests.support.positions import every_game, finished, schlag
from tests.support.server import ok, on_sqlite, refused

FIRST_DEAL = {"record": finished("kalter-schlag").record(), "deal": 1, "seat": 0}


def lines_of(response):
    assert response.status_code == 200, response.text
    return [json.loads(line) for line in response.text.splitlines()]


def test_hints_among_people_need_the_hosts_word(server):
    ada, ben = server.prepared(schlag(), people=2)
    assert (refused(ada.get("hint")), ada.state["can_hint"]) == ((403, "no-hints"), False)
    assert refused(ben.post("settings", hints=True)) == (403, "not-the-host")
    ok(ada.post("settings", hints=True))
    assert ben.spectator().state["hints"]
    assert ok(ada.get("hint"))["options"][0]["move"] in ada.state["legal_moves"]
    assert refused(ben.get("hint")) == (422, "not-your-turn")
    assert refused(ben.spectator().get("hint")) == (401, "wrong-token")


@on_sqlite
@every_game
def test_a_file_and_a_table_give_the_same_replay(server, game):
    match = finished(game)
    file = json.dumps(match.record(), indent=1).lower().encode("utf-16")
    upload = ok(server.http.post("api/records", content=file))
    request = {"record": upload["record"], "deal": len(upload["penalties"]), "seat": 2}
    replay = ok(server.http.post("api/replays", json=request))
    assert replay["frames"][-1]["view"]["standing"] == list(match.standing)
    assert refused(server.http.post("api/records", content=b"{")) == (422, "unreadable")
    ada, *_ = server.prepared(match)
    assert ok(ada.get("deals"))["penalties"] == upload["penalties"]
    assert ok(ada.get(f"deals/{request['deal']}?seat=2"))["frames"] == replay["frames"]


@on_sqlite
def test_only_finished_deals_are_open_and_only_to_those_with_a_seat(server):
    request = {"record": schlag("JC").record(), "deal": 1, "seat": 0}
    for route in ("replays", "reviews", "reviews/stream"):
        assert refused(server.http.post(f"api/{route}", json=request)) == (422, "no-finished-deal")
    match = schlag()
    while match.view(None).deal == 1:
        match.play(match.legal_moves()[0])
    ada, *_ = server.prepared(match)
    for seat, deal, answer in [
        (ada, 2, (422, "bad-value")),
        (ada.spectator(), 1, (401, "wrong-token")),
        (ada.invite("Eve", "latecomers"), 1, (401, "wrong-token")),
    ]:
        assert refused(seat.get(f"deals/{deal}?seat=0")) == answer
        assert refused(seat.post("reviews/stream", deal=deal, seat=0)) == answer
    assert refused(ada.spectator().get("deals")) == (401, "wrong-token")


def test_a_review_runs_beside_play_reports_its_progress_and_is_kept(serve, monkeypatch):
    server, go_on, evaluate_decision = serve(), threading.Event(), review.evaluate_decision
    monkeypatch.setattr(
        review, "evaluate_decision", lambda decision: go_on.wait() and evaluate_decision(decision)
    )
    begun = ok(server.http.post("api/reviews", json=FIRST_DEAL))
    assert (begun["progress"], begun["review"]) == (0, None)
    (ada,) = server.prepared(schlag(), people=1)
    ada.play()
    ada.wait_for_turn()
    ok(ada.get("hint"))
    with server.http.stream("POST", "api/reviews/stream", json=FIRST_DEAL) as response:
        lines = map(json.loads, response.iter_lines())
        assert next(lines)["progress"] == 0
        go_on.set()
        *steps, done = lines
    progress = [line["progress"] for line in (*steps, done)]
    assert (len(progress) > 2, progress == sorted(progress), progress[-1]) == (True, True, 1)
    assert done["review"]["decisions"]
    monkeypatch.setattr(review, "evaluate_decision", None)
    other = serve()
    assert ok(other.http.post("api/reviews", json=FIRST_DEAL)) == done
    seat, *_ = other.prepared(finished("kalter-schlag"))
    assert lines_of(seat.post("reviews/stream", deal=1, seat=0)) == [done]


@on_sqlite
def test_a_failed_hint_or_review_says_so_and_can_be_tried_again(server, monkeypatch):
    (ada,) = server.prepared(schlag(), people=1)
    with monkeypatch.context() as patch:
        patch.setattr(review, "evaluate_decision", lambda decision: 1 / 0)
        patch.setattr(hints, "hint", lambda view: 1 / 0)
        assert refused(ada.get("hint")) == (500, "analysis-failed")
        assert lines_of(server.http.post("api/reviews/stream", json=FIRST_DEAL))[-1]["failed"]
        assert refused(server.http.post("api/reviews", json=FIRST_DEAL)) == (500, "analysis-failed")
    assert lines_of(server.http.post("api/reviews/stream", json=FIRST_DEAL))[-1]["review"]


@on_sqlite
def test_a_review_that_is_damaged_or_from_another_judge_is_worked_out_again(serve, monkeypatch):
    def after_storing(text):
        server = serve()
        with server.services.database.engine.begin() as connection:
            connection.execute(reviews.update().values(review=text))
        return lines_of(server.http.post("api/reviews/stream", json=FIRST_DEAL))[-1]["review"]

    first = after_storing("")
    assert first["engine"] == review.engine_name("kalter-schlag")
    assert 0 < first["cost"] <= sum(each["regret"] for each in first["decisions"])
    assert after_storing('{"decisions": [') == first
    marked = first | {"cost": 12345}
    assert after_storing(json.dumps(marked)) == marked
    monkeypatch.setattr(review, "SEARCH_VERSION", 99)
    again = after_storing(json.dumps(marked))
    assert (again["cost"], again["engine"][:9]) == (first["cost"], "expert 99")


def test_deals_share_a_review_only_if_the_match_is_as_far_on():
    def id_of(**start):
        return review_id(state_of(schlag(**start)).deals[0], 0)

    scores, deals = {"rules": {"scores_to_win": 3}}, {"rules": {"deals": 3}}
    assert id_of() == id_of() != id_of(start_deal=2)
    ids = id_of(), id_of(**deals), id_of(**deals, start_deal=3), id_of(**scores)
    assert len({*ids, id_of(**scores, start_deals_scored=[2, 0, 0, 0])}) == 5
