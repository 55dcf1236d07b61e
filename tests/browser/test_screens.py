"""On every screen, axe-core finds nothing, and nothing sticks out or overlaps.

With KARTENTISCH_SCREENSHOTS=FOLDER, each is also saved at four sizes, light and dark.
"""

import os
from itertools import product

import pytest

from tests.support.browser import SIZES
from tests.support.positions import kariert, schlag, seventeen_cards

FOLDER = os.environ.get("KARTENTISCH_SCREENSHOTS")
QUICK = [
    ("sideways", "dark"),
    ("tablet", None),
    ("desktop", "light"),
    ("phone", "dark"),
    ("phone", "light"),
]
PUBLIC = "https://cards.example.org/"
LAYOUT_FAULTS = """() => {
    const faults = [];
    if (document.documentElement.scrollWidth > innerWidth) faults.push("scrolls sideways");
    const words = ".dialog-body, .dialog-foot, .dialog-foot > *, td, thead th, figcaption *";
    for (const each of document.querySelectorAll(words))
        if (each.scrollWidth > each.clientWidth + 1 && each.clientWidth)
            faults.push(`cut off: ${each.textContent}`);
    const boxes = [...document.querySelectorAll(
        `.plate, .spot .play, .corner button, .status, .hand button, .actions > *,
        .board > header > :not(h1)`
    )].map(each => [each, each.getBoundingClientRect()]).filter(([, box]) => box.width);
    for (const [one, a] of boxes) {
        const hidden = one.closest(".board") && (a.top < 0 || a.bottom > innerHeight + 1);
        if (hidden || a.left < 0 || a.right > innerWidth + 1)
            faults.push(`off the screen: ${one.className}`);
        for (const [other, b] of boxes) {
            const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
            const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
            const fanned = one.closest(".hand") && other.closest(".hand");
            if (one !== other && across > 1 && down > 1 && !fanned)
                faults.push(`${one.className} overlaps ${other.className}`);
        }
    }
    return faults;
}"""


def inspect(player, name):
    page = player.page
    for size, scheme in product(SIZES, ("dark", "light")) if FOLDER else QUICK:
        page.set_viewport_size(dict(zip(("width", "height"), SIZES[size], strict=True)))
        page.emulate_media(color_scheme=scheme)
        if FOLDER:
            page.screenshot(path=f"{FOLDER}/{size}-{scheme}-{name}.png", full_page=True)
        player.errors += [(name, size, fault) for fault in page.evaluate(LAYOUT_FAULTS)]
        if scheme and (size, scheme) in QUICK:
            player.errors += [(name, size, scheme, each) for each in player.violations()]


@pytest.fixture
def server(serve):
    return serve(public_url=PUBLIC)


def test_getting_in(server, visit):
    host = visit(by="touch").open(server.url)
    host.sees("Kalter Schlag")
    inspect(host, "home")
    for game in (0, 1):
        host.press(host.page.get_by_role("button", name="Rules").nth(game))
        inspect(host, f"rules-{game}")
        host.press("Close")
    host.press(host.page.locator("summary").first)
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
    player.sees("Card points")
    inspect(player, "schlag-deal")
    player.press("Final score")
    inspect(player, "schlag-match")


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


def test_sharing_watching_and_coming_late(server, visit):
    ada, ben = server.prepared(kariert(seats=4), people=2)
    family = visit().open(f"{server.url}#/t/{ada.id}/{ada.token}-{ben.token}")
    family.sees("Hand the device to Ada")
    inspect(family, "cover")
    late = visit().sit(ada.spectator())
    late.sees("You are watching")
    inspect(late, "watching")
    late.press("Ask for a seat")
    late.say_name("Emil")
    family.sees("Emil would like a seat")
    inspect(family, "seat-request")
