"""A stand-in for `cloudflared tunnel`, which stays on loopback.

It follows the source of cloudflared 2026.8.2, in the files that the comments name, and relays each
connection to the origin with the header that Cloudflare adds. In FOLDER it writes its process id
and port. The words `down` and `up`, written to the pipe `network`, cut and restore its connection.
"""

import argparse
import asyncio
import json
import os
import re
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit

HOSTNAME = "four-words-by-chance.trycloudflare.com"
ADDRESS = f"https://{HOSTNAME}"
FRIEND = "203.0.113.7"
OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)
LEVELS = {"debug": "DBG", "info": "INF", "warn": "WRN", "error": "ERR", "fatal": "FTL"}
# These flags have a variable too (cmd/cloudflared/tunnel/cmd.go).
VARIABLES = {
    "url": "TUNNEL_URL",
    "metrics": "TUNNEL_METRICS",
    "protocol": "TUNNEL_TRANSPORT_PROTOCOL",
    "loglevel": "TUNNEL_LOGLEVEL",
    "name": "TUNNEL_NAME",
    "hello-world": "TUNNEL_HELLO_WORLD",
}


def install(folder, manner):
    """Put the stand-in into the folder under the real name, behind a launcher that stays alive."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\n"{sys.executable}" -S "{__file__}" "{folder}" {manner} "$@"\n')
    program.chmod(0o755)
    os.mkfifo(folder / "network")


def read_settings(arguments):
    """A flag beats its variable, which beats the file (cmd/cloudflared/cliutil/handler.go)."""
    parser = argparse.ArgumentParser(allow_abbrev=False)
    parser.add_argument("command", choices=["tunnel"])
    parser.add_argument("--no-autoupdate", action="store_true")
    for name in ("config", "url", "metrics", "protocol", "loglevel"):
        parser.add_argument(f"--{name}")
    flags = {name: value for name, value in vars(parser.parse_args(arguments)).items() if value}
    # Without --config it looks for the user's own file (config/configuration.go).
    usual = Path.home() / ".cloudflared" / "config.yml"
    file = flags.get("config") or (usual if usual.exists() else None)
    text = Path(file).read_text() if file else ""
    settings = dict(re.findall(r"^([\w-]+): (.+)", text, re.M))
    settings |= {name: os.environ[each] for name, each in VARIABLES.items() if each in os.environ}
    settings |= flags
    # The file's rules beat all flags, and --hello-world beats --url (ingress/ingress.go).
    rules = re.findall(r"^ *- service: (.+)", text, re.M)
    settings["origin"] = next(iter(rules), None if "hello-world" in settings else settings["url"])
    return settings


async def pump(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


def answer(writer, status, body):
    head = f"HTTP/1.1 {status}\r\nContent-Length: {len(body)}\r\nConnection: close\r\n\r\n"
    writer.write((head + body).encode())
    writer.close()


class Cloudflared:
    def __init__(self, manner, settings):
        self.manner, self.settings, self.is_connected = manner, settings, False

    def log(self, level, line):
        if [*LEVELS].index(level) >= [*LEVELS].index(self.settings.get("loglevel", "info")):
            print(f"2026-08-20T08:32:58Z {LEVELS[level]} {line}", file=sys.stderr, flush=True)

    def request_tunnel(self):
        """As in cmd/cloudflared/tunnel/quick_tunnel.go."""
        if "name" in self.settings:  # It asks for a named tunnel, and so for an account.
            sys.exit("failed to create tunnel: couldn't create client to talk to the backend")
        self.log("info", "Requesting new quick Tunnel on trycloudflare.com...")
        if self.manner == "offline":
            sys.exit(OFFLINE)
        title = "Your quick Tunnel has been created! Visit it at "
        title += "(it may take some time to be reachable):"
        border = f"+{'-' * (len(title) + 4)}+"
        for line in (border, f"|  {title}  |", f"|  {ADDRESS:{len(title)}}  |", border):
            self.log("info", line)

    def connect(self):
        """A quick tunnel takes QUIC, with no fallback, unless told (connection/protocol.go)."""
        protocol = self.settings.get("protocol", "quic")
        if protocol == "quic" and self.manner in ("no-udp", "blocked"):
            self.retry('Failed to dial a quic connection error="timeout" connIndex=0')
        elif self.manner == "blocked":
            self.retry('Unable to establish connection with Cloudflare edge error="i/o timeout"')
        else:
            self.is_connected = True
            self.log("info", f"Registered tunnel connection connIndex=0 protocol={protocol}")

    def retry(self, error):
        """As in supervisor/tunnel.go."""
        self.is_connected = False
        self.log("error", error)
        self.log("info", "Retrying connection in up to 2s connIndex=0")

    def follow_network(self, pipe):
        while True:
            if (word := pipe.read_text()) == "up":
                self.connect()
            elif word == "down":
                self.retry('Serve tunnel error error="connection with edge closed" connIndex=0')

    async def metrics(self, reader, writer):
        """As in metrics/metrics.go and metrics/readiness.go."""
        path = (await reader.readuntil(b"\r\n\r\n")).split()[1]
        if path == b"/quicktunnel":
            answer(writer, "200 OK", json.dumps({"hostname": HOSTNAME}))
        elif path == b"/ready":
            status = "200 OK" if self.is_connected else "503 Service Unavailable"
            body = {"status": int(status[:3]), "readyConnections": int(self.is_connected)}
            answer(writer, status, json.dumps(body))
        else:
            answer(writer, "404 Not Found", "404 page not found\n")

    async def relay(self, reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        if self.settings["origin"] is None:
            answer(writer, "200 OK", "Congrats! You created a tunnel!")
            return
        from_origin, to_origin = await asyncio.open_connection(*loopback(self.settings["origin"]))
        to_origin.write(head[:-2] + f"X-Forwarded-For: {FRIEND}\r\n\r\n".encode())
        await asyncio.gather(pump(reader, to_origin), pump(from_origin, writer))


def loopback(url):
    address = urlsplit(url)
    assert address.hostname == "127.0.0.1"
    return address.hostname, address.port


async def main(folder, manner, *arguments):
    program = Cloudflared(manner, read_settings(arguments))
    edge = await asyncio.start_server(program.relay, "127.0.0.1", 0)
    facts = {"pid": os.getpid(), "port": edge.sockets[0].getsockname()[1]}
    Path(folder, "facts").write_text(json.dumps(facts))
    program.request_tunnel()
    metrics = loopback(f"//{program.settings.get('metrics', '127.0.0.1:0')}")
    async with await asyncio.start_server(program.metrics, *metrics):
        program.connect()
        pipe = Path(folder, "network")
        threading.Thread(target=program.follow_network, args=(pipe,), daemon=True).start()
        await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
