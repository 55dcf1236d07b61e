"""What the workers' JavaScript calls. Only this file converts between the two languages."""

import asyncio
import gc
from collections.abc import Callable
from typing import Any

from pyodide.ffi import to_js

from kartentisch.site.workers import search
from kartentisch.site.workers.loop import BatchingLoop


def run_search(job: Any) -> Any:
    """Do a job of the other worker's."""
    return to_js(search.run(job.to_bytes()))


def start_tables(hand_over: Callable[[Any], Any]) -> Any:
    """Open the database, and return a promise of the functions that serve the page."""
    gc.disable()  # Imports make little garbage, so looking for it would only delay the start.
    asyncio.set_event_loop(loop := BatchingLoop())
    from kartentisch.site.workers.tables import BackEnd

    async def in_other_worker(job: bytes) -> bytes:
        result: bytes = (await hand_over(to_js(job))).to_bytes()
        return result

    async def start() -> Any:
        await (back_end := BackEnd(in_other_worker)).start()

        async def request(path: str, authorization: str, body: Any, reply: Any) -> None:
            await back_end.request(path, authorization, body.to_bytes(), reply)

        return to_js([request, back_end.connect])

    return loop.create_task(start())
