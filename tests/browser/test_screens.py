"""On every screen, axe-core finds nothing, and nothing sticks out or overlaps.

With KARTENTISCH_SCREENSHOTS=FOLDER, each is checked and saved in every variant.
"""

import os
from itertools import product

import pytest

from tests.support.browser import SIZES
from tests.support.player import Device, signed_in
from tests.support.positions import kariert, schlag, seventeen_cards
from tests.support.server import play_on

FOLDER = os.environ.get("KARTENTISCH_SCREENSHOTS")
# A variant is a language, the browser's text size in pixels, and a colour scheme.
# German needs the most room. Text at 200% is checked on a phone alone, where words are at risk.
VARIANTS = [("de", 32, "dark"), ("de", 24, "dark"), ("en", 16, "light")]
if FOLDER:
    VARIANTS = list(product(("de", "en"), (32, 24, 16), ("dark", "light")))
# axe-core is slow, so it sees each scheme, language and main layout once.
AUDITED = {("de", 24, "dark", "desktop"), ("en", 16, "light", "phone")}
PUBLIC = "https://cards.example.org/"
LAYOUT_FAULTS = """() => {
    const faults = [], all = selector => [...document.querySelectorAll(selector)];
    const name = each => `${each.className || each.tagName} (${each.textContent.slice(0, 20)})`;
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    const words = `.dialog-body, .dialog-foot, td, thead th, figcaption *, h2, .button,
        .choice span, button:not(.hand *), .picture hgroup, .status, .more`;
    for (const each of all(words)) {
        const tall = each.matches("button") && each.scrollHeight > each.clientHeight + 2;
        if (each.clientWidth && (tall || each.scrollWidth > each.clientWidth + 1))
            faults.push(`cut off: ${name(each)}`);
    }
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    for (let text, word = new Range(); text = texts.nextNode();) {
        const parent = text.parentElement;
        if (parent.closest(".log") || /\\u00ad/.test(text.data)) continue;
        for (const {0: letters, index} of text.data.matchAll(/\\p{L}{2,}/gu)) {
            word.setStart(text, index), word.setEnd(text, index + letters.length);
            const lines = new Set([...word.getClientRects()].map(box => box.top));
            if (lines.size > 1) faults.push(`broken in the middle: ${letters} in ${name(parent)}`);
        }
    }
    const measured = selector => all(selector).map(each => [each, each.getBoundingClientRect()])
        .filter(([, box]) => box.width);
    for (const [one, box] of measured("button, a, input, select, .tags, .stamp"))
        if (box.left < -1 || box.right > innerWidth + 1) faults.push(`sticks out: ${name(one)}`);
    const boxes = measured(`.portrait, .who, .facts, .tags > :not([role=status]), .spot .play,
        .tools button, .hint, main:not(.teaching) > .status:not(.replaced) > span, .numbers,
        .banner, .hand button, .actions > *, .board > header > :not(h1)`);
    for (const [one, a] of boxes) {
        const hidden = one.closest(".board") && (a.top < 0 || a.bottom > innerHeight + 1);
        if (hidden || a.left < 0 || a.right > innerWidth + 1)
            faults.push(`off the screen: ${name(one)}`);
        for (const [other, b] of boxes) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            // The cards of a hand overlap by design, and a face lies on its name plate's edge.
            const together = one.closest(".hand")?.contains(other)
                || one.matches(".portrait") && one.nextElementSibling === other;
            const first = one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
            if (first && across > 1 && down > 1 && !together)
                faults.push(`${name(one)} overlaps ${name(other)}`);
        }
    }
    for (const board of all(".board"))
        if (board.scrollHeight > board.clientHeight) faults.push("the board scrolls");
    for (const [tool, box] of measured(".tools button"))
        if (!tool.innerText || box.width < 40) faults.push(`small or bare: ${tool.ariaLabel}`);
    for (const [card, box] of measured(".board .spot .play:not(.aside) .card"))
        if (box.width < 24) faults.push(`too small to read: ${name(card)}`);
    const size = each => parseFloat(getComputedStyle(each).fontSize);
    if (size(document.documentElement) > 16 && all(".board .table")[0]?.clientHeight > 280)
        for (const each of all(".board :is(.who, .facts, .status, .actions)"))
            if (size(each) < 14.2) faults.push(`does not grow with the text: ${name(each)}`);
    return faults;
}"""
# This changes the language as another tab would, and gives the one that was in force.
SET_LANGUAGE = """language => {
    const key = `kartentisch${location.pathname}language`, before = document.documentElement.lang;
    localStorage[key] = JSON.stringify(language);
    dispatchEvent(new StorageEvent("storage", {key}));
    return before;
}"""


