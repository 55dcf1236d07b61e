"""The one form in which every error is answered."""

from collections.abc import Mapping
from typing import Any

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from kartentisch.core.errors import BadInput
from kartentisch.core.text import printable, quoted
from kartentisch.server.errors import ApiError, Malformed, TooMany, Unavailable, WrongToken


class Problem(BaseModel):
    """An error. `values` are the numbers in the English message, if it has any."""

    code: str
    message: str
    values: dict[str, int | str] = {}


PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {"model": Problem, "description": "Refused"} for status in ("4XX", 500, 503)
}
_HEADERS = {
    WrongToken.status: {"www-authenticate": "Bearer"},
    TooMany.status: {"retry-after": "5"},
    Unavailable.status: {"retry-after": "5"},
}
_CODES = {404: "no-such-route", 405: "wrong-method"}


def problem_response(error: BadInput) -> Response:
    """Return the response to bad input."""
    status = error.status if isinstance(error, ApiError) else ApiError.status
    problem = Problem(code=error.code, message=printable(str(error)), values=error.values)
    return _response(problem, status, _HEADERS.get(status))


async def handle_error(_request: Request, error: Exception) -> Response:
    """Answer our own errors and FastAPI's in the same form."""
    if isinstance(error, RequestValidationError):
        return problem_response(_malformed(error))
    if isinstance(error, HTTPException):
        code = _CODES.get(error.status_code, "malformed")
        problem = Problem(code=code, message=error.detail.lower())
        return _response(problem, error.status_code, error.headers)
    assert isinstance(error, BadInput)
    return problem_response(error)


def _response(problem: Problem, status: int, headers: Mapping[str, str] | None) -> Response:
    body = problem.model_dump_json(exclude_defaults=True)
    return Response(body, status, headers, "application/json")


def _malformed(error: RequestValidationError) -> Malformed:
    """The message leaves the input itself out, since that may be a secret."""
    first = error.errors()[0]
    place = first["loc"][1:2]
    if not place or first["type"] == "json_invalid":
        return Malformed("malformed", "the body must be a JSON object, sent as application/json")
    return Malformed("malformed", f"{quoted(place[0])}: {first['msg'].lower()}")
