"""A page of the first release has the server score its pad."""

from tests.support.server import ok


def test_the_server_scores_a_pad_and_refuses_what_cannot_have_happened(server):
    deal = {"points": [30, 70, 0, 20], "trickless": [2], "calls": 1}
    request = {"game": "kalter-schlag", "seats": 4, "first_dealer": 0, "rules": {"limit": 500}}
    score = ok(server.http.post("api/pads", json=request | {"deals": [deal, deal]}))
    assert [each["standing"][1] for each in score["deals"]] == [280, 560]
    assert (score["opening"], score["leader"], score["losers"]) == ([0] * 4, 3, [1])
    miscounted = request | {"deals": [{"points": [119, 1, 0, 0]}]}
    assert ok(server.http.post("api/pads", json=miscounted), 422)["code"] == "impossible-points"
