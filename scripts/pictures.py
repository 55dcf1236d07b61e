"""Draw the README's picture and the icons from the real product: python -m scripts.pictures"""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from kartentisch.server.storage.urls import sqlite_in
from tests.support.browser import FLAGS, Player, chromium_path
from tests.support.positions import kariert, schlag
from tests.support.program import ROOT
from tests.support.server import Server

PAGE = """<!doctype html><body style="margin:0;padding:20px;display:flex;gap:20px;
width:max-content;background:#f4efe4">{}</body>"""
SCREEN = '<img style="height:560px;border-radius:16px" src="data:image/png;base64,{}">'


def screen(browser, server, match, seat, size, selected):
    """Return a picture of the table as that seat sees it, with bots in the other seats."""
    (person,) = server.prepared(match, people=1, seat=seat)
    player = Player(browser, size, "touch", device_scale_factor=2).sit(person)
    player.select(*selected)
    player.page.locator(".banners").evaluate("banners => banners.hidden = true")
    return SCREEN.format(base64.b64encode(player.page.screenshot()).decode())


def main():
    hands = ["5 4", "7 7", "D", "2 11 3 8 X 9 12 S 6 6"]
    positions = [
        (kariert(*hands, moves="5-4@1 7-7@1 D@1", seats=4), 3, "desktop", (4, 5, 6)),
        (schlag("7D! 8D 9D KD 7H JH TH"), 2, "phone", (6,)),
    ]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Server(sqlite_in(Path(folder)))
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        page = browser.new_page()
        page.set_content(PAGE.format("".join(screen(browser, server, *each) for each in positions)))
        page.locator("body").screenshot(path=ROOT / "docs/table.jpg", quality=88)
        for size in (192, 512):
            page.set_viewport_size({"width": size, "height": size})
            page.goto((ROOT / "client/public/icon.svg").as_uri())
            page.screenshot(path=ROOT / f"client/public/icon-{size}.png")
        server.stop()


if __name__ == "__main__":
    main()
