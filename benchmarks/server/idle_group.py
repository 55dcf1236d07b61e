"""What a group of 60 costs: python -m benchmarks.server.idle_group [SECONDS]

First all members have the group's page open and do nothing, on today's server and on the last
release's at the same time. Their pages act as the real ones: today's listen on a socket, and the
release's ask every three seconds. The evening has 15 pads. Then one member writes a pad, and the
time runs until all 60 have read the changed group, after one earlier evening and after 300.
"""

import asyncio
import json
import secrets
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import httpx
import numpy as np
import psutil
from websockets.asyncio.client import connect

from benchmarks.measure import interval, mean_with_margin
from benchmarks.server import release
from benchmarks.server.season import add_evenings
from kartentisch.server.storage.urls import sqlite_in
from tests.support.group import PLAN, TERMS, found, said
from tests.support.program import serving
from tests.support.server import PLAIN_HTTP, Api, Server, ok

PEOPLE, TABLES, WINDOWS, CHANGES, POLL_SECONDS = 60, 15, 10, 30, 3
EVENING = PLAN | {"present": [*range(PEOPLE)], "deals": 48, "real_tables": TABLES}


def stored_group(database, evenings):
    """Return the members of a group whose evening has just begun, after so many others."""
    server = Server(database)
    (organiser,) = found(server)
    members = [organiser, *(organiser.invite(f"Member {n}") for n in range(1, PEOPLE))]
    add_evenings(server, organiser.group_id, evenings, TABLES)
    organiser.begin(evenings + 1, **EVENING)
    server.closing.close()
    server.stop()
    return members


def released_group(api):
    """Make the same group by the release's routes. Return its path and its members' headers."""
    keys = [{"authorization": f"Bearer {secrets.token_hex(24)}"} for _ in range(PEOPLE)]

    def post(path, member, **body):
        return api.http.post(path, json=body, headers=keys[member]).raise_for_status()

    for member in range(PEOPLE):
        post("api/player", member)
    path = "api/groups/" + post("api/groups", 0, **TERMS, name="Club", own_name="Ada").json()["id"]
    code = ok(api.http.get(path, headers=keys[0]))["invitation"]
    for member in range(1, PEOPLE):
        post(f"{path}/join", member, code=code, name=f"Member {member}")
    post(f"{path}/evenings/1", 0, **EVENING)
    return path, keys


def client(url):
    return httpx.AsyncClient(base_url=url, timeout=60, **PLAIN_HTTP)


async def poll(url, path, headers, delay):
    await asyncio.sleep(delay)
    async with client(url) as http:
        while True:
            await asyncio.gather(http.get(path, headers=headers), asyncio.sleep(POLL_SECONDS))


async def open_pages(closing, url, members):
    sockets = []
    for member in members:
        opening = connect(f"ws{url[4:]}api/live", proxy=None, max_queue=None)
        sockets.append(socket := await closing.enter_async_context(opening))
        await socket.send(json.dumps({"key": member.player.key}))
        await socket.send(json.dumps({"id": 1, "topic": "player"}))
        await socket.send(json.dumps({"id": 2, "topic": "group", "subject": member.group_id}))
        await group_changed(socket)
    return sockets


async def group_changed(socket):
    while json.loads(await socket.recv()) != {"id": 2, "message": {"type": "changed"}}:
        continue


def processor_seconds(process):
    return sum(psutil.Process(process.pid).cpu_times()[:2])


async def idle(today, members, released, path, keys, seconds):
    """Return each server's share of a core in each window."""
    async with AsyncExitStack() as closing:
        await open_pages(closing, today[1], members)
        for index, headers in enumerate(keys):
            polling = poll(released[1], path, headers, POLL_SECONDS * index / PEOPLE)
            closing.callback(asyncio.create_task(polling).cancel)
        await asyncio.sleep(POLL_SECONDS)
        used = []
        for _ in range(WINDOWS + 1):
            used.append([processor_seconds(each[0]) for each in (today, released)])
            await asyncio.sleep(seconds / WINDOWS)
    return np.diff(used, axis=0).T / (seconds / WINDOWS)


async def changes(servers):
    """The servers take turns. Return each change's milliseconds, and the processor's, for each."""

    async def reread(socket, http, member, played):
        await group_changed(socket)
        page = await http.get(f"api/groups/{member.group_id}", headers=member.player.headers)
        assert page.json()["tables"][0]["played"] == played

    async with AsyncExitStack() as closing:
        sides, taken = [], []
        for (process, url), members in servers:
            closing.push((api := Api(url)).closing)
            writer = members[0].at(api)
            clients = [await closing.enter_async_context(client(url)) for _ in members]
            pages = [*zip(await open_pages(closing, url, members), clients, members, strict=True)]
            sides.append((process, writer, writer.page["tables"][0], pages))
        for played in range(1, CHANGES + 1):
            for process, writer, table, pages in sides:
                began, used = time.perf_counter(), processor_seconds(process)
                ok(writer.write(table, [said(seat % 4) for seat in range(played)]))
                await asyncio.gather(*(reread(*page, played) for page in pages))
                taken.append((time.perf_counter() - began, processor_seconds(process) - used))
    return 1000 * np.reshape(taken, (CHANGES, len(sides), 2)).transpose(1, 2, 0)


def wait_for_compiler(url):
    with (api := Api(url)).closing:
        for game in ("kalter-schlag", "krass-kariert"):
            (seat,) = api.table(game, start=None)
            seat.listen().until(lambda presence: not presence["preparing"], "presence")


def main(seconds=60):
    with tempfile.TemporaryDirectory() as folder:
        databases = [sqlite_in(Path(folder, name)) for name in ("new", "old", "released")]
        groups = [stored_group(*each) for each in zip(databases, (1, 300), strict=False)]
        with (
            serving("--database", databases[0]) as new,
            serving("--database", databases[1]) as old,
            serving("--database", databases[2], env=release.environment()) as released,
            (api := Api(released[1])).closing,
        ):
            for _, url in (new, old, released):
                wait_for_compiler(url)
            shares = asyncio.run(idle(new, groups[0], released, *released_group(api), seconds))
            for name, share in zip(("today", release.RELEASE), shares, strict=True):
                print(f"idle, {name}: {mean_with_margin(100 * share, 2)}% of a core")
            timed = asyncio.run(changes([*zip((new, old), groups, strict=True)]))
    for evenings, (clock, processor) in zip((1, 300), timed, strict=True):
        print(
            f"after {evenings} evenings: {interval(clock, 0)} ms, at most {max(clock):.0f};"
            f" {mean_with_margin(processor, 0)} ms of the server's processor time"
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
