"""Draw the manual's pictures, the link preview and the icons: python -m scripts.pictures"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from kartentisch.server.storage.urls import sqlite_in
from tests.support.browser import FLAGS, Player, chromium_path
from tests.support.group import found, said
from tests.support.positions import kariert, schlag
from tests.support.program import ROOT
from tests.support.server import Server

PAGE = """<!doctype html><body style="margin:0;padding:20px;display:flex;gap:20px;
width:max-content;background:#f3ecdc">{}</body>"""
SCREEN = '<img style="height:560px;border-radius:16px" src="data:image/png;base64,{}">'

# This rearranges the first page's own cards and cloth into the picture of an invitation.
PREVIEW = """() => {
    const [kariert, schlag] = [...document.querySelectorAll(".spread")].map(fan => fan.children);
    const cards = [kariert[1], kariert[2], kariert[3], schlag[1], schlag[2], schlag[3]];
    document.body.innerHTML = `<div class="cloth" style="height:630px;overflow:hidden;
        position:relative;--card:210px"><h1 style="padding-top:40px;font-size:120px;
        text-align:center">Kartentisch</h1></div>`;
    cards.forEach((card, index) => {
        card.style.cssText = `position:absolute;top:240px;left:495px;transform-origin:50% 300%;
            rotate:${(index - 2.5) * 10}deg`;
        document.body.firstChild.append(card);
    });
}"""


def screen(browser, server, match, seat, size, selected):
    """Return a picture of the table as that seat sees it, with bots in the other seats."""
    (person,) = server.prepared(match, people=1, seat=seat)
    player = Player(browser, size, "touch", {"sound": True}, device_scale_factor=2).sit(person)
    player.select(*selected)
    player.page.locator(".banners").evaluate("banners => banners.hidden = true")
    player.page.evaluate("document.fonts.ready")
    return SCREEN.format(base64.b64encode(player.page.screenshot()).decode())


def draw_wall(browser, server):
    """Show a club's second round, with each table at another deal."""
    organiser, *_ = found(server, 12, name="Sunday club")
    entries = [said(who % 4, 40 + 7 * who) for who in (0, 1, 6, 3, 5, 2)]
    for table in organiser.begin(real_tables=3, deals=4, rounds=3):
        organiser.write(table, entries[table["table"] - 1 :][:4])
    organiser.next_round(real_tables=3)
    for table in organiser.page["tables"]:
        organiser.write(table, entries[: table["table"] + 1])
    player = Player(browser).be(organiser.player)
    player.page.set_viewport_size({"width": 1280, "height": 720})
    player.open(f"{server.url}#/group/{organiser.group_id}/wall").sees("Round 2 of 3")
    player.page.evaluate("document.fonts.ready")
    player.page.screenshot(path=ROOT / "docs/wall.jpg", quality=70)


def main():
    hands = ["5 4", "7 7", "8 10 9", "2 6 3 12 12 X 1 S 5 11"]
    positions = [
        (schlag("7D! 8D 9D KD KH JH", start=[120, 340, 60, 90]), 1, "desktop", (6,)),
        (kariert(*hands, moves="5-4@1 7-7@1 8-10-9@1", seats=4), 3, "tall-phone", (4, 5, 6)),
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(sqlite_in(Path(folder)))
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page()
        page.set_content(PAGE.format("".join(screen(browser, server, *each) for each in positions)))
        page.locator("body").screenshot(path=ROOT / "docs/table.jpg", quality=88)
        draw_wall(browser, server)
        home = Player(browser, bypass_csp=True).open(server.url)
        home.sees("Kalter Schlag")
        home.page.set_viewport_size({"width": 1200, "height": 630})
        home.page.evaluate(PREVIEW)
        home.page.screenshot(path=ROOT / "client/public/preview.jpg", quality=75)
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.goto((ROOT / "client/public/icon.svg").as_uri())
            page.screenshot(path=ROOT / f"client/public/icon-{size}.png")
        server.stop()


if __name__ == "__main__":
    main()
