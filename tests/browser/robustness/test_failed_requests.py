"""Every screen says when it is loading, when that has failed, and when there is nothing to show."""

import re

from playwright.sync_api import expect

from tests.browser.test_screens import inspect
from tests.support.browser import COMPILING
from tests.support.group import found
from tests.support.positions import last_deal, schlag

UNREACHABLE = "The server cannot be reached"


def test_every_screen_that_cannot_load_says_so_and_can_retry(server, visit):
    (over,) = server.prepared(last_deal(), people=1, seat=1)
    (running,) = server.prepared(schlag(), people=1)
    (waiting,) = server.table(start=None)
    member, *_ = found(server, 4)
    member.begin(real_tables=1)
    group = f"group/{member.group_id}"
    player = visit("phone", stored={"player": {"key": member.player.key}})
    for seat, text in ((over, "Rematch"), (running, "Your turn"), (waiting, "Start with")):
        player.sit(seat).sees(text)
    review = f"review/{over.id}"
    # Each row has a page, the requests that fail, and what the page shows once they work.
    screens = [
        ("", "info", "Play against bots"),
        ("", "tables/*", "Continue playing"),
        (f"t/{waiting.id}", None, "Start with"),
        (f"t/{running.id}", None, "Your turn"),
        (f"t/{running.id}", "tables/*/hint", re.compile("^Play .* of ")),
        ("player", "player", "Finished matches"),
        ("daily/krass-kariert", "daily/games/*", "Play deal 1"),
        (f"{group}/members", "groups/*", "Add somebody"),
        (f"{group}/season", "groups/*/seasons/*", "No results yet"),
        ("learn/kalter-schlag", "lessons/*", "1/10"),
        (review, "tables/*", "All hands open"),
        (review, "tables/*/deals/*", "All hands open"),
        (review, "tables/*/reviews/stream", "Play the same cards again"),
    ]
    tabs, network = [player.new_tab() for _ in screens], {}

    def connect_socket(page_side, tab):
        return page_side.connect_to_server() if network.get(tab) else page_side.close()

    # A request is tried for several seconds, so all screens fail side by side.
    for player.page, (path, requests, _) in zip(tabs, screens, strict=True):
        if requests:
            player.page.route(f"**/api/{requests}", lambda route: route.abort())
        else:
            player.page.route_web_socket("**/live", lambda s, t=player.page: connect_socket(s, t))
            # This stops the socket's own retries from getting there before the button.
            player.page.add_init_script("Math.random = () => 1000")
        if path.startswith(group):
            # A group's page polls, which must not get there before the button either.
            player.page.add_init_script("setInterval = () => 0")
        player.open(f"{server.url}#/{path}")
        if requests and requests.endswith("hint"):
            player.press("Hint")
    for player.page, (_, _, text) in zip(tabs, screens, strict=True):
        player.sees(UNREACHABLE)
        player.does_not_see("no finished deal")
        player.page.unroute_all()
        network[player.page] = True
        player.press("Retry")
        player.page.get_by_text(text).first.wait_for(timeout=COMPILING)
        player.does_not_see(UNREACHABLE)
        player.page.close()
    player.allow_errors("ERR_FAILED")


def test_a_first_visit_to_the_pad_needs_the_server_once(server, visit):
    player = visit("phone")
    problem = {"code": "too-many-requests", "message": "slow down"}
    player.page.route("**/api/info", lambda route: route.fulfill(status=429, json=problem), times=1)
    player.open(f"{server.url}#/pad/kalter-schlag").press("Retry")
    player.sees("Who deals first?")
    player.allow_errors("429")


def test_a_request_that_hangs_shows_that_it_is_waiting_and_keeps_the_entry(server, visit):
    player = visit("phone")
    player.page.clock.install()
    player.open(server.url).press("With friends")
    held = []
    player.page.route("**/api/tables", lambda route: held.append(route))
    player.say_name("Ada")
    player.wait_for_routes(held)
    player.page.clock.run_for(1000)
    player.sees("Waiting for the server")
    held[0].fulfill(status=429, json={"code": "too-many-requests", "message": "slow down"})
    player.sees("That was too much at once")
    player.does_not_see("Waiting for the server")
    expect(player.page.get_by_role("textbox")).to_have_value("Ada")
    player.allow_errors("429")


def test_a_damaged_table_and_a_failed_review_say_so(server, visit):
    (ada,) = server.prepared(last_deal(), people=1)
    player, sockets = visit("phone"), []
    player.page.route_web_socket("**/live", lambda s: (sockets.append(s), s.close(code=4500)))
    player.sit(ada).sees("This table's data is damaged")
    inspect(player, "failed")
    assert len(sockets) == 1
    line = '{"progress": 0.5, "review": null, "preparing": false, "failed": true}\n'
    player.page.route("**/reviews/stream", lambda route: route.fulfill(body=line))
    player.open(f"{server.url}#/review/{ada.id}").sees("The analysis failed")


def test_before_the_first_deal_is_over_there_is_nothing_to_review_or_download(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit().sit(ada)
    player.press("Menu")
    player.press("Score sheet")
    player.sees("Once a deal is over")
    expect(player.button("Download")).to_have_count(0)
    player.open(f"{server.url}#/review/{ada.id}").sees("There is no finished deal to review")
