"""Measure the size of the first load, and how soon a tap shows: python -m benchmarks.page"""

import tempfile

from playwright.sync_api import sync_playwright

from benchmarks.measure import interval
from tests.support.browser import FLAGS, Player, chromium_path
from tests.support.program import serving
from tests.support.server import Api

# The first two are the browser's own measure, from the finger lifting to the next frame on the
# screen; it leaves out what takes under 16 ms. A play shows at once as the card leaving the hand.
STOPWATCH = """window.taps = {"selecting": [], "playing": [], "stored and on the table": []};
let kind;
new PerformanceObserver(list => {
    for (const each of list.getEntriesByName("click")) taps[kind]?.push(each.duration);
}).observe({type: "event", durationThreshold: 16});
addEventListener("pointerup", ({timeStamp, target}) => {
    kind = target.closest(".main") ? "playing" : target.closest(".hand") && "selecting";
    const lines = () => document.querySelectorAll(".log p").length, before = lines();
    const look = () => lines() == before ? requestAnimationFrame(look)
        : setTimeout(() => taps["stored and on the table"].push(performance.now() - timeStamp));
    if (kind == "playing") requestAnimationFrame(look);
}, true)"""
TRANSFERRED = (
    """() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0)"""
)


class Unhurried(Player):
    """Playwright's own scripts run on the slowed CPU too, so it keeps still around each tap."""

    def press(self, target):
        box = (self.button(target) if not hasattr(target, "tap") else target).bounding_box()
        self.page.wait_for_timeout(300)
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.page.wait_for_timeout(300)


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        serving("--data", folder) as (_, url),
        sync_playwright() as playwright,
    ):
        server = Api(url)
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        first = Player(browser).open(server.url)
        first.sees("Kalter Schlag")
        print(f"first load: {first.page.evaluate(TRANSFERRED) / 1000:.0f} kB")
        for game, rules in (("kalter-schlag", {}), ("krass-kariert", {"chips": 9})):
            # Taps keep their real times here, so that the rule for double taps costs what it does.
            options = {"before": f"tapGap = 0; {STOPWATCH}", "reduced_motion": "no-preference"}
            player = Unhurried(browser, "phone", "touch", {"pace": "fast"}, **options)
            player.sit(server.table(game, rules=rules)[0])
            tools = player.context.new_cdp_session(player.page)
            tools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            for _ in range(40):
                player.step()
            for kind, times in player.page.evaluate("taps").items():
                print(f"{game}, {kind}: {interval(times, 0)} ms, at most {max(times):.0f}")


if __name__ == "__main__":
    main()
