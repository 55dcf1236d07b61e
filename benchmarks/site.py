"""Measure the static site in Chromium: python -m benchmarks.site [PART ...]

The parts that take times alternate with their baselines. `search` and `start` keep this program
and the browser on one core.
"""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import httpx
import numpy as np
import psutil
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

from benchmarks.measure import interval, share
from kartentisch.games import GAMES
from kartentisch.server.storage.urls import sqlite_in
from kartentisch.site.build.folder import build_site
from kartentisch.site.build.sources import pyodide_folder
from tests.browser.test_other_browsers import find
from tests.site import workloads
from tests.support.browser import FLAGS, NEXT_STEP, NEXT_TARGET, TAP_CLOCK, Player, chromium_path
from tests.support.server import Server
from tests.support.site import FileServer, SearchWorker, manifest_of
from tests.support.webdriver import Browser

FIRST_SEED, DEALS, POSITIONS = 500_000, 1000, 200
TIMED_POSITIONS, HINTS, STARTS, TAPS, MEMORY_DEALS = 20, 60, 7, 40, 3
BARE_WORKER = """import {loadPyodide} from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
postMessage(0);"""
BARE_PAGE = """<script>new Worker("worker.js", {type: "module"}).onmessage =
    () => window.startedAt = performance.now()</script>"""
# A start ends when the hand can be played, and a tap when its move stands in the table's log.
STOPWATCH = """window.taps = [];
addEventListener("click", () => window.tappedAt = performance.now(), true);
new MutationObserver(() => {
    if (document.querySelector(".hand[aria-busy=false] ~ .actions .main"))
        window.startedAt ??= performance.now();
    const lines = document.querySelectorAll(".log p").length;
    if (lines > window.lines && window.tappedAt) taps.push(performance.now() - tappedAt);
    if (lines !== window.lines) [window.lines, window.tappedAt] = [lines, 0];
}).observe(document, {subtree: true, childList: true, attributes: true});"""


def seeds(count):
    return range(FIRST_SEED, FIRST_SEED + count)


def agreement(browser, files):
    worker = SearchWorker(browser.new_page(), files.url, workloads)
    for game in GAMES:
        (digests, moves), there = _both(worker, workloads.play_deals, game, seeds(DEALS))
        print(f"{game}: the same deals {share(np.equal(digests, there[0]))}")
        print(
            f"  strong differs in {np.not_equal(moves, there[1]).sum()} of {len(moves)} positions"
        )
        pairs = (_both(worker, workloads.experts_values, game, seed) for seed in seeds(POSITIONS))
        print(f"  expert's values agree {share([workloads.agree(a[0], b[0]) for a, b in pairs])}")


def _both(worker, function, *arguments):
    return function(*arguments), worker.call(function, *arguments)


def search(browser, files):
    worker = SearchWorker(browser.new_page(), files.url, workloads)
    for game in GAMES:
        _both(worker, workloads.experts_values, game, 0)
        pairs = [_both(worker, workloads.experts_values, game, s) for s in seeds(TIMED_POSITIONS)]
        print(f"{game}: search, times native {interval([b[1] / a[1] for a, b in pairs])}")
        hints = np.array([worker.call(workloads.hint_seconds, game, s) for s in seeds(HINTS)])
        for name, seconds in zip(("move", "figures"), hints.T, strict=True):
            print(f"  a hint's {name}: {interval(seconds)} s; 95th {interval(seconds, 2, 95)}")


def throttling(browser, files):
    """The page is throttled by keeping it busy, so on one core that would slow all else too."""
    worker, game = SearchWorker(page := browser.new_page(), files.url, workloads), "kalter-schlag"
    tools, seconds = page.context.new_cdp_session(page), []
    worker.call(workloads.experts_values, game, 0)
    for rate in (1, 4) * 3:
        tools.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        seconds.append(worker.call(workloads.experts_values, game, 0)[1])
    slowdown = interval(np.divide(seconds[1::2], seconds[::2]))
    print(f"With the page throttled fourfold, a worker takes {slowdown} times as long")


def _at_a_table(browser, url, game, level, deals):
    terms = {f"terms/{game}": {"seats": 4, "rules": {"deals": deals}, "bots": level}}
    player = Player(browser, "phone", stored=terms, before=STOPWATCH, service_workers="allow")
    card = player.open(url).page.locator(f".game:has(a[href='#/learn/{game}'])")
    player.press(card.get_by_role("button", name="Play against bots"))
    player.main.wait_for()
    return player


def start(browser, files):
    bare = shutil.copytree(pyodide_folder(), files.folder / "bare", dirs_exist_ok=True)
    (bare / "worker.js").write_text(BARE_WORKER)
    (bare / "index.html").write_text(BARE_PAGE)
    player = _at_a_table(browser, files.url, "krass-kariert", "strong", 1)
    urls, seconds = (player.page.url, f"{files.url}bare/"), []
    for url in urls * (STARTS + 1):
        player.page.close()
        player.page = player.new_tab()
        started = player.open(url).page.wait_for_function("() => window.startedAt", polling=100)
        seconds.append(started.json_value() / 1000)
    app, pyodide = np.reshape(seconds, (-1, 2))[1:].T
    print(f"To playable cards {interval(app)} s; bare Pyodide {interval(pyodide)} s")
    print(f"  times a bare start {interval(app / pyodide)}")