def save_screenshot(page, path):
    """Save the window, and the rest of a long page too. `full_page` would reset the text size."""
    page.screenshot(path=path)
    if page.evaluate("!document.querySelector('dialog[open], .board')"):
        size = page.viewport_size
        page.set_viewport_size(size | {"height": page.evaluate("document.body.scrollHeight")})
        page.screenshot(path=path.replace(".png", "-whole.png"))
        page.set_viewport_size(size)


def inspect(player, name):
    """Check the screen in all sizes and variants, and leave it at the size of a phone."""
    page, spoken = player.page, []
    if "/app/" in page.url and not name.startswith("site"):
        return  # The same screen is checked with the server.
    tools = player.context.new_cdp_session(page)
    tools.send("Page.enable")
    page.evaluate("document.fonts.ready")
    for language, text, scheme in VARIANTS:
        spoken.append(page.evaluate(SET_LANGUAGE, language))
        tools.send("Page.setFontSizes", {"fontSizes": {"standard": text}})
        page.emulate_media(color_scheme=scheme)
        for size in ["phone"] if text == 32 else reversed(SIZES):
            width, height = SIZES[size]
            page.set_viewport_size({"width": width, "height": height})
            variant = (language, text, scheme, size)
            if FOLDER:
                save_screenshot(page, f"{FOLDER}/{name}-{size}-{language}-{text}-{scheme}.png")
            faults = page.evaluate(LAYOUT_FAULTS)
            faults += player.violations() if variant in AUDITED else []
            player.errors += [(name, *variant, fault) for fault in faults]
    page.evaluate(SET_LANGUAGE, spoken[0])


@pytest.fixture
def server(serve):
    return serve(public_url=PUBLIC)


def test_getting_in(server, visit):
    host = visit(by="touch").open(server.url)
    host.sees("Kalter Schlag")
    inspect(host, "home")
    host.press("Menu")
    inspect(host, "home-menu")
    host.press("Close")
    for game in (0, 1):
        host.press(host.page.get_by_role("button", name="Rules").nth(game))
        inspect(host, f"rules-{game}")
        host.press("Close")
    host.press("With friends")
    inspect(host, "name")
    host.say_name("Ada")
    host.sees("Invite friends")
    guest = visit(locale="de-DE").open(host.page.url)
    guest.sees("Platz nehmen")
    inspect(guest, "join")
    guest.say_name("Ben")
    host.sees("Ben")
    inspect(host, "lobby")
    guest.open(server.url).sees("Weiterspielen")
    inspect(guest, "home-german")
    guest.open(f"{server.url}#/t/{'0' * 24}").sees("gibt es nicht")
    inspect(guest, "missing")
    guest.allow_errors("404")


