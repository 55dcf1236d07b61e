import asyncio
import json
import threading

from pydantic import TypeAdapter

from kartentisch.coach import review
from kartentisch.server import learning_wire as wire
from tests.support.positions import every_game, finished, schlag
from tests.support.server import ok, refused


def fits(model, content):
    TypeAdapter(model).validate_python(content, strict=True)
    return content


def test_hints_among_people_need_the_hosts_word(server):
    ada, ben = server.prepared(schlag(), people=2)
    assert (refused(ada.get("hint")), ada.state["can_hint"]) == ((403, "no-hints"), False)
    assert refused(ben.post("settings", hints=True)) == (403, "not-the-host")
    ok(ada.post("settings", hints=True))
    assert ben.spectator().state["hints"]
    assert fits(wire.Hint, ok(ada.get("hint")))["options"][0]["move"] in ada.state["legal_moves"]
    assert refused(ben.get("hint")) == (422, "not-your-turn")
    assert refused(ben.spectator().get("hint")) == (401, "wrong-token")


@every_game
def test_a_file_is_read_and_replayed(server, game):
    match = finished(game)
    file = json.dumps(match.record(), indent=1).lower().encode("utf-16")
    upload = fits(wire.Upload, ok(server.http.post("api/records", content=file)))
    wish = {"record": upload["record"], "deal": len(upload["penalties"]), "seat": 2}
    replay = fits(wire.Replay, ok(server.http.post("api/replays", json=wish)))
    assert replay["frames"][-1]["view"]["standing"] == list(match.standing)
    assert refused(server.http.post("api/records", content=b"{")) == (422, "unreadable")
    fits(list[wire.Lesson], ok(server.http.get(f"api/lessons/{game}")))


def test_only_finished_deals_are_reviewed(server):
    wish = {"record": schlag("JC").record(), "deal": 1, "seat": 0}
    for route in ("replays", "reviews"):
        assert refused(server.http.post(f"api/{route}", json=wish)) == (422, "no-finished-deal")


def test_a_review_runs_beside_play_and_is_kept(serve, monkeypatch):
    server, go_on, judge = serve(), threading.Event(), review.judge
    monkeypatch.setattr(review, "judge", lambda decision: go_on.wait() and judge(decision))
    wish = {"record": finished("kalter-schlag").record(), "deal": 1, "seat": 0}
    assert ok(server.http.post("api/reviews", json=wish)) == {"progress": 0, "review": None}
    (ada,) = server.prepared(schlag(), people=1)
    ada.play()
    ada.wait_for_turn()
    ok(ada.get("hint"))
    running = list(server.hub.coaching.running.values())
    go_on.set()
    server.run(asyncio.wait(running))
    done = fits(wire.ReviewProgress, ok(server.http.post("api/reviews", json=wish)))
    assert done["review"]["decisions"]
    assert ok(serve().http.post("api/reviews", json=wish)) == done
