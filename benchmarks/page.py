"""Measure the first load, taps and frames on a slow phone: python -m benchmarks.page [TAPS]

Chromium runs at 360 by 640 with its CPU slowed fourfold. Each game is played from its first deal
on, and late in a long match. The tap that closes a deal's result counts too.
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import kartentisch as kt
from benchmarks.measure import interval, share
from kartentisch.server.storage.urls import sqlite_in
from tests.support.browser import FLAGS, NEXT_TARGET, Player, chromium_path
from tests.support.server import Server

LATE_DEAL = {"kalter-schlag": 30, "krass-kariert": 18}
LONG_MATCHES = {"kalter-schlag": {"limit": 10_000}, "krass-kariert": {"chips": 9}}
PAUSE = 550  # A quicker second tap could be ignored as a double tap.
HOLD = 60  # A finger stays on the glass about this long.
NEXT_DEAL = """() => {
    const {x, y, width, height} = document.querySelector("dialog .primary").getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# A tap's time is the browser's own measure, from the touch to the next frame on the screen. The
# browser reports none below 16 ms, so those count as 16. A frame counts while an animation runs.
STOPWATCH = """window.taps = [], window.frameTimes = [];
addEventListener("pointerdown", () => taps.push(16), true);
new PerformanceObserver(list => {
    for (const {interactionId, duration} of list.getEntries())
        if (interactionId) taps.push(Math.max(taps.pop(), duration));
}).observe({type: "event", durationThreshold: 16});
const running = new Set();
let last;
function frame(now) {
    if (last) frameTimes.push(now - last);
    for (const each of running) if (!each.isConnected) running.delete(each);
    last = running.size ? now : undefined;
    requestAnimationFrame(frame);
}
requestAnimationFrame(frame);
for (const type of ["animationstart", "transitionstart"])
    addEventListener(type, event => running.add(event.target), true);
for (const type of ["animationend", "animationcancel", "transitionend", "transitioncancel"])
    addEventListener(type, event => running.delete(event.target), true);"""


def first_load(browser, server):
    """Return the bytes that a first visit transfers, with all that the service worker stores."""
    player, requests = Player(browser, service_workers="allow"), []
    player.context.on("requestfinished", lambda request: requests.append(request))
    player.open(server.url).sees("Kalter Schlag")
    player.page.evaluate("navigator.serviceWorker.ready")
    sizes = [request.sizes() for request in requests]
    player.context.close()
    return sum(each["responseHeadersSize"] + max(0, each["responseBodySize"]) for each in sizes)


def match_at(game, deal):
    """Return a match among `casual` bots at the start of this deal, and not near its end."""
    bot = kt.bot("casual")
    for seed in range(100):
        match = kt.Match(game, 4, seed=seed, rules=LONG_MATCHES[game])
        while not match.is_over and (view := match.view(match.turn)).deal < deal:
            match.play(bot.choose(view))
        if not match.is_over and (game == "kalter-schlag" or min(match.standing) > 2):
            return match
    raise SystemExit(f"No match of {game} lasted until deal {deal}.")


def measure(browser, server, game, deal, count):
    """Return the milliseconds of each tap and of each frame, from this deal on."""
    options = {"before": f"tapGap = 0; {STOPWATCH}", "reduced_motion": "no-preference"}
    player = Player(browser, "phone", "touch", {"pace": "fast", "sound": True}, **options)
    page = player.sit(server.prepared(match_at(game, deal), people=1)[0]).page
    page.evaluate(NEXT_TARGET)
    devtools = player.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    page.evaluate("frameTimes.length = 0")
    for _ in range(count):
        page.evaluate(NEXT_TARGET)
        page.wait_for_timeout(PAUSE)
        x, y = page.evaluate(NEXT_TARGET) or page.evaluate(NEXT_DEAL)
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            page.wait_for_timeout(HOLD if points else PAUSE)
    measured = page.evaluate("[taps, frameTimes]")
    player.context.close()
    return measured


def report(name, taps, frames):
    print(
        f"{name}: a tap's median {interval(taps, 0)} ms,",
        f"95th percentile {interval(taps, 0, 95)};",
        f"frames under 33 ms: {share([each < 33 for each in frames])}",
        flush=True,
    )


def main(count):
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
    ):
        # This server neither compiles nor reviews, which would take the browser's processor.
        server = Server(sqlite_in(Path(folder)))
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        print(f"first load: {first_load(browser, server) / 1000:.0f} kB")
        all_taps, all_frames = [], []
        for game in LONG_MATCHES:
            for deal in (1, LATE_DEAL[game]):
                taps, frames = measure(browser, server, game, deal, count)
                report(f"{game}, deal {deal}", taps, frames)
                all_taps, all_frames = all_taps + taps, all_frames + frames
        report("all", all_taps, all_frames)
        server.stop()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
