"""A live table survives the faults that online card tables are known for."""

import re
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.browser.test_screens import LAYOUT_FAULTS, inspect
from tests.support.positions import kariert, schlag
from tests.support.proxy import proxy
from tests.support.server import ok, play_on, refused

# This script lets a test turn the page's sockets deaf without closing them.
SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); sockets.push(this); }
}"""
GO_DEAF = "sockets.forEach(socket => socket.onmessage = socket.onclose = null)"


def test_a_phone_that_has_slept_replaces_a_connection_that_never_closed(server, visit):
    ada, ben, *_ = server.prepared(schlag())
    player = visit(before=SOCKETS)
    player.page.clock.install(time=0)
    player.sit(ben).sees("Ada is away")
    player.page.evaluate(GO_DEAF)
    ada.play("JC")
    player.page.clock.set_system_time(3600)
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    player.sees("Ada played jack of clubs")
    expect(player.page.get_by_text("Reconnecting")).to_have_count(0)


def test_one_seat_in_two_tabs(server, visit):
    player = visit().sit(server.prepared(schlag(), people=1)[0])
    player.move()
    player.page.reload()
    player.sees("You played")
    first, player.page = player.page, player.new_tab()
    player.open(first.url).move()
    expect(first.locator(".hand button")).to_have_count(6)


def test_a_double_tap_and_a_lost_reply_make_one_move(server, visit):
    ada, *_ = server.prepared(kariert("5"))
    player = visit("phone", "touch").sit(ada)
    version = ada.state["version"]
    player.page.route("**/moves", lambda route: (route.fetch(), route.abort()), times=1)
    player.select(1)
    with player.page.expect_response("**/moves") as retry:
        player.main.evaluate("button => { button.click(); button.click(); }")
    assert (retry.value.status, ada.state["version"]) == (200, version + 1)
    assert all("ERR_FAILED" in player.errors.pop() for _ in list(player.errors))


def test_a_move_from_a_stale_page_is_answered_and_not_made(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit(before=SOCKETS).sit(ada)
    player.main.wait_for()
    player.page.evaluate(GO_DEAF)
    ada.play("JC")
    version = ada.wait_for_turn()["version"]
    player.press("ace of spades")
    player.sees("Something has changed")
    expect(player.cards).to_have_count(7)
    assert ada.state["version"] == version
    assert "409" in player.errors.pop()


def test_a_name_that_is_taken_gets_a_seat_of_its_own(server, visit):
    (ada,) = server.prepared(schlag(), people=1, start=None)
    twin = visit().sit(ada.spectator())
    twin.say_name(" ADA\u200b")
    twin.sees("Waiting for Ada to start")
    assert ok(ada.post("start"))["players"][1].startswith("2. ADA")
    assert "jack of spades" in twin.hand()


def test_any_name_is_text_and_the_layout_holds(server, visit):
    names = ["<b>bold</b>", "👨‍👩‍👧‍👦🂡" * 4, "مرحبا بالعالم الجميل", "W" * 40]
    (ada,) = server.prepared(kariert(seats=5), people=1, start=None)
    player = visit("phone", "touch").sit(ada.spectator())
    player.say_name("W" * 41)
    player.sees("At most 40 characters")
    for name in names:
        ada.invite(name)
        player.sees(name)
    assert player.page.evaluate(LAYOUT_FAULTS) == []
    ok(ada.post("start"))
    expect(player.page.locator(".plate bdi")).to_have_text(["Ada", *names])
    assert player.page.evaluate(LAYOUT_FAULTS) == []


def test_a_bot_stands_in_after_a_minute_until_the_player_is_back(server, visit):
    ada, ben, *_ = server.prepared(schlag())
    leaver, waiter = visit().sit(ada), visit()
    leaver.main.wait_for()
    waiter.page.clock.install()
    waiter.sit(ben).sees("Waiting for Ada")
    leaver.open("about:blank")
    waiter.sees("Ada is away")
    assert refused(ben.post("stand-in", seat=0)) == (409, "too-early")
    server.wind_on(60)
    waiter.page.clock.fast_forward(61_000)
    waiter.press("Let a bot play for Ada")
    waiter.sees("Ada played")
    leaver.sit(ada).press("Take your seat back")
    leaver.sees("Waiting for Ben")
    assert ada.state["seats"][0]["bot"] is None


def test_a_removed_player_sees_no_more_and_a_bot_keeps_the_seat(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    host, removed = visit().sit(ada), visit().sit(ben)
    removed.hand()
    for button in ("Menu", "Players and invitation", "Ben", "Remove", "Really remove"):
        host.press(button)
    removed.sees("You are watching")
    expect(removed.cards).to_have_count(0)
    removed.sees("You no longer have your seat at a table of Kalter Schlag")
    assert refused(ben.get()) == (401, "wrong-token")
    assert ada.state["seats"][1] == {"name": "Amsel", "person": None, "bot": ada.state["bots"]}


def test_a_latecomer_takes_a_bots_seat_at_the_next_deal(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    host, late = visit().sit(ada), visit().sit(ada.spectator())
    late.press("Ask for a seat")
    late.say_name("Eve")
    host.press("In place of Fink")
    late.sees("You join at the next deal")
    while (
        ada.wait(lambda state: state["legal_moves"] or state["view"]["deal"] > 1)["view"]["deal"]
        < 2
    ):
        expect(late.cards).to_have_count(0)
        ada.play()
    expect(late.cards).to_have_count(8)
    assert ada.state["players"][2] == "Eve"


def test_a_deals_result_stays_and_blocks_nobody(server, visit):
    seats = server.prepared(schlag("JC!"))
    player = visit().sit(seats[3])
    player.hand()
    play_on(seats, lambda state: state["view"]["deal"] == 2 and state["turn"] == 3)
    player.sees("× 2 for Kontra")
    player.page.reload()
    player.press("Next deal")
    player.sees("Your turn")


def test_the_host_leaves_and_the_table_stays(server, visit):
    ada, ben, cem = server.table(people=3, start=None)
    host, second, third = visit().sit(ada), visit().sit(ben), visit().sit(cem)
    host.press("Ada")
    host.press("Leave")
    host.press("Really leave")
    second.sees("Start with 2 bots")
    second.open("about:blank")
    third.sees("host, away")
    server.wind_on(60)
    third.press("Start with 2 bots")
    expect(third.cards).to_have_count(8)


def test_play_goes_on_after_a_restart_in_a_bots_turn_and_an_upgrade_reloads(
    server, visit, tmp_path
):
    server.freeze_bots()
    player = visit().sit(server.prepared(schlag(), people=1)[0])
    player.confirm("jack of clubs")
    server.stop()
    player.sees("Reconnecting")
    newer = shutil.copytree(server.settings.static_folder, tmp_path / "static")
    build = (newer / "build.txt").read_text()
    for name in ("build.txt", "index.html"):
        (newer / name).write_text((newer / name).read_text().replace(build, "newer"))
    server.settings = replace(server.settings, static_folder=newer)
    server.start()
    expect(player.page.locator("meta[name=build]")).to_have_attribute("content", "newer")
    player.sees("You took the trick")
    player.allow_errors("ERR_CONNECTION|WebSocket")


def test_the_title_and_a_buzz_tell_of_your_turn(server, visit):
    ada, ben, *_ = server.prepared(schlag())
    buzzing = "navigator.vibrate = () => window.buzzed = true"
    player = visit(stored={"vibration": True}, before=buzzing).sit(ben)
    expect(player.page).to_have_title("Kalter Schlag")
    ada.play()
    expect(player.page).to_have_title(re.compile("Your turn"))
    player.page.wait_for_function("() => window.buzzed")


def test_plain_http_on_a_home_network(server, visit):
    address = f"http://cards.test:{server.port}/"
    player = visit().sit(server.table(start=None)[0], url=address)
    assert player.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    player.press("Copy link")
    player.sees("Link copied")
    player.press("Add a player on this device")
    player.page.keyboard.press("Control+V")
    expect(player.page.get_by_role("textbox", name="Name")).to_have_value(player.page.url)
    player.press("Close")
    player.press("Start with")
    player.move()


def test_an_invitation_never_carries_localhost(serve, visit):
    local = serve(share_command="./play --share", lan_command="./play --lan")
    player = visit().sit(local.table(start=None)[0])
    expect(player.page.get_by_label("on your Wi-Fi")).to_have_value("./play --lan")
    expect(player.page.get_by_label("friends anywhere")).to_have_value("./play --share")
    inspect(player, "lobby-unreachable")
    expect(player.page.get_by_label("Invitation")).to_have_count(0)
    (ada,) = serve(lan_url="http://cards.test:1/").table(start=None)
    link = player.sit(ada).page.get_by_label("Invitation")
    expect(link).to_have_value(f"http://cards.test:1/#/t/{ada.id}")


def test_the_link_of_a_tunnel_that_has_failed_is_withdrawn(serve, visit):
    is_open = [True]
    server = serve(public_url="https://tunnel.example.org/", tunnel_is_open=lambda: is_open[0])
    player = visit().sit(server.table(start=None)[0])
    player.sees("Copy link")
    is_open[0] = False
    player.sees("has stopped working")
    expect(player.page.get_by_label("Invitation")).to_have_count(0)


@pytest.mark.parametrize("strips", [True, False])
def test_behind_a_proxy_under_a_sub_path(serve, visit, strips):
    server = serve(public_url="https://club.example.org/cards/")
    with proxy(server.port, "/cards", strips) as port:
        player = visit().open(f"http://cards.test:{port}/cards/")
        player.press("With friends")
        player.say_name("Ada")
        link = player.page.get_by_label("Invitation")
        expect(link).to_have_value(re.compile("^https://club.example.org/cards/#/t/"))
        player.press("Start with")
        player.step()
        player.open("about:blank")


def test_a_passphrase_is_asked_for_once_and_the_imprint_is_linked(serve, visit):
    server = serve(passphrase="filz", imprint_url="https://example.org/imprint")
    player = visit().open(server.url)
    expect(player.page.get_by_role("link", name="Legal notice")).to_be_visible()
    player.press("Play against bots")
    player.page.get_by_label("What is the passphrase").fill("velvet")
    player.press("OK")
    player.sees("That was not it")
    player.page.get_by_label("What is the passphrase").fill("Filz")
    player.press("OK")
    player.hand()
    player.open(server.url).press("Play against bots")
    player.hand()
    assert ["403" in player.errors.pop() for _ in list(player.errors)] == [True, True]


def test_a_reader_of_the_review_is_told_of_their_turn(server, visit):
    ada, ben, *_ = server.prepared(schlag())
    reader = visit().sit(ben)
    reader.hand()
    reader.open(f"{server.url}#/review/{ben.id}").sees("no finished deal")
    expect(reader.page).to_have_title("Kartentisch")
    ada.play("JC")
    reader.sees("It is your turn at the table")
    expect(reader.page).to_have_title("● Your turn · Kartentisch")
