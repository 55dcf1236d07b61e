"""Carry out the Dockerfile's steps without Docker: python3 -m scripts.rehearse_image

The image's paths are moved into a temporary folder, and this Python stands in for the base image's.
Run as root, it also changes to the image's user, who must be able to read this Python. It then
starts the server on loopback twice, and checks that it compiles nothing and keeps its tables.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from fnmatch import fnmatch
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]


def instructions(root=""):
    """Return each instruction's word and arguments, with the image's paths put under `root`."""
    text = (ROOT / "Dockerfile").read_text().replace("\\\n", "")
    text = re.sub(r"(?<![\w/])(?=/(opt|var)/)", str(root), text)
    return re.findall(r"^([A-Z]+) (.*)", text, re.M)


def in_context(path):
    """Return whether .dockerignore lets this file into the build. The last match decides."""
    included = True
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if any(fnmatch(str(part), line.lstrip("!")) for part in (path, *path.parents[:-1])):
            included = line.startswith("!")
    return included


class Rehearsal:
    """The state of the stage that is being built."""

    def __init__(self, root):
        self.root, self.folder, self.user, self.facts = root, root, None, {}
        (root / "bin").mkdir()
        (root / "bin/python").symlink_to(sys.executable)
        ours = ("KARTENTISCH", "NUMBA", "PYTHON")
        self.environment = {k: v for k, v in os.environ.items() if not k.startswith(ours)}
        self.environment["PATH"] = f"{root / 'bin'}:{os.environ['PATH']}"

    def start(self, command, **options):
        who = {"user": self.user, "group": self.user, "extra_groups": []} if self.user else {}
        return subprocess.Popen(command, cwd=self.folder, env=self.environment, **who, **options)

    def step(self, word, arguments):
        print(f"== {word} {arguments[:80]}", flush=True)
        if word == "FROM" and self.folder != self.root:
            shutil.rmtree(self.folder)  # The next stage must do without the sources.
            self.folder = self.root
        elif word == "WORKDIR":
            self.folder = Path(arguments)
        elif (word, arguments) == ("COPY", ". ."):
            shutil.copytree(ROOT, self.folder, ignore=_ignored)
        elif word == "ENV":
            for name, value in (pair.split("=") for pair in arguments.split()):
                self.environment[name] = value.replace("$PATH", self.environment["PATH"])
        elif word == "USER" and os.geteuid() == 0:
            self.user = int(arguments.partition(":")[0])
        elif word == "RUN":
            command = arguments if os.geteuid() == 0 else re.sub(r" -[og] \d+", "", arguments)
            if self.start(command, shell=True, stdin=subprocess.DEVNULL).wait():
                sys.exit("That step failed.")
        self.facts[word] = arguments

    @contextmanager
    def serving(self):
        """Run the image's command, and yield the server's address once it is healthy."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self.environment |= {"KARTENTISCH_HOST": "127.0.0.1", "KARTENTISCH_PORT": str(port)}
        command = json.loads(self.facts["ENTRYPOINT"]) + json.loads(self.facts["CMD"])
        health = json.loads(self.facts["HEALTHCHECK"].removeprefix("CMD "))
        with self.start(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert any("Ctrl-C" in line for line in server.stdout), "the server did not start"
                assert self.start(health).wait() == 0, "the server is not healthy"
                yield f"http://127.0.0.1:{port}"
            finally:
                server.terminate()
        assert self.start(health, stderr=subprocess.DEVNULL).wait(), "a dead server seems healthy"


def _ignored(folder, names):
    return [name for name in names if not in_context(Path(folder, name).relative_to(ROOT))]


def _ask(url, token="", **body):
    headers = {"content-type": "application/json"} | (
        {"authorization": f"Bearer {token}"} if token else {}
    )
    request = Request(url, json.dumps(body).encode() if body else None, headers)
    with build_opener(ProxyHandler({})).open(request, timeout=300) as response:
        return response.read().decode()


def _get_a_hint(url, game):
    """Seat somebody on turn against `expert`, ask for a hint, and return the table's path."""
    table = json.loads(_ask(f"{url}/api/tables", game=game, seats=4, name="Ada"))
    path, token = f"/api/tables/{table['id']}", table["token"]
    state = json.loads(_ask(f"{url}{path}/start", token, bots="expert"))
    while not state["legal_moves"]:
        state = json.loads(_ask(url + path, token))
    assert json.loads(_ask(f"{url}{path}/hint", token))["options"]
    return path


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        image = Rehearsal(Path(folder))
        for instruction in instructions(folder):
            image.step(*instruction)
        cache = Path(image.environment["KARTENTISCH_CACHE"])
        compiled = sorted(cache.rglob("*"))
        with image.serving() as url:
            assert "app.js" in _ask(url)
            paths = [_get_a_hint(url, game) for game in ("kalter-schlag", "krass-kariert")]
        assert sorted(cache.rglob("*")) == compiled, "the server had to compile"
        assert Path(image.facts["VOLUME"], "tables.sqlite").exists()
        with image.serving() as url:
            assert all(json.loads(_ask(url + path))["started"] for path in paths)
    print("The steps work: the server compiles nothing, gives hints, and keeps its tables.")


if __name__ == "__main__":
    main()
