"""A stand-in for `cloudflared tunnel --url URL`, which stays on loopback.

It logs as the real program does, and relays each connection to URL with the header that Cloudflare
adds. In FOLDER it writes its process id and port, and it logs what is written to the pipe `log`.
"""

import asyncio
import json
import os
import sys
import threading
from pathlib import Path
from urllib.parse import urlsplit

ADDRESS = "https://four-words-by-chance.trycloudflare.com"
FRIEND = "203.0.113.7"
CONNECTED = "INF Registered tunnel connection connIndex=0 connection=44c4 event=0 protocol=quic"
DISCONNECTED = 'WRN Connection terminated error="timeout: no recent network activity" connIndex=0'
OFFLINE = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host'
)


def install(folder, manner):
    """Put the stand-in into the folder under the real name, behind a launcher that stays alive."""
    program = folder / "cloudflared"
    program.write_text(f'#!/bin/sh\n"{sys.executable}" -S "{__file__}" "{folder}" {manner} "$@"\n')
    program.chmod(0o755)
    os.mkfifo(folder / "log")


def log(line):
    print(f"2026-01-16T08:32:58Z {line}", file=sys.stderr, flush=True)


def log_from(pipe):
    while True:
        for line in pipe.read_text().splitlines():
            log(line)


async def pump(reader, writer):
    while data := await reader.read(65536):
        writer.write(data)
    writer.close()


async def main(folder, manner, *arguments):
    assert arguments[:-1] == ("tunnel", "--no-autoupdate", "--url"), arguments
    origin = urlsplit(arguments[-1])
    assert origin.hostname == "127.0.0.1"

    async def relay(reader, writer):
        head = await reader.readuntil(b"\r\n\r\n")
        from_origin, to_origin = await asyncio.open_connection(origin.hostname, origin.port)
        to_origin.write(head[:-2] + f"X-Forwarded-For: {FRIEND}\r\n\r\n".encode())
        await asyncio.gather(pump(reader, to_origin), pump(from_origin, writer))

    server = await asyncio.start_server(relay, "127.0.0.1", 0)
    facts = {"pid": os.getpid(), "port": server.sockets[0].getsockname()[1]}
    Path(folder, "facts").write_text(json.dumps(facts))
    log("INF Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("INF Requesting new quick Tunnel on trycloudflare.com...")
    if manner == "offline":
        print(OFFLINE, file=sys.stderr, flush=True)
        os._exit(1)
    title = (
        "Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):"
    )
    border = f"INF +{'-' * (len(title) + 4)}+"
    for line in (border, f"INF |  {title}  |", f"INF |  {ADDRESS:{len(title)}}  |", border):
        log(line)
    log("ERR Failed to dial a quic connection connIndex=0" if manner == "blocked" else CONNECTED)
    threading.Thread(target=log_from, args=(Path(folder, "log"),), daemon=True).start()
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
