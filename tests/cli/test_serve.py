import asyncio
import os
import re
import signal
import socket
import sys
from unittest.mock import Mock

import pytest

from kartentisch.server.http import addresses, running
from tests.support.player import signed_in
from tests.support.positions import schlag
from tests.support.program import COMMAND, complaint, quick_complaint, run, serving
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


def test_with_a_display_it_opens_the_owners_link_which_a_command_prints_too():
    browser = f"{sys.executable} -c \"print('opened', '%s')\""
    with serving(command=COMMAND, env=os.environ | {"BROWSER": browser}) as (process, url):
        said = process.said if "opened" in process.said else process.stdout.readline()
        opened = re.search(rf"opened {url}#/sign-in/(\w+)", said)[1]
        printed = run("owner-link", "--public-url", "https://example.org/cards").stdout
        address, _, code = printed.strip().partition("#/sign-in/")
        with (api := Api(url)).closing:
            first, second = (signed_in(api, each).profile for each in (opened, code))
    assert (address, first["is_owner"], second["id"]) == (
        "https://example.org/cards/",
        True,
        first["id"],
    )


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--public-url", "cards.example.org"], "must be like https://"),
        (["--bot", "mine"], "NAME=module:name"),
        (["--bot", "Casual=a:b"], "already"),
        (["--bot", "Skilled=a:b"], "already"),
        (["--bot", "mine=nowhere:Bot"], "cannot load the bot"),
        (["--bot", "mine=bots/mine.py:Bot"], "as for an import"),
        (["--bot", "mine=builtins:object"], "must take a seed"),
        (["--lan", "--host", "::1"], "not both"),
    ],
)
def test_bad_options_are_named(options, words):
    assert words in quick_complaint("serve", "--port", 0, *options)


def test_a_bad_variable_stops_only_the_server():
    variables = {"KARTENTISCH_PORT": "soon", "KARTENTISCH_LAN": "perhaps"}
    assert "K13" in run("rules", "dealt", **variables).stdout
    assert "KARTENTISCH_PORT" in run("serve", KARTENTISCH_PORT="soon").stderr


@pytest.mark.parametrize(
    "virtual",
    [
        ("VMware Network Adapter VMnet8", "192.168.17.2"),
        ("bridge100", "192.168.64.2"),
        ("vEthernet (WSL)", "192.168.0.2"),
        ("Ethernet 2", "192.168.56.1"),
    ],
)
def test_the_address_for_the_home_network_is_no_virtual_adapters(monkeypatch, virtual):
    adapters = dict([virtual, ("Wi-Fi", "192.168.178.20")])
    found = {name: [Mock(family=socket.AF_INET, address=at)] for name, at in adapters.items()}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: found)
    monkeypatch.setattr("psutil.net_if_stats", lambda: dict.fromkeys(adapters, Mock(isup=True)))
    listening = Mock(family=socket.AF_INET, getsockname=lambda: ("0.0.0.0", 8642))
    assert addresses.lan_url(listening) == "http://192.168.178.20:8642/"


def test_on_windows_the_server_avoids_the_proactor_loop(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(running, "sys", Mock(platform="win32"))
        config = running.make_server(None, ()).config
    assert config.get_loop_factory() is asyncio.SelectorEventLoop
