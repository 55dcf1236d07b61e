"""iPhones run WebKit, so these tests drive its GTK port over WebDriver."""

import base64
import os
import shutil
import subprocess
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest

from tests.browser.test_screens import FOLDER, LAYOUT_FAULTS
from tests.support.browser import TAP_CLOCK
from tests.support.positions import kariert, schlag
from tests.support.postgres import free_port

# This script waits for the next thing to click, and gives null when the deal is over.
NEXT_CLICK = """const done = arguments[0], one = selector => document.querySelector(selector);
(function look() {
    if (document.getAnimations().length) return requestAnimationFrame(look);
    if (one("dialog[open]")) return done(null);
    if (!one(".hand[aria-busy=false] ~ .actions .main")) return requestAnimationFrame(look);
    if (one(".main[aria-disabled=false]")) return done(one(".main"));
    const chosen = [...document.querySelectorAll(".hand [aria-pressed=true]")];
    const lit = ".hand button:not(.dimmed)";
    done(one(".reserve") ?? (chosen.length ? chosen.at(-1).nextElementSibling : one(lit)));
})()"""


@pytest.fixture(scope="module")
def webkit():
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        pytest.skip("needs WebKit: sudo apt install webkit2gtk-driver xvfb")
    with ExitStack() as stack:

        def start(command, **options):
            process = stack.enter_context(
                subprocess.Popen(command, stderr=subprocess.DEVNULL, **options)
            )
            stack.callback(process.terminate)
            return process

        screen = start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE)
        display = {"DISPLAY": f":{int(screen.stdout.readline())}", "NO_AT_BRIDGE": "1"}
        port = free_port()
        start(["WebKitWebDriver", f"--port={port}"], env=os.environ | display)
        patient = httpx.HTTPTransport(retries=8)  # until the driver listens
        http = stack.enter_context(httpx.Client(transport=patient, timeout=120))

        def call(path, body=None, method="POST"):
            response = http.request(method, f"http://127.0.0.1:{port}/session{path}", json=body)
            assert response.is_success, response.text
            return response.json()["value"]

        session = "/" + call("", {"capabilities": {}})["sessionId"]
        stack.callback(call, session, method="DELETE")
        yield lambda path, *arguments, **options: call(session + path, *arguments, **options)


@pytest.mark.parametrize("position", [schlag, kariert])
def test_a_deal_in_webkit(webkit, server, position):
    def run(script, how="sync"):
        return webkit(f"/execute/{how}", {"script": script, "args": []})

    (ada,) = server.prepared(position(), people=1)
    webkit("/window/rect", {"width": 390, "height": 760})
    webkit("/url", {"url": f"{server.url}healthz"})
    run("localStorage['kartentisch/pace'] = '\"instant\"'")
    webkit("/url", {"url": f"{server.url}#/t/{ada.id}/{ada.token}"})
    run(TAP_CLOCK)
    for clicks in range(300):
        target = run(NEXT_CLICK, "async")
        if FOLDER and (clicks == 3 or not target):
            picture = base64.b64decode(webkit("/screenshot", method="GET"))
            Path(FOLDER, f"webkit-{position.__name__}-{bool(target)}.png").write_bytes(picture)
        if not target:
            break
        assert run(f"return ({LAYOUT_FAULTS})()") == []
        webkit(f"/element/{next(iter(target.values()))}/click", {})
    assert ada.state["view"]["deal"] == 2
    webkit("/url", {"url": "about:blank"})


def test_the_score_pad_opens_without_the_server_in_webkit(webkit, server):
    def find(path):
        return next(iter(webkit("/element", {"using": "xpath", "value": path}).values()))

    webkit("/timeouts", {"implicit": 60_000})
    webkit("/url", {"url": f"{server.url}#/pad/kalter-schlag"})
    find("//p[contains(., 'also opens without a network')]")
    server.stop()
    webkit("/refresh", {})
    webkit("/execute/sync", {"script": TAP_CLOCK, "args": []})
    buttons = [f"//button[.='{words}']" for words in ("Begin", "Enter deal 1", 4, 5, "Save")]
    for path in (*buttons[:2], "//label[.='Player 2']/input", *buttons[2:]):
        webkit(f"/element/{find(path)}/click", {})
    total = find("//li[.//bdi='Player 2']/b[.!='0']")
    assert webkit(f"/element/{total}/text", method="GET") == "50"
    webkit("/url", {"url": "about:blank"})
