"""WebKit and Firefox, which Playwright can drive only in its own builds, over WebDriver."""

import base64
import json
import os
import re
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.postgres import free_port

PATIENCE = 120
WIDTH, HEIGHT = 390, 760


class Browser(ExitStack):
    """One window. `run` takes a function's source, and waits for the promise that it may return."""

    def start(self, command, **options):
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL} | options
        process = self.enter_context(subprocess.Popen(command, text=True, **options))
        self.callback(process.terminate)
        return process

    @staticmethod
    def mouse_click(x, y):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        return {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]}


class WebKit(Browser):
    """iPhones run WebKit. This is its GTK port, over WebDriver's HTTP protocol."""

    def launch(self):
        if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
            pytest.skip("needs WebKit: sudo apt install webkit2gtk-driver xvfb")
        screen = self.start(["Xvfb", "-displayfd", "1", "-nolisten", "tcp"], stdout=subprocess.PIPE)
        display = {"DISPLAY": f":{int(screen.stdout.readline())}", "NO_AT_BRIDGE": "1"}
        port = free_port()
        self.start(["WebKitWebDriver", f"--port={port}"], env=os.environ | display)
        patient = httpx.HTTPTransport(retries=8)  # until the driver listens
        self._http = self.enter_context(httpx.Client(transport=patient, timeout=PATIENCE))
        self._session = f"http://127.0.0.1:{port}/session"
        self._session += "/" + self._call("", {"capabilities": {}})["sessionId"]
        self.callback(self._call, "", method="DELETE")
        self._call("/timeouts", {"script": 1000 * PATIENCE})
        self._call("/window/rect", {"width": WIDTH, "height": HEIGHT})

    def _call(self, path, body=None, method="POST"):
        response = self._http.request(method, self._session + path, json=body)
        assert response.is_success, response.text
        return response.json()["value"]

    def open(self, url):
        self._call("/url", {"url": url})

    def run(self, function):
        return self._call("/execute/sync", {"script": f"return ({function})()", "args": []})

    def click(self, x, y):
        self._call("/actions", self.mouse_click(x, y))

    def screenshot(self):
        return base64.b64decode(self._call("/screenshot", method="GET"))


class Firefox(Browser):
    """Firefox speaks WebDriver BiDi itself, so it needs no driver."""

    def launch(self):
        if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
            pytest.skip("needs Firefox: sudo apt install firefox-esr")
        profile = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        # Without names, it can talk to the test's server alone.
        Path(profile, "user.js").write_text('user_pref("network.dns.disabled", true);')
        command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
        lines = self.start(command, stderr=subprocess.PIPE).stderr
        address = next(filter(None, (re.search(r"ws://\S+", line) for line in lines)))[0]
        self._socket = self.enter_context(connect(f"{address}/session", proxy=None, max_size=None))
        self._call("session.new", capabilities={})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]
        size = {"width": WIDTH, "height": HEIGHT}
        self._call("browsingContext.setViewport", context=self._tab, viewport=size)

    def _call(self, method, **params):
        self._socket.send(json.dumps({"id": 0, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def run(self, function):
        as_json = f"(async () => JSON.stringify(await ({function})() ?? null))()"
        tab = {"context": self._tab}
        found = self._call("script.evaluate", expression=as_json, target=tab, awaitPromise=True)
        assert found["type"] == "success", found
        return json.loads(found["result"]["value"])

    def click(self, x, y):
        self._call("input.performActions", context=self._tab, **self.mouse_click(x, y))

    def screenshot(self):
        found = self._call("browsingContext.captureScreenshot", context=self._tab)
        return base64.b64decode(found["data"])
