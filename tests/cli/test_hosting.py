"""The server as a host meets it: its commands, its faults, and nginx in front."""

import asyncio
import json
import shutil
import signal
import sqlite3
import ssl
import subprocess
import sys
from contextlib import closing

import httpx
import psutil
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from benchmarks.server.kills import torture
from kartentisch.server.storage.urls import sqlite_in
from tests.support.positions import schlag
from tests.support.postgres import free_port
from tests.support.program import ROOT, complaint, quick_complaint, run, serving
from tests.support.server import Api, Server, ok, refused

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux: run it there")


def test_a_copy_goes_to_postgresql_and_back_while_the_server_runs(
    server, database, postgres, tmp_path
):
    ada, *_ = server.prepared(schlag())
    state, there, back = ada.play(), postgres.new_database(), tmp_path / "backup.sqlite"
    assert run("tables", "copy", there, "--database", database).stdout == "Copied 1 table.\n"
    assert run("tables", "copy", back, KARTENTISCH_DATABASE=there).returncode == 0
    assert "holds tables already" in quick_complaint("tables", "copy", back, "--database", there)
    restored = Server(str(back))
    with restored.closing:
        assert ada.at(restored).state == state
    restored.stop()


def test_a_copy_leaves_a_wrong_target_as_it_was(server, tmp_path):
    theirs = tmp_path / "club.sqlite"
    with closing(sqlite3.connect(theirs)) as connection:
        connection.execute("CREATE TABLE members (name)")
    before = theirs.read_bytes()
    assert "it holds 'members'" in quick_complaint("tables", "copy", theirs)
    assert "is a folder" in quick_complaint("tables", "copy", f"{tmp_path}/backups/")
    assert (theirs.read_bytes() == before, (tmp_path / "backups").exists()) == (True, False)


def test_tables_are_listed_and_deleted(server):
    one, other = (server.table(start=None)[0].id for _ in "12")
    assert "none is deleted" in quick_complaint("tables", "delete", one, "nonsense")
    assert run("tables", "delete", "--older-than", 1).stdout == "Deleted 0 tables.\n"
    assert run("tables", "delete", one).stdout == "Deleted 1 table.\n"
    assert run("tables", "list").stdout.split()[:3] == [other, "kalter-schlag", "1"]


def test_each_fault_of_a_database_gets_one_line(server, tmp_path):
    def said(*options):
        return quick_complaint("serve", "--port", 0, *options)

    (tmp_path / "notes").write_text("no database at all" * 100)
    assert "not a database" in said("--database", tmp_path / "notes")
    assert "no folder" in said("--database", tmp_path / "nowhere/tables.sqlite")
    assert "notes" in said("--data", tmp_path / "notes/folder")
    assert "takes a folder" in said("--data", tmp_path / "notes")
    unreachable = said("--database", f"postgresql://host:hunter2@127.0.0.1:{free_port()}/cards")
    assert ("cards on 127.0.0.1" in unreachable, "hunter2" in unreachable) == (True, False)
    with closing(sqlite3.connect(tmp_path / "data/tables.sqlite")) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    assert "newer version" in complaint("serve", "--port", 0)


@needs_linux
def test_a_full_disk_refuses_the_move_until_there_is_room(tmp_path):
    options = {"stderr": subprocess.DEVNULL}
    with serving("--data", tmp_path, **options) as (process, url), (api := Api(url)).closing:
        ada, ben, *_ = api.prepared(schlag())
        before, server = ben.state, psutil.Process(process.pid)
        usual = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(
            psutil.RLIMIT_FSIZE, ((tmp_path / "tables.sqlite-wal").stat().st_size, usual[1])
        )
        assert refused(ada.post("moves", move="JC", version=before["version"])) == (
            503,
            "unavailable",
        )
        assert ben.state == before
        server.rlimit(psutil.RLIMIT_FSIZE, usual)
        assert ada.play("JC")["version"] == before["version"] + 1


