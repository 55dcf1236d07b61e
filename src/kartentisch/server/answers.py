"""What every route shares: its hub and caller, and the form of answers and errors."""

from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.security import HTTPBearer
from pydantic_core import to_json
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable, quoted
from kartentisch.server import wire
from kartentisch.server.hub import Hub
from kartentisch.server.limits import CLIENT
from kartentisch.server.refusals import Malformed, Refusal, TooMany, Unavailable, WrongToken

PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": wire.Problem, "description": "Refused"} for status in ("4XX", 503)
}


class Caller(NamedTuple):
    """Who asks, and the hub that answers."""

    hub: Hub
    client: str | None
    token: str | None


def caller_of(request: HTTPConnection) -> Caller:
    """A token may be missing, but not garbled."""
    token = None
    if (header := request.headers.get("authorization")) is not None:
        scheme, _, token = header.partition(" ")
        if scheme.lower() != "bearer" or not (token := token.strip()):
            raise WrongToken
    return Caller(request.app.state.hub, request.scope[CLIENT], token)


class _Bearer(HTTPBearer):
    """So that the schema says how a token is sent."""

    async def __call__(self, request: HTTPConnection) -> Any:
        return caller_of(request)


async def _hub(connection: HTTPConnection) -> Hub:
    hub: Hub = connection.app.state.hub
    return hub


async def _client(connection: HTTPConnection) -> str | None:
    client: str | None = connection.scope[CLIENT]
    return client


Client = Annotated[str | None, Depends(_client)]
TheHub = Annotated[Hub, Depends(_hub)]
TheCaller = Annotated[Caller, Depends(_Bearer(scheme_name="HTTPBearer"))]


def answer(content: object, status: int = 200) -> Response:
    """JSON, without FastAPI's slow encoder. Text is taken to be JSON already."""
    body = content if isinstance(content, str) else to_json(content)
    return Response(body, status, {"cache-control": "no-store"}, "application/json")


def problem(error: BadInput) -> Response:
    """The answer to bad input."""
    status = error.status if isinstance(error, Refusal) else Refusal.status
    response = answer({"code": error.code, "message": printable(str(error))}, status)
    if status == WrongToken.status:
        response.headers["www-authenticate"] = "Bearer"
    if status in (TooMany.status, Unavailable.status):
        response.headers["retry-after"] = "5"
    return response


async def on_error(_request: Request, error: Exception) -> Response:
    """Give FastAPI's own errors the same form as ours."""
    if isinstance(error, RequestValidationError):
        return problem(_malformed(error))
    if isinstance(error, HTTPException):
        code = {404: "no-such-route", 405: "wrong-method"}.get(error.status_code, "malformed")
        response = answer({"code": code, "message": error.detail.lower()}, error.status_code)
        response.headers.update(error.headers or {})
        return response
    assert isinstance(error, BadInput)
    return problem(error)


def _malformed(error: RequestValidationError) -> Malformed:
    """Without the input itself, which may be a secret."""
    first = error.errors()[0]
    place = first["loc"][1:2]
    if not place or first["type"] == "json_invalid":
        return Malformed("malformed", "the body must be a JSON object, sent as application/json")
    return Malformed("malformed", f"{quoted(place[0])}: {first['msg'].lower()}")
