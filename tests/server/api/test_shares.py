"""Links to a finished deal."""

import base64
import zlib

from tests.support.positions import every_game, finished, schlag
from tests.support.server import ok, on_sqlite, refused

pytestmark = on_sqlite


def opened(server, code):
    return server.http.post("api/shares/open", json={"code": code})


@every_game
def test_a_link_holds_one_deal_and_nothing_of_its_table(server, game):
    match = finished(game)
    ada, *_ = server.prepared(match)
    last = len(match.record()["deals"])
    code = ok(ada.post("shares", deal=last, seat=0))["code"]
    inside = zlib.decompress(base64.urlsafe_b64decode(f"{code}==")).decode()
    assert ada.id not in inside
    assert not any(secret in inside for secret in (ada.token, "Ada", "Ben"))
    shared = ok(opened(server, code))
    assert shared["record"]["deals"] == match.record()["deals"][-1:]
    assert shared["penalties"] == ok(ada.get("deals"))["penalties"][-1:]
    again = {"record": shared["record"], "deal": 1, "seat": 0}
    assert ok(opened(server, ok(server.http.post("api/shares", json=again))["code"])) == shared


def test_only_a_seat_can_share_and_only_a_finished_deal(server):
    match = schlag()
    while match.view(None).deal == 1:
        match.play(match.legal_moves()[0])
    ada, *_ = server.prepared(match)
    assert refused(ada.post("shares", deal=2, seat=0)) == (422, "bad-value")
    assert refused(ada.spectator().post("shares", deal=1, seat=0)) == (401, "wrong-token")


def test_a_damaged_link_is_refused(server):
    request = {"record": finished("kalter-schlag").record(), "deal": 1, "seat": 0}
    code = ok(server.http.post("api/shares", json=request))["code"]
    swollen = base64.urlsafe_b64encode(zlib.compress(b" " * 1_000_000)).decode()
    for damaged in (code[:-9], code[1:], "", "ä", swollen):
        assert refused(opened(server, damaged)) == (422, "damaged-link")
