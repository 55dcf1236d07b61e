"""On every screen, a double tap does what one tap does."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import COMPILING
from tests.support.positions import kariert, last_deal, schlag

# This reads all that a stray tap could change on the screen, once the page has drawn again.
SCREEN = """async () => {
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    const all = selector => [...document.querySelectorAll(selector)];
    return [
        location.hash.split("/").slice(0, 4).join("/"),
        all("dialog[open] h2, .cover > p, .danger, .lesson b").map(each => each.textContent),
        all(".hand button, [aria-pressed=true], :checked, details[open]").length,
        document.documentElement.lang,
    ];
}"""


def upper_edge(target):
    """Return a point near the top, where the main button and the cover's button overlap."""
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + 4


class Impatient:
    """A player who taps again after 300 ms: while the server is busy, and after its answer."""

    def __init__(self, player):
        self.player, self.page = player, player.page
        self.posts, self.held = [], None
        self.page.route("**/api/**", self._on_request)

    def _on_request(self, route):
        # The page posts to these by itself, at times that no tap decides.
        background = "/pads/" in route.request.url or route.request.url.endswith(
            ("/stream", "/api/player", "/player/name")
        )
        if route.request.method == "POST" and not background:
            self.posts.append(route.request.url)
            if self.held is not None:
                return self.held.append(route)
        return route.continue_()

    def _tap_again(self, point):
        before = self.page.evaluate(SCREEN), len(self.posts)
        self.page.evaluate("tapGap = 300")
        self.page.touchscreen.tap(*point)
        self.page.evaluate("tapGap = 1000")
        assert (self.page.evaluate(SCREEN), len(self.posts)) == before

    def tap(self, target, then, asks_server=False):
        """Tap the target, whose effect is the text or the locator `then`."""
        target = self.player.button(target) if isinstance(target, str | re.Pattern) else target
        target.scroll_into_view_if_needed()
        point = upper_edge(target)
        self.held = [] if asks_server else None
        self.page.touchscreen.tap(*point)
        if asks_server:
            self.player.wait_for_routes(self.held)
            self._tap_again(point)
            held, self.held = self.held, None
            held[0].continue_()
        if isinstance(then, str):
            self.player.sees(then)
        else:
            then.first.wait_for()
        self._tap_again(point)
        expect(self.page.locator(".toast")).to_have_count(0)


@pytest.fixture
def impatient(visit):
    return Impatient(visit("phone", "touch"))


def test_on_the_first_page_and_in_the_lobby(server, impatient):
    player, page = impatient.player.open(server.url), impatient.page
    player.sees("With friends")
    impatient.tap("Menu", "Open a file")
    impatient.tap(page.get_by_label("Deutsch"), "Datei öffnen")
    player.press(page.get_by_label("English"))
    impatient.tap("Open a link", "Paste an invitation")
    player.press("Close")
    impatient.tap("Rules", "Special cards")
    impatient.tap("Close", page.locator("body:not(:has(dialog))"))
    impatient.tap("With friends", "A table for friends")
    page.get_by_role("textbox").fill("Ada")
    impatient.tap("Create table", "Invite friends", asks_server=True)
    impatient.tap("Add a player on this device", "A cover hides")
    page.get_by_role("textbox", name="Name").fill("Ben")
    impatient.tap(re.compile("^Add$"), page.locator("body:not(:has(dialog))"), asks_server=True)
    player.sees("Start with 2 bots")
    impatient.tap("Ben this device", "Rename")
    impatient.tap("Leave", "Really leave?")
    player.press("Close")
    impatient.tap("Start with", page.locator(".board"), asks_server=True)
    impatient.tap(page.get_by_role("link", name="Home"), "Continue playing")
    impatient.tap("Take off the list", "You keep your seat")
    player.press("Cancel")
    impatient.tap(page.get_by_title("Your page"), "The server keeps")
    impatient.tap("Sign out", "This is your only device")
    player.press("Cancel")
    impatient.tap("Delete my data", "Delete everything for good?")
    player.press("Cancel")
    impatient.tap(page.get_by_role("link", name="Kartentisch"), "Continue playing")
    impatient.tap("Play against bots", page.locator(".actions .main"), asks_server=True)


def test_at_a_table_with_friends(server, impatient):
    ada, *_ = server.prepared(schlag("JC"))
    player, page = impatient.player, impatient.page
    page.clock.install()
    player.sit(ada).hand()  # Until then the page has another menu.
    impatient.tap("Menu", "Pace")
    impatient.tap("Players and invitation", "Invite to watch")
    impatient.tap("Ben", "Make host")
    impatient.tap("Remove", "Really remove?")
    player.press("Close")
    player.press("Close")
    impatient.tap("Say something", "Oops")
    player.press("Close")
    server.wind_on(60)
    page.clock.fast_forward(61_000)
    impatient.tap("Let a bot play for Ben", "Cem is away", asks_server=True)


def test_on_a_shared_device_and_when_placing_cards(server, impatient):
    ada, ben = server.prepared(kariert("D", "S", pile="8 8 8"), people=2)
    player = impatient.player
    player.sit(ada, ben)
    impatient.tap("I am Ada", player.main)
    player.select(1)
    impatient.tap(player.main, "Hand the device to Ben", asks_server=True)
    player.press("I am Ben")
    player.select(1)
    impatient.tap(player.main, "must draw 3", asks_server=True)
    impatient.tap(player.main, "2 cards to place", asks_server=True)
    impatient.tap(player.main, "1 card to place", asks_server=True)