def test_kalter_schlag(server, visit):
    match = schlag("7D! 8D! 9D", rules={"limit": 500}, start=[490, 480, 470, 460])
    ada, _, _, dora = seats = server.prepared(match)
    player = visit(by="touch").sit(dora)
    player.select(1)
    player.sees("You must follow diamonds")
    inspect(player, "schlag-follow")
    player.press("Menu")
    inspect(player, "menu")
    player.press("Players and invitation")
    inspect(player, "people")
    player.press("Close")
    dora.play("KD")
    ada.post("reactions", reaction="well-played")
    player.sees("Well played!")
    player.press("Last trick")
    inspect(player, "last-trick")
    player.press("Close")
    while (turn := ada.state["turn"]) is not None:
        seats[turn].play()
    player.press(player.page.locator("summary"))
    player.page.locator(".open-hands").wait_for()
    inspect(player, "schlag-deal")
    player.press("Final score")
    inspect(player, "schlag-match")


def test_german_suits_and_all_tricks(server, visit):
    hands = ["JC JS JH JD AC TC KC QC", "AS TS KS QS 9S 8S 7S 9C"]
    hands += ["AH TH KH QH 9H 8H 7H 8C", "AD TD KD QD 9D 8D 7D 7C"]
    seats = server.prepared(schlag("JC KS QH", hands))
    player = visit(by="touch", stored={"suits": "german"}).sit(seats[3])
    player.main.wait_for()
    inspect(player, "german-suits")
    play_on(seats, lambda state: state["view"]["deal"] == 2)
    player.sees("Ada took every trick")
    inspect(player, "all-tricks")


def test_the_results_of_krass_kariert(server, visit):
    match = kariert(seats=5, rules={"chips": 2})
    (ada,) = server.prepared(match, people=1)
    player = visit(by="touch").sit(ada)
    player.main.wait_for()
    ada.play_until(lambda state: state["is_over"])
    player.dialogs.wait_for()
    inspect(player, "kariert-deal")
    player.play_to_the_end()
    inspect(player, "kariert-match")


def test_seventeen_cards(server, visit):
    player = visit(by="touch").sit(server.prepared(seventeen_cards())[2])
    player.select(9)
    inspect(player, "kariert-17")


@pytest.mark.parametrize("seats", [3, 4, 5])
def test_a_full_trick_of_krass_kariert(server, visit, seats):
    plays = ["1-2-3", "4-6-5", "7-8-9", "10-11-12"][: seats - 1]
    hands = [play.replace("-", " ") for play in plays] + ["12 12 X 7 D S 7"]
    moves = " ".join(f"{play}@1" for play in plays)
    reserves = [""] * (seats - 1) + ["7 11"]
    match = kariert(*hands, reserves=reserves, moves=moves, seats=seats)
    player = visit(by="touch", locale="de-DE" if seats == 5 else "en-GB")
    player.sit(server.prepared(match)[-1]).select(1, 2)
    inspect(player, f"kariert-{seats}")
    player.press(player.page.locator(".reserve").first)
    player.page.get_by_role("button", name="links" if seats == 5 else "left").click(click_count=3)
    inspect(player, f"kariert-{seats}-ghost")


def test_the_numbers_of_an_x(server, visit):
    player = visit(by="touch").sit(server.prepared(kariert("3 X 5"), people=1)[0])
    player.select(2)
    inspect(player, "kariert-x")


def test_vouching_at_a_table(server, visit):
    ada, ben = server.prepared(kariert("5", moves="5@1", seats=4), people=2)
    owner = visit().be(signed_in(server, server.owner_link())).sit(ada)
    Device(server, "Ben")
    friend = visit().be(Device(server, "Ben")).sit(ben)
    for player, text, name in ((owner, "Is Ben back?", "question"), (friend, "before", "claim")):
        player.sees(text)
        player.hand()
        inspect(player, name)


def test_sharing_watching_and_coming_late(server, visit):
    ada, ben = server.prepared(kariert(seats=4), people=2)
    family = visit().sit(ada, ben)
    family.sees("Hand the device to Ada")
    inspect(family, "cover")
    late = visit().sit(ada.spectator())
    late.sees("You are watching")
    inspect(late, "watching")
    late.press("Ask for a seat")
    late.say_name("Emil")
    family.sees("Emil would like a seat")
    inspect(family, "seat-request")
