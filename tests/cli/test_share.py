"""`serve --share`, with a stand-in for cloudflared."""

import json
import os
import signal
import subprocess
import sys
from contextlib import closing

import httpx
import pytest

from kartentisch.server.http import tunnel
from tests.support import cloudflared
from tests.support.program import ends, quick_complaint, serving
from tests.support.server import PATIENCE, PLAIN_HTTP, Api, ok

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux: run it there")


@pytest.fixture
def install(tmp_path, monkeypatch):
    """PATH holds nothing else, so a real cloudflared can never be started."""
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("KARTENTISCH_COMMAND", "./play")
    return lambda manner="works": cloudflared.install(tmp_path, manner)


def facts(folder):
    return json.loads((folder / "facts").read_text())


def test_friends_play_through_the_tunnel_and_its_faults_are_reported(install, tmp_path):
    install()
    with serving("--share", stderr=subprocess.PIPE) as (process, url), (host := Api(url)).closing:

        def reported():
            line = next(line for line in process.stderr if "tunnel" in line)
            info = ok(host.http.get("api/info"))
            assert info["share_command"] == "./play serve --port 0 --share"
            return line, info["tunnel"], info["public_url"]

        assert f"Friends can open {cloudflared.ADDRESS}/\n" in process.said
        friend = Api(f"http://127.0.0.1:{facts(tmp_path)['port']}/")
        friend.http.headers["connection"] = "close"  # The stand-in marks one request a connection.
        with friend.closing:
            info = ok(friend.http.get("api/info"))
            assert (info["public_url"], info["share_command"]) == (f"{cloudflared.ADDRESS}/", None)
            (ada,) = host.table(start=None)
            ben = ada.at(friend).invite("Ben")
            assert ben.listen().until()["players"] == ["Ada", "Ben"]
        (tmp_path / "network").write_text("down")
        line, *state = reported()
        assert ("lost its connection" in line, state) == (True, ["closed", None])
        (tmp_path / "network").write_text("up")
        line, *state = reported()
        assert ("open again" in line, state) == (True, ["open", f"{cloudflared.ADDRESS}/"])
        os.kill(facts(tmp_path)["pid"], signal.SIGKILL)
        line, *state = reported()
        assert ("has closed" in line, state) == (True, ["closed", None])
        assert ada.state["players"] == ["Ada", "Ben"]


def through_the_tunnel(folder):
    """Return what a friend gets for /api/info."""
    with closing(httpx.Client(timeout=PATIENCE, **PLAIN_HTTP)) as http:
        return http.get(f"http://127.0.0.1:{facts(folder)['port']}/api/info").text


@pytest.mark.parametrize("setting", ["config.yml", "TUNNEL_HELLO_WORLD", "TUNNEL_NAME"])
def test_a_users_own_configuration_changes_nothing(install, tmp_path, monkeypatch, serve, setting):
    install()
    private = serve(public_url="https://private.test/")
    if setting == "config.yml":
        (tmp_path / ".cloudflared").mkdir()
        rules = f"ingress:\n  - service: {private.http.base_url}\n"
        (tmp_path / ".cloudflared" / setting).write_text(rules)
    else:
        monkeypatch.setenv(setting, "true")
    with serving("--share", "--data", tmp_path / "shared"):
        assert cloudflared.ADDRESS in through_the_tunnel(tmp_path)


def test_it_opens_where_udp_is_blocked(install, tmp_path):
    install("no-udp")
    with serving("--share"):
        assert cloudflared.ADDRESS in through_the_tunnel(tmp_path)


def test_each_friend_has_limits_of_their_own(install, tmp_path, monkeypatch):
    install()
    passphrase = {"game": "kalter-schlag", "seats": 4, "name": "Ada", "passphrase": "wrong"}
    with serving("--share", "--passphrase", "right") as (_, url):
        through = f"http://127.0.0.1:{facts(tmp_path)['port']}/"
        with closing(
            httpx.Client(headers={"connection": "close"}, timeout=PATIENCE, **PLAIN_HTTP)
        ) as http:
            friend = [http.post(f"{through}api/tables", json=passphrase) for _ in range(32)]
            host = http.post(f"{url}api/tables", json=passphrase)
            assert (friend[-1].status_code, host.status_code) == (429, 403)
            assert (
                ok(http.get(f"{url}api/info"))["share_command"] is None
            )  # It would hold a secret.


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server_and_is_not_reported_then(install, tmp_path, stop):
    install()
    with serving("--share", stderr=subprocess.PIPE) as (process, url), (api := Api(url)).closing:
        ok(api.http.get("healthz"))
        process.send_signal(stop)
        assert ends(facts(tmp_path)["pid"])
        assert [line for line in process.stderr if not line.startswith("Compiling")] == []


def test_without_cloudflared_one_line_says_how_to_get_it(install, data_folder):
    assert "cloudflared/releases" in quick_complaint("serve", "--port", 0, "--share")
    assert not (data_folder / "tables.sqlite").exists()


@pytest.mark.parametrize(
    ("manner", "words"),
    [("offline", f"no tunnel ({cloudflared.OFFLINE})"), ("blocked", "no tunnel within 0.5 s")],
)
def test_a_tunnel_that_does_not_open_gets_one_line(install, monkeypatch, manner, words):
    install(manner)
    if manner == "blocked":
        monkeypatch.setattr(tunnel, "SECONDS_TO_OPEN", 0.5)
    assert words in quick_complaint("serve", "--port", 0, "--share")


def test_it_takes_no_other_public_address(install):
    assert "not both" in quick_complaint("serve", "--share", "--public-url", "https://example.org")


def test_only_the_servers_own_computer_is_told_what_to_type(serve):
    server = serve(share_command="./play --share", lan_command="./play --lan")

    def told(**headers):
        info = ok(server.http.get("api/info", headers=headers))
        return info["share_command"], info["lan_command"], info["tunnel"]

    assert told() == told(host="localhost:8642") == ("./play --share", "./play --lan", None)
    assert server.http.get("api/info", headers={"host": "[::"}).status_code == 200
    assert told(host="cards.test") == told(**{"x-forwarded-for": "203.0.113.7"}) == (None,) * 3
