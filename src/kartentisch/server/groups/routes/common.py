"""What the routes of a group share."""

from typing import Annotated

from fastapi import APIRouter, Depends, Path

from kartentisch.server.context import PRIVATE, Caller
from kartentisch.server.groups.service import Visit

MAX_NUMBER = 10**9

Number = Annotated[int, Path(ge=0, le=MAX_NUMBER)]


def group_router() -> APIRouter:
    """Return a router for routes under a group's id."""
    return APIRouter(prefix="/api/groups/{id}", tags=PRIVATE)


async def _visit(id: str, caller: Caller) -> Visit:
    return Visit(caller, id)


ToGroup = Annotated[Visit, Depends(_visit)]