def taps(browser, files):
    server = Server(sqlite_in(files.folder.with_name("data")), drains_outbox=True)
    urls = {"site": files.url, "server": server.url}
    players = {
        name: _at_a_table(browser, urls[name], "kalter-schlag", "casual", 9) for name in urls
    }
    for skipped in (8, TAPS):  # The first taps fall into the start of the search's worker.
        for player in players.values():
            player.page.evaluate("taps = []")
        while min(len(each.page.evaluate("taps")) for each in players.values()) < skipped:
            for player in players.values():
                player.step()
                player.page.locator(NEXT_STEP).first.wait_for()
    for name, player in players.items():
        times = player.page.evaluate("taps")
        print(f"A tap, {name}: {interval(times, 0)} ms; 95th {interval(times, 0, 95)}")
    server.stop()


def size(_, files):
    names = [each["name"] for each in manifest_of(files.folder)["files"]]
    contents = [(files.folder / name).read_bytes() for name in (*names, "index.html")]
    packed, plain = sum(len(gzip.compress(each, 6)) for each in contents), sum(map(len, contents))
    print(f"The download: {packed / 1e6:.1f} MB, or {plain / 1e6:.1f} from a host without gzip")


class Unwatched(Browser):
    """Chromium without Playwright, which makes the page's process keep each response."""

    def launch(self):
        profile = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        options = ["--headless", "--remote-debugging-port=0", f"--user-data-dir={profile}", *FLAGS]
        options += [
            "--window-size=390,760",
            "--disable-gpu",
            *["--no-sandbox"] * (os.geteuid() == 0),
        ]
        self.process = self.start(
            [chromium_path(), *options, "about:blank"], stderr=subprocess.PIPE
        )
        found = next(
            filter(None, (re.search(r"ws://([^/]+)", line) for line in self.process.stderr))
        )
        while not (tabs := httpx.get(f"http://{found[1]}/json", trust_env=False).json()):
            time.sleep(0.1)
        self._socket = self.enter_context(connect(tabs[0]["webSocketDebuggerUrl"], proxy=None))
        self.callback(self._call, "Browser.close")  # A launcher script passes no signal on.

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        return json.loads(self._socket.recv(300))["result"]

    def open(self, url):
        self._call("Page.navigate", url=url)

    def run(self, function):
        call = {"expression": f"({function})()", "awaitPromise": True, "returnByValue": True}
        return self._call("Runtime.evaluate", **call)["result"].get("value")

    def click(self, x, y):
        for kind in ("mousePressed", "mouseReleased"):
            self._call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def megabytes(self):
        """Return the page's process without the browser's program, as its task manager counts."""
        children = psutil.Process(self.process.pid).children(recursive=True)
        pages = [each for each in children if "--type=renderer" in " ".join(each.cmdline())]
        return max(each.rss - each.shared for each in map(psutil.Process.memory_info, pages)) / 1e6


def memory(_, files):
    for game in GAMES:
        with Unwatched() as window:
            window.launch()
            window.open(f"{files.url}build.txt")
            terms = json.dumps({"seats": 4, "rules": {"deals": MEMORY_DEALS}, "bots": "expert"})
            stored = {"kartentisch/app/pace": '"instant"', f"kartentisch/app/terms/{game}": terms}
            window.run(f"() => {{ Object.assign(localStorage, {json.dumps(stored)}); }}")
            window.open(files.url)
            find(window, "//p[contains(., 'works with no network')]")
            window.run(f"() => {{ {TAP_CLOCK} }}")
            window.click(*find(window, f"//section[.//a[contains(@href, 'learn/{game}')]]//button"))
            for _ in range(MEMORY_DEALS):
                while target := window.run(f"() => ({NEXT_TARGET})(true)"):
                    window.click(*target)
                window.click(*find(window, "//dialog//button[contains(@class, 'primary')]"))
            table = window.run("() => location.hash").rpartition("/")[2]
            for deal in range(1, MEMORY_DEALS + 1):
                window.open(f"{files.url}#/")
                find(window, "//h1[contains(., 'Pull up')]")
                window.open(f"{files.url}#/review/{table}/{deal}/0")
                find(window, "//*[contains(@class, 'markers')]//*[@aria-label]")
            print(
                f"{game}: {window.megabytes():.0f} MB after a first visit, a match and its reviews"
            )


PARTS = {each.__name__: each for each in (size, agreement, search, throttling, start, taps, memory)}


def main(parts):
    with tempfile.TemporaryDirectory() as folder:
        build_site(site := Path(folder, "site"), lambda step: None)
        files, cores = FileServer(site), os.sched_getaffinity(0)
        for part in parts:
            os.sched_setaffinity(0, [min(cores)] if part in ("search", "start") else cores)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
                PARTS[part](browser, files)


if __name__ == "__main__":
    main(sys.argv[1:] or PARTS)
