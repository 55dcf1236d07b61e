"""Any bot as a program that `exec=` can run: it answers requests, one JSON object a line."""

import json
import os
import secrets
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import lru_cache, partial
from typing import BinaryIO

from kartentisch.bots.external import MAX_LINE_BYTES, ExternalBot, legal_move
from kartentisch.bots.loading import bot_maker, fault
from kartentisch.core.errors import BadInput, IllegalMove
from kartentisch.core.text import quoted
from kartentisch.core.values import Bot, Json, View

MAX_SEATS_KEPT = 256


def run_as_program(spec: str, seed: int | None) -> None:
    """Answer the requests on standard input. Without a seed, each seat's bot gets a random one."""
    # A bot that prints must not spoil the answers, even if it does so from C or a child process.
    with open(os.dup(sys.stdout.fileno()), "wb") as answers, redirect_stdout(sys.stderr):
        os.dup2(sys.stderr.fileno(), 1)
        make = bot_maker(spec)
        answer_requests(
            lambda: make(secrets.randbits(31) if seed is None else seed), sys.stdin.buffer, answers
        )


def answer_requests(make: Callable[[], Bot], requests: BinaryIO, answers: BinaryIO) -> None:
    """Answer until the requests end. A bot may remember things, so each seat has its own."""
    bot_for = lru_cache(MAX_SEATS_KEPT)(lambda _table, _seat: make())
    first = bot_for("", 0)  # A bot that cannot be made fails before any request.

    def answer(data: Json) -> None:
        answers.write(json.dumps(data).encode() + b"\n")
        answers.flush()

    for number, line in enumerate(iter(partial(requests.readline, MAX_LINE_BYTES + 1), b""), 1):
        try:
            request = _request_in(line)
            if request["type"] == "is-ready":
                answer({"ready": True})
            elif request["type"] == "choose":
                view = View.from_json(request["view"])
                answer(_answer_of(bot_for(str(request.get("table", "")), view.seat), view))
            elif request["type"] == "deal-ended" and isinstance(first, ExternalBot):
                first.tell_deal_ended(View.from_json(request["view"]))
        except BadInput as error:
            raise BadInput(error.code, f"line {number}: {error}") from None


def _request_in(line: bytes) -> Json:
    if len(line) > MAX_LINE_BYTES:
        raise BadInput("bad-value", f"a request has at most {MAX_LINE_BYTES} bytes")
    if line.isspace():
        return {"type": None}
    try:
        request = json.loads(line)
        return {"view": None, **request, "type": request["type"]}
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadInput("bad-value", 'a request must be a JSON object with a "type"') from None


def _answer_of(bot: Bot, view: View) -> Json:
    if not view.legal_moves:
        raise BadInput("not-your-turn", "this view's seat is not on turn")
    try:
        text = str(bot.choose(view))
    except (Exception, SystemExit) as error:
        return {"error": fault(error)}
    try:
        return {"move": str(legal_move(text, view))}
    except IllegalMove as error:
        return {"error": f"it chose {quoted(text)}, but {error}"}
