"""The page works with the browser's own features: Back, text size, translation, focus and tabs."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_pad import PAD
from tests.support.positions import last_deal, schlag
from tests.support.program import ROOT

# This replaces each text node with <font> elements, as Chrome's translation does.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        const font = document.createElement("font");
        font.appendChild(document.createElement("font")).textContent = text.data;
        text.replaceWith(font);
    }
}"""
BLOCK_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); }
})"""
# These are the conditions in Chromium's VideoWakeLock, Firefox's ShouldCreateVideoWakeLock and
# WebKit's shouldDisableSleep. Only WebKit wants sound.
KEEPS_AWAKE = """withSound => {
    const video = document.querySelector("video");
    return video && !video.paused && !video.loop && video.videoWidth > 0 && video.currentTime > 0
        && video.clientWidth * video.clientHeight > innerWidth * innerHeight / 5
        && video.srcObject.getAudioTracks().length === Number(withSound)
        && video.muted !== withSound;
}"""
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_back_closes_a_dialog_and_only_then_leaves_the_page(server, visit):
    player = visit(stored={"pad/kalter-schlag": PAD}).open(server.url)
    page = player.page
    player.press("Play against bots")
    page.locator(".board").wait_for()  # The home page has a button for the rules too.
    for opener in ("Rules", "Menu", "Memory aid"):
        player.press(opener)
        expect(player.dialogs).to_have_count(1)
        page.evaluate("history.back()")
        expect(player.dialogs).to_have_count(0)
        expect(page.locator(".board")).to_be_visible()
    player.press("Rules")
    player.press("Close")
    page.evaluate("history.back()")
    player.press(page.get_by_role("link", name="Score pad").last)
    player.press("Correct deal 1")
    player.press("Delete this deal")
    for still_open in (1, 0):
        page.evaluate("history.back()")
        expect(player.dialogs).to_have_count(still_open)
    player.sees("Enter deal 2")
    page.evaluate("history.back()")
    player.sees("Continue playing")


def test_a_translated_page_goes_on_showing_the_true_state(server, visit):
    seats = server.prepared(schlag("7D 8D 9D"))
    translated, plain = visit().sit(seats[3]), visit().sit(seats[3])
    translated.sees("Follow diamonds")
    for seat in (3, 3, 0):
        translated.page.evaluate(TRANSLATE)
        lines = len(seats[seat].play()["view"]["history"])
        expect(plain.page.locator(".log p")).to_have_count(lines)
        true_text = plain.page.locator(".board").text_content()
        expect(translated.page.locator(".board")).to_have_text(true_text)
    expect(translated.page.locator("h1 > font")).to_have_count(1)


def test_with_site_data_blocked_the_page_warns_and_a_reload_keeps_the_seat(server, visit):
    player = visit("phone", before=BLOCK_STORAGE).open(server.url)
    player.sees("does not let the page store anything")
    player.press("Play against bots")
    hand = player.hand()
    player.sees("This browser will forget who you are")
    player.press("Rules")
    player.page.reload()
    assert player.hand() == hand
    player.allow_errors("Access is denied")


def test_with_site_data_blocked_an_outdated_client_reloads_only_once(server, visit):
    player, loads = visit(before=BLOCK_STORAGE), []
    player.page.on("request", lambda request: request.url == server.url and loads.append(request))

    def upgraded(route):
        route.fulfill(json=route.fetch().json() | {"build": "newer"})

    player.page.route("**/api/info", upgraded)
    player.page.goto(server.url, wait_until="commit")
    reloaded = "() => performance.getEntriesByType('navigation')[0].type === 'reload'"
    player.page.wait_for_function(reloaded)
    player.press("Play against bots")
    player.hand()
    assert len(loads) == 2
    player.allow_errors("Access is denied")


def test_the_focus_never_falls_to_the_body(server, visit):
    match = last_deal(moves_left=2)
    seats = server.prepared(match)
    player = visit(by="keys").sit(seats[match.turn])
    player.move()
    expect(player.page.locator("main")).to_be_focused()
    seats[seats[0].state["turn"]].play()
    player.press("Final score")
    player.press("Close")
    expect(player.button("Final score")).to_be_focused()


def test_a_host_in_another_tab_is_told_that_a_friend_has_joined(server, visit):
    (ada,) = server.table(start=None)
    host = visit().sit(ada)
    host.sees("Invite friends")
    host.page.evaluate(SET_HIDDEN, True)
    ada.invite("Ben")
    expect(host.page).to_have_title("● Ben has joined.")
    host.page.evaluate(SET_HIDDEN, False)
    expect(host.page).to_have_title("Kalter Schlag")


def test_a_link_can_be_pasted_where_there_is_no_address_bar(server, visit):
    (ada,) = server.prepared(schlag(), people=1)
    player = visit("phone", "touch").open(server.url)
    player.press("Menu")
    player.press("Open a link")
    player.page.get_by_role("textbox").fill("milk, eggs")
    player.sees("That is neither an invitation")
    link = f"https://yesterdays-tunnel.example.org/#/t/{ada.id}"
    player.page.get_by_role("textbox").fill(f"Come and play ({link}).")
    player.press(re.compile("^Open$"))
    player.sees("You are watching")


def test_an_older_browser_is_told_the_versions_that_the_readme_names(server, visit):
    player = visit().open(server.url)
    player.sees("Pull up a chair")
    player.does_not_see("too old")

    def as_if_without_popovers(route):
        styles = route.fetch()
        route.fulfill(response=styles, body=styles.text().replace(":popover-open", ":unknown"))

    player.page.route("**/style.css*", as_if_without_popovers)
    player.page.reload()
    (named,) = re.findall("The page needs (.+?, or newer)", (ROOT / "README.md").read_text("utf-8"))
    player.sees(f"This browser is too old for Kartentisch. Please use {named}.")


@pytest.mark.parametrize("like_safari", [False, True])
def test_on_plain_http_a_video_keeps_the_screen_on(server, visit, like_safari):
    (ada,) = server.prepared(schlag(), people=1)
    before = "navigator.audioSession = {type: 'auto'}" if like_safari else ""
    player = visit("phone", "touch", {"pad/kalter-schlag": PAD}, before)
    address = f"http://cards.test:{server.port}/"
    player.sit(ada, url=address).hand()
    for path, button in ((f"t/{ada.id}", "Rules"), ("pad/kalter-schlag", "Enter deal")):
        player.open(f"{address}#/{path}").press(button)
        assert player.page.evaluate("!('wakeLock' in navigator)")
        player.page.wait_for_function(KEEPS_AWAKE, arg=like_safari)
        player.open(f"{address}#/").sees("Pull up a chair")
        expect(player.page.locator("video")).to_have_count(0)