def test_from_the_last_card_to_the_review_and_the_rematch(server, impatient):
    match = last_deal(moves_left=5)
    player, page = impatient.player, impatient.page
    player.sit(server.prepared(match, people=1, seat=match.turn)[0]).move()
    player.main.wait_for()
    impatient.tap("Undo", player.cards.nth(1), asks_server=True)
    player.move()
    player.move()
    impatient.tap("Final score", page.locator(".sheet"))
    impatient.tap(page.get_by_role("link", name="Review"), page.locator(".replay"))
    player.button("Play the same cards again").wait_for(timeout=COMPILING)
    impatient.tap("Play the same cards again", player.main, asks_server=True)
    page.go_back()
    player.press(page.get_by_role("link", name="To the table"))
    impatient.tap(
        "Rematch", page.locator(".hand:has(button:nth-child(8)) ~ * .main"), asks_server=True
    )


def test_in_the_tutorial(server, impatient):
    player = impatient.player.open(f"{server.url}#/learn/kalter-schlag")
    player.press("8 of hearts")
    impatient.tap(player.main, player.button("Next"))
    impatient.tap("Next", "2/10")
    impatient.tap("Lessons", "All eight tricks")
    impatient.tap(impatient.page.get_by_role("link", name="Kontra"), "8/10")


def test_on_the_pad(server, impatient):
    player, page = impatient.player.open(f"{server.url}#/pad/krass-kariert"), impatient.page
    impatient.tap("Begin", "Enter deal 1")
    impatient.tap("Enter deal 1", "Who lost the deal?")
    player.press(page.get_by_role("checkbox", name="Player 2"))
    impatient.tap("Save", "Enter deal 2")
    impatient.tap("Correct deal 1", "Who lost the deal?")
    impatient.tap("Delete this deal", "Delete deal 1?")
    player.press("Cancel")
    player.press("Close")
    impatient.tap("New match", "Who deals first?")
    impatient.tap("Begin", "Earlier matches")
    impatient.tap(page.get_by_role("link", name="Not finished"), "Other matches")
    impatient.tap("Names and rules", "Who deals first?")
    impatient.tap("Save", page.locator("body:not(:has(dialog))"))
    impatient.tap("Delete match", "Delete this match?")
    impatient.tap("Delete match", "Enter deal 1")
    player.open(f"{server.url}#/pad/kalter-schlag").press("Begin")
    impatient.tap("Enter deal 1", "Who has the most card points?")
    # Two quick taps on one digit are meant.
    page.evaluate("tapGap = 150")
    for target in (page.get_by_label("Player 2"), *[re.compile("^4$")] * 2):
        player.press(target)
    page.evaluate("tapGap = 1000")
    impatient.tap("Save", "Player 2 scores 40")


def test_in_a_group(server, impatient):
    page = impatient.player.open(f"{server.url}#/group/new").page
    for label in ("The group's name", "Your name"):
        page.get_by_label(label).fill("Ada")
    impatient.tap("Create group", "Invite the others", asks_server=True)
    impatient.tap("Begin an evening", "Who has come?")
    for name in ("Oma", "Opa"):
        impatient.tap("Add somebody without a phone", "They play at the tables with real cards")
        page.get_by_role("textbox").fill(name)
        added = page.locator(".attendance:not(:has(dialog))").get_by_role("checkbox", name=name)
        impatient.tap(re.compile("^Add$"), added, asks_server=True)
    impatient.tap("Draw the seats", "Seats for round 1", asks_server=True)
    impatient.tap("Begin round 1", "Round 1 of 3", asks_server=True)
    impatient.tap("Next round", "One score pad is not finished")
    impatient.tap("Draw the seats", "Seats for round 2", asks_server=True)
    impatient.tap("Begin round 2", "Round 2 of 3", asks_server=True)
    impatient.tap("End the evening", "End the evening?")
    impatient.tap("End the evening", "Open tables", asks_server=True)
    impatient.tap("Sit down", "Start with 3 bots", asks_server=True)


def test_a_tap_just_as_a_slow_answer_arrives_is_ignored_too(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    family, held = visit("phone", "touch", before="tapGap = 0"), []
    page = family.page
    page.clock.install(time=0)
    family.sit(ada, ben).press("I am Ada")
    page.clock.fast_forward(1000)
    family.select(1)
    point = upper_edge(family.main)
    page.route("**/moves", lambda route: held.append(route))
    page.clock.pause_at(20)
    page.touchscreen.tap(*point)
    page.clock.run_for(900)
    family.wait_for_routes(held)
    held[0].continue_()
    family.sees("Hand the device to Ben")
    page.touchscreen.tap(*point)
    expect(family.cards).to_have_count(0)
    page.clock.run_for(400)
    page.touchscreen.tap(*point)
    expect(family.cards).to_have_count(8)


def test_enter_that_is_pressed_twice_or_held_does_not_show_the_next_hand(server, visit):
    ada, ben = server.prepared(schlag(), people=2)
    family = visit(by="keys").sit(ada, ben)
    family.press("I am Ada")
    family.select(1)
    family.confirm()
    expect(family.button("I am Ben")).to_be_focused()
    for gap in (300, 1000):
        family.page.evaluate(f"tapGap = {gap}")
        family.page.keyboard.down("Enter")
        family.page.evaluate(SCREEN)
        assert family.cards.count() == 0


def test_a_quick_player_is_not_slowed_down(server, visit):
    match = kariert("12", "2 2 9 5 1 7 4 11 6 3", reserves=["1 1", "9 9"], moves="12@1")
    player = visit("phone", "touch", before="tapGap = 100").sit(server.prepared(match)[1])
    player.select(1, 2)
    player.confirm()
    player.sees("You played pair of 2s")
    player = visit("phone", "touch", before="tapGap = 100").sit(server.prepared(schlag())[0])
    player.press("ace of spades")
    player.confirm("ace of spades")
    player.sees("You played ace of spades")
