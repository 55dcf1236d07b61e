"""A well-formed move goes straight to its route, since FastAPI's way there costs a fifth of it."""

import re

from fastapi import Request, Response
from pydantic import ValidationError
from starlette.types import Scope

from kartentisch.core.errors import BadInput
from kartentisch.server import routes, wire
from kartentisch.server.answers import caller_of, problem

_MOVES = re.compile("/api/tables/([0-9a-z]+)/moves")


async def answer_if_move(scope: Scope, body: bytes) -> Response | None:
    """None for all else, which takes the usual way and gets its errors there."""
    found = _MOVES.fullmatch(scope["path"])
    request = Request(scope)
    kind = request.method, request.headers.get("content-type")
    if not found or kind != ("POST", "application/json"):
        return None
    try:
        wish = wire.Moving.model_validate_json(body)
    except ValidationError:
        return None
    try:
        return await routes.move(found[1], wish, caller_of(request))
    except BadInput as error:
        return problem(error)
