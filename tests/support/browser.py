"""Fixtures for real Chromium, and a player who uses nothing but the page."""

import json
import re
import shutil
import tempfile
import time
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts import client
from tests.support.player import Device
from tests.support.program import ROOT

SIZES = {
    "phone": (360, 640),
    "tall-phone": (390, 844),
    "sideways": (640, 360),
    "low": (640, 280),
    "tablet": (820, 1180),
    "desktop": (1440, 900),
}
# Unless a test says otherwise, nothing waits, sounds or plays itself.
QUIET = {"pace": "instant", "sound": False, "autoplay": "never"}
# Every name but these fails to resolve, so that Chromium talks to the test's server alone.
FLAGS = ["--host-resolver-rules=MAP cards.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_DEVICE = "localStorage[`kartentisch${location.pathname}device`]"
YOUR_MOVE = ".actions .main:visible"
NEXT_STEP = f".hand[aria-busy=false] ~ {YOUR_MOVE}, dialog[open], .cover > .primary"
# A test taps faster than any person. This script dates each tap `tapGap` ms after the one before,
# so that whether two taps are a double tap does not depend on the speed of the machine.
TAP_CLOCK = """window.tapGap = 1000;
window.tapTime = 1e9;
addEventListener("click", event => {
    if (tapGap) Object.defineProperty(event, "timeStamp", {value: tapTime += tapGap});
}, true);"""
# This script waits for the next thing to click, and gives its centre, or null after the deal.
NEXT_TARGET = """async skipAnimations => {
    const one = selector => document.querySelector(selector);
    while (!one("dialog[open], .hand[aria-busy=false] ~ .actions .main"))
        await new Promise(done => setTimeout(done, 20));
    await new Promise(requestAnimationFrame);
    if (skipAnimations) for (const each of document.getAnimations()) each.finish();
    if (one("dialog[open]")) return null;
    const chosen = [...document.querySelectorAll(".hand [aria-pressed=true]")].at(-1);
    const target = one(".main[aria-disabled=false]") ?? one(".reserve")
        ?? chosen?.nextElementSibling ?? one(".hand button:not(.dimmed)");
    const {x, y, width, height} = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""
# A hint or a review may wait this many milliseconds for the search to compile.
COMPILING = 300_000
expect.set_options(timeout=30_000)


def chromium_path():
    """The headless shell comes first, since it needs half the processor time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@cache
def axe_source():
    client.install_tools()
    return (ROOT / "client/node_modules/axe-core/axe.min.js").read_text("utf-8")


@cache
def module_script(source):
    """Return JavaScript whose value is this module. In its imports, SRC is the client's source."""
    client.install_tools()
    with tempfile.TemporaryDirectory() as folder:
        entry, bundle = Path(folder, "entry.js"), Path(folder, "bundle.js")
        entry.write_text(source.replace("SRC", (client.CLIENT / "src").as_posix()), "utf-8")
        options = ["--bundle", "--global-name=bundle", "--log-level=error", f"--outfile={bundle}"]
        options.append("--define:SITE=false")
        client.npm(client.CLIENT, "exec", "--", "esbuild", str(entry), *options)
        return f"(() => {{ {bundle.read_text('utf-8')}; return bundle; }})()"


def catalogue_script(language):
    """Return JavaScript whose value is the catalogue for a language, or for `LANGUAGE/SCREEN`."""
    return module_script(f'export {{ default }} from "SRC/messages/{language}"') + ".default"


class Player:
    """A person with a browser profile of their own.

    `by` is "mouse", "touch" or "keys". `stored` goes into the browser's storage, and the script
    `before` runs before the page's own.
    """

    def __init__(self, browser, size="desktop", by="mouse", stored=(), before="", **options):
        width, height = SIZES[size]
        options |= {"viewport": {"width": width, "height": height}, "has_touch": by == "touch"}
        # Playwright's routes do not see what a service worker answers.
        usual = {"reduced_motion": "reduce", "locale": "en-GB", "service_workers": "block"}
        self.context = browser.new_context(**usual | options)
        self.context.set_default_timeout(60_000)
        for key, value in (QUIET | dict(stored)).items():
            entry = f"localStorage[`kartentisch${{location.pathname}}{key}`]"
            before += f";if (location.host) {entry} ??= {json.dumps(json.dumps(value))}"
        self.context.add_init_script(TAP_CLOCK + before)
        self.by, self.errors, self._device = by, [], None
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        return page

    def open(self, url):
        self.page.goto(url)
        return self

    def be(self, device):
        """Make the browser that device. The test may go on acting through it too."""
        profile, self._device = device.profile, device
        stored = json.dumps({"key": device.key, "player": profile["id"], "name": profile["name"]})
        # The mark keeps a later load from undoing a sign-out or a switch.
        mark = f"localStorage['given {device.key}']"
        script = f"if (location.host && !{mark}) [{mark}, {_DEVICE}] = [1, {json.dumps(stored)}]"
        self.context.add_init_script(script)
        if self.page.url != "about:blank":
            self.page.reload()
        return self

    def device(self, api):
        """Return the browser's present player, as the server's tests see one."""
        stored = self.page.wait_for_function(f"() => {_DEVICE}").json_value()
        return Device(api, key=json.loads(stored)["key"])

    def sit(self, *seats, url=None):
        """Open a table as these seats, which go on working in the test. Several share the device.

        A seat that is no device's yet goes to the one from `be`, or to a new player.
        """
        first = seats[0]
        if not self._device and (first.key or first.token):
            self.be(Device(first.api, key=first.key))
        if first.token and not first.key:
            self._device.at(first.api).claim(*seats)
        return self.open(f"{url or first.api.url}#/t/{first.id}")

    def button(self, name):
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))").last
        return within.get_by_role("button", name=name).first

    def press(self, target):
        target = self.button(target) if isinstance(target, str | re.Pattern) else target
        if self.by == "keys":
            self._reach(target)
            self.page.keyboard.press("Enter")
        elif self.by == "touch":
            target.tap()
        else:
            target.click()

    def _reach(self, target):
        """Move the focus to the target with Tab and the arrow keys alone."""
        target.wait_for()
        next_key = """target => {
            const [focus, hand] = [document.activeElement, target.closest(".hand")];
            if (focus === target) return null;
            const later = focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
            if (hand?.contains(focus)) return later ? "ArrowRight" : "ArrowLeft";
            return later ? "Tab" : "Shift+Tab";
        }"""
        for _ in range(60):
            if not (key := target.evaluate(next_key)):
                return
            self.page.keyboard.press(key)
        pytest.fail(f"the keyboard does not reach {target}")

    def open_file(self, file):
        self.press("Menu")
        self.page.get_by_label("Open a file").set_input_files(file)

    def say_name(self, name):
        self.page.get_by_role("textbox", name="name").last.fill(name)
        self.page.keyboard.press("Enter")

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def does_not_see(self, text):
        expect(self.page.get_by_text(text).filter(visible=True)).to_have_count(0)

    def wait_for_routes(self, held, count=1):
        """Wait until route handlers have put that many items into the list `held`."""
        deadline = time.monotonic() + 60
        while len(held) < count:
            assert time.monotonic() < deadline, "the page did not make the request"
            self.page.evaluate("0")  # Playwright runs the handlers only during a call.

    def allow_errors(self, pattern):
        """Forget the console errors that the test has caused on purpose."""
        self.errors[:] = [error for error in self.errors if not re.search(pattern, str(error))]

    @property
    def dialogs(self):
        return self.page.locator("dialog[open]")

    @property
    def cards(self):
        return self.page.locator(".hand button")

    @property
    def main(self):
        return self.page.locator(YOUR_MOVE)

    def hand(self):
        self.cards.first.wait_for()
        return self.cards.evaluate_all("all => all.map(card => card.ariaLabel.split(',')[0])")

    def select(self, *positions):
        for position in positions:
            self.press(self.cards.nth(position - 1))

    def confirm(self, target=None):
        """Press what makes the move, and wait until it is on the screen."""
        before = self.page.evaluate(_PROGRESS)
        self.press(target or self.main)
        self.page.wait_for_function(f"before => ({_PROGRESS})() !== before", arg=before)

    def move(self):
        """Make any move that the page offers."""
        self.main.wait_for()
        if self.page.locator(".ghost").count():
            return self.confirm()
        lit = self.cards.evaluate_all("all => all.map(card => !card.matches('.dimmed'))")
        if self.by == "mouse" and self.page.locator(".felt.kalter-schlag").count():
            return self.confirm(self.cards.nth(lit.index(True)))
        for first in [index for index, is_lit in enumerate(lit) if is_lit]:
            for index in range(first, min(first + 3, len(lit))):
                self.select(index + 1)
                if self.main.get_attribute("aria-disabled") == "false":
                    return self.confirm()
            self.select(*range(index + 1, first, -1))
        self.press("Take reserve")
        return self.confirm()

    def step(self):
        """Do the one obvious next thing. Return False once the match is over."""
        self.page.locator(NEXT_STEP).first.wait_for()
        if self.page.locator("dialog[open] .sheet").count():
            return False
        if self.page.locator("dialog[open]").count():
            self.press(re.compile("Next deal|Final score"))
        elif self.page.locator(".cover > .primary").count():
            self.press("show my cards")
        else:
            self.move()
        return True

    def play_to_the_end(self):
        while self.step():
            pass

    def violations(self):
        """Return the violations that axe-core finds on the screen as it is."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(axe_source())
        options = {"rules": {"target-size": {"enabled": True}}, "resultTypes": ["violations"]}
        options["preload"] = False
        # What lies behind a dialog is inert, and axe-core takes it for covered by mistake.
        run = "options => axe.run(document.querySelector('dialog[open]') ?? document, options)"
        found = self.page.evaluate(run, options)["violations"]
        return [
            (each["id"], node["failureSummary"], node["html"])
            for each in found
            for node in each["nodes"]
        ]


_PROGRESS = """() => [...document.querySelectorAll(".table-facts, .log")]
    .map(each => each.textContent).join()"""


@pytest.fixture(scope="module")
def browser():
    """Launch Chromium for one module: while Playwright runs, nothing can start an event loop."""
    if not chromium_path():
        pytest.skip("needs Chromium on PATH: sudo apt install chromium-headless-shell")
    with sync_playwright() as playwright:
        launched = playwright.chromium.launch(executable_path=chromium_path(), args=FLAGS)
        yield launched
        launched.close()


@pytest.fixture
def visit(browser, serve):
    """Return a function that makes players. The test fails if one sees a console error."""
    players = []

    def new(*arguments, **options):
        players.append(Player(browser, *arguments, **new.usual | options))
        return players[-1]

    new.players, new.usual = players, {}
    yield new
    errors = [error for player in players for error in player.errors]
    for player in players:
        player.context.close()
    assert not errors, "\n".join(map(str, errors))
