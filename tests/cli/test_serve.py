import os
import signal
import sys

import pytest

from tests.support.positions import schlag
from tests.support.program import COMMAND, complaint, serving
from tests.support.server import Api

NO_DISPLAY = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"), "")


def test_a_killed_server_has_lost_nothing(tmp_path):
    with serving("--data", tmp_path) as (process, url), (api := Api(url)).closing:
        assert "add --lan" in process.said
        assert f"a new database, {tmp_path / 'tables.sqlite'}" in process.said
        assert "in use" in complaint("serve", "--port", url.split(":")[2].strip("/"))
        ada, *_ = api.prepared(schlag())
        state = ada.play()
    variables = os.environ | {"KARTENTISCH_DATA": str(tmp_path)}
    with serving(env=variables) as (process, url), (api := Api(url)).closing:
        assert (ada.at(api).state, "a new database" in process.said) == (state, False)
        process.terminate()
        assert process.wait() in (0, -signal.SIGTERM)


def test_with_neither_display_nor_terminal_it_serves_and_prints_a_qr_code():
    options = {"command": COMMAND, "env": os.environ | NO_DISPLAY}
    with serving("--public-url", "https://cards.example.org", **options) as (process, _):
        assert "Friends can open https://cards.example.org/\n" in process.said
        assert len(process.said.splitlines()) > 12


def test_with_a_display_it_opens_the_browser():
    browser = f"{sys.executable} -c \"print('opened', '%s')\""
    with serving(command=COMMAND, env=os.environ | {"BROWSER": browser}) as (process, url):
        assert f"opened {url}" in process.said or f"opened {url}" in process.stdout.readline()


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--public-url", "cards.example.org"], "must be like https://"),
        (["--bot", "mine"], "NAME=module:name"),
        (["--bot", "Casual=a:b"], "already"),
        (["--bot", "mine=nowhere:Bot"], "cannot load the bot"),
        (["--bot", "mine=bots/mine.py:Bot"], "as for an import"),
        (["--bot", "mine=builtins:object"], "must take a seed"),
        (["--lan", "--host", "::1"], "not both"),
    ],
)
def test_bad_options_are_named(options, words):
    assert words in complaint("serve", "--port", 0, *options)
