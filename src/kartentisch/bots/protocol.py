"""Any bot as a program that `exec=` can run: it answers requests, one JSON object a line."""

import json
from collections.abc import Callable
from functools import cache, partial
from typing import Any, BinaryIO

from kartentisch.bots.external import MAX_LINE_BYTES, ExternalBot, legal_move
from kartentisch.bots.loading import fault
from kartentisch.core.errors import BadInput
from kartentisch.core.values import Bot, View


def answer_requests(make: Callable[[], Bot], requests: BinaryIO, answers: BinaryIO) -> None:
    """Answer each `choose` until the requests end. Each seat has a bot of its own."""
    bot_for = cache(lambda _seat: make())
    first = bot_for(0)  # A bot that cannot be made fails before any request.
    for number, line in enumerate(iter(partial(requests.readline, MAX_LINE_BYTES + 1), b""), 1):
        try:
            kind, data = _request_in(line)
            if kind == "choose":
                view = View.from_json(data)
                move = _move_of(bot_for(view.seat), view)
                answers.write(json.dumps({"move": move}).encode() + b"\n")
                answers.flush()
            elif kind == "deal-ended" and isinstance(first, ExternalBot):
                first.tell_deal_ended(View.from_json(data))
        except BadInput as error:
            raise BadInput(error.code, f"line {number}: {error}") from None


def _request_in(line: bytes) -> tuple[object, Any]:
    """Return a request's type and its view."""
    if len(line) > MAX_LINE_BYTES:
        raise BadInput("bad-value", f"a request has at most {MAX_LINE_BYTES} bytes")
    if line.isspace():
        return None, None
    try:
        request = json.loads(line)
        return request["type"], request.get("view")
    except (ValueError, LookupError, TypeError, RecursionError):
        raise BadInput("bad-value", 'a request must be a JSON object with a "type"') from None


def _move_of(bot: Bot, view: View) -> str:
    if not view.legal_moves:
        raise BadInput("not-your-turn", "this view's seat is not on turn")
    try:
        return str(legal_move(str(bot.choose(view)), view))
    except (Exception, SystemExit) as error:
        place = f"deal {view.deal}, seat {view.seat}"
        raise BadInput("bad-bot", f"the bot failed in {place}: {fault(error)}") from error