@needs_linux
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_signal_closes_sockets_and_database_and_no_client_has_filled_the_log(tmp_path, stop):
    options = {"stderr": subprocess.PIPE}
    with serving("--data", tmp_path, **options) as (process, url), (api := Api(url)).closing:
        ada, *_ = api.prepared(schlag(), people=1, start="expert")
        listening = ada.listen()
        listening.until()
        api.http.get("healthz", headers={"connection": "upgrade", "upgrade": "nonsense"})
        ada.listen().socket.send(b"\xff", text=True)
        ada.play("JC")
        process.send_signal(stop)
        with pytest.raises(ConnectionClosed, match="1012"):
            listening.until(type="nothing")
        said = [line for line in process.stderr if not line.startswith("Compiling")]
        assert (said, process.wait() in (0, -stop)) == ([], True)
    assert [path.name for path in tmp_path.iterdir()] == ["tables.sqlite"]


@needs_linux
def test_the_load_benchmark_plays_on_the_server_and_the_relay():
    from benchmarks.server import load

    with load.server_with(6, settle=False) as server:
        results = load.compare(server, moves=5, pause=0)
    assert [len(result.milliseconds) for result in results] == [30, 30]


def test_kills_lose_and_double_nothing_on_sqlite(tmp_path):
    assert torture(sqlite_in(tmp_path), kills=2)["deletions"] > 0


def test_kills_crashes_and_races_lose_and_double_nothing_on_postgresql(postgres):
    assert torture(postgres.new_database(), kills=2, processes=2, postgres=postgres)["moves"] > 0


async def first_state(address, trust, token):
    """This client has one thread, since the threaded one reads and writes a TLS socket at once."""
    async with (
        asyncio.timeout(120),
        connect(address, ssl=trust, proxy=None, open_timeout=None) as socket,
    ):
        await socket.send(json.dumps({"token": token}))
        return json.loads(await socket.recv())


@needs_linux
def test_nginx_serves_it_with_tls_under_a_sub_path(serve, tmp_path, site_folder):
    nginx = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not (nginx and shutil.which("openssl")):
        pytest.skip("needs nginx: sudo apt install nginx openssl")
    server, port = serve(), free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    files = ["-keyout", tmp_path / "privkey.pem", "-out", tmp_path / "fullchain.pem"]
    subprocess.run(["openssl", *request.split(), *files], check=True, capture_output=True)
    site = (ROOT / "deploy/nginx.conf").read_text().replace(":8642", f":{server.port}")
    site = site.replace("listen 443", f"listen 127.0.0.1:{port}")
    site = site.replace("/etc/letsencrypt/live/example.org", str(tmp_path))
    site = site.replace("/var/www/kartentisch;", f"{tmp_path};")
    (tmp_path / "app").symlink_to(site_folder)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
    top = f"daemon off; master_process off; pid {tmp_path / 'pid'}; events {{}}"
    top += f"error_log {tmp_path / 'errors'};"
    (tmp_path / "conf").write_text(f"{top} http {{ access_log off; {scratch}\n{site} }}")
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
    patient = httpx.HTTPTransport(verify=trust, retries=8)  # until nginx listens
    with (
        subprocess.Popen([nginx, "-e", tmp_path / "errors", "-c", tmp_path / "conf"]) as process,
        httpx.Client(base_url=f"https://127.0.0.1:{port}", transport=patient, timeout=120) as http,
    ):
        try:
            assert "app.js" in http.get("/cards", follow_redirects=True).text
            assert 'name="site"' in http.get("/app", follow_redirects=True).text
            python = next(site_folder.glob("*/*.wasm")).relative_to(site_folder).as_posix()
            said = http.head(f"/app/{python}").headers
            assert (said["content-type"], said["content-encoding"]) == ("application/wasm", "gzip")
            wish = {"game": "kalter-schlag", "seats": 4, "name": "Ada"}
            ticket = ok(http.post("/cards/api/tables", json=wish), 201)
            address = f"wss://127.0.0.1:{port}/cards/api/tables/{ticket['id']}/live"
            assert asyncio.run(first_state(address, trust, ticket["token"]))["players"] == ["Ada"]
            server.stop()
            assert http.get(f"/cards/api/tables/{ticket['id']}").status_code == 502
            assert ticket["id"] not in (tmp_path / "errors").read_text()
        finally:
            process.terminate()
