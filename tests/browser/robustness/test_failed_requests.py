"""Every screen says when it is loading or has failed, and recovers by itself."""

import json
import re

from playwright.sync_api import expect

from tests.browser.test_screens import inspect
from tests.support.group import found
from tests.support.player import Device
from tests.support.positions import last_deal, schlag

AWAY = re.compile("The server cannot be reached|No connection")


def test_every_screen_recovers_by_itself_after_the_server_has_been_away(server, visit):
    ada, *_ = found(server, 4)
    (pad,) = ada.begin(real_tables=1)
    over = ada.player.table(record=last_deal().record(), seat=1)
    running = ada.player.table(record=schlag().record())
    waiting, group = ada.player.table(start=None), f"group/{ada.group_id}"
    # Each page is opened while the server is away, and shows this text once it is back.
    screens = {
        "": "Continue playing",
        f"t/{waiting.id}": "Start with",
        f"t/{running.id}": "Your turn",
        f"review/{over.id}": "All hands open",
        "player": "Finished matches",
        f"sign-in/{Device(server, 'Zoe').link()}": "Play as Zoe here?",
        "daily/krass-kariert": "Play deal 1",
        "course": "Mixed puzzles",
        "course/kalter-schlag/stay-under": "Not like this",
        "practice/kalter-schlag": "Choose a card",
        "learn/kalter-schlag": "1/10",
        group: "Round 1 of 2",
        f"{group}/members": "Add somebody",
        f"{group}/season": "No results yet",
        f"{group}/print": "Sit clockwise",
        f"{group}/wall": "Round 1 of 2",
        f"{group}/pad/{pad['number']}": "Enter deal 1",
    }
    player = visit("phone").be(ada.player)
    # A table that was open all along catches up too.
    open_table = player.sit(running).page
    player.hand()
    tabs = [player.new_tab() for _ in screens]
    for player.page in tabs:
        player.open(f"{server.url}#/pad/kalter-schlag").sees("Who deals first?")
    server.stop()
    for player.page, path in zip(tabs, screens, strict=True):
        player.open(f"{server.url}#/{path}")
    for player.page in tabs:
        player.sees(AWAY)
    expect(open_table.get_by_text("Reconnecting")).to_be_visible()
    server.start()
    for player.page, text in zip(tabs, screens.values(), strict=True):
        player.sees(text)
        player.does_not_see(AWAY)
        player.page.close()
    running.play("JC")
    expect(open_table.locator(".log")).to_contain_text("You played jack of clubs")
    player.allow_errors("ERR_CONNECTION|ERR_EMPTY_RESPONSE|WebSocket|imported module")


def test_a_first_visit_to_the_pad_needs_the_server_once(server, visit):
    player = visit("phone")
    problem = {"code": "too-many-requests", "message": "slow down"}
    player.page.route("**/api/info", lambda route: route.fulfill(status=429, json=problem))
    player.open(f"{server.url}#/pad/kalter-schlag").sees("That was too much at once")
    player.page.unroute_all()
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
    player = visit("phone")

    def refuse_tables(page_side):
        def relay(text):
            if (delivery := json.loads(text))["message"]["type"] == "state":
                delivery["message"] = {"type": "closed", "code": "damaged-table"}
            page_side.send(json.dumps(delivery))

        page_side.connect_to_server().on_message(relay)

    player.page.route_web_socket("**/live", refuse_tables)
    player.sit(ada).sees("This table's data is damaged")
    inspect(player, "failed")
    line = '{"progress": 0.5, "review": null, "preparing": false, "failed": true}\n'
    player.page.route("**/reviews/stream", lambda route: route.fulfill(body=line))
    player.open(f"{server.url}#/review/{ada.id}").sees("The analysis failed")


def test_before_the_first_deal_is_over_there_is_nothing_to_review_or_download(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit().sit(ada)
    player.press("Menu")
    player.press("Scores")
    player.sees("Once a deal is over")
    expect(player.button("Download")).to_have_count(0)
    player.open(f"{server.url}#/review/{ada.id}").sees("There is no finished deal to review")
