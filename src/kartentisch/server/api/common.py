"""What all routes share: the request's context, and the base of every request model."""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import HTTPConnection

from kartentisch.server.errors import WrongToken
from kartentisch.server.http.middleware import BODY_SIZE, CLIENT
from kartentisch.server.live.room import Room
from kartentisch.server.services import Services
from kartentisch.server.settings import ClientAddress
from kartentisch.server.tables.table import Table
from kartentisch.server.workers.cpu_pool import SHORT_JOB_MAX_BYTES

T = TypeVar("T")
PRIVATE: list[Any] = ["private"]  # Routes with this tag are for the page alone, and may change.
SHORT_JOB_MAX_DEALS = 4


class StrictModel(BaseModel):
    """Input with no unknown keys, and no text in place of a number."""

    model_config = ConfigDict(strict=True, extra="forbid")


class KeyedRequest(StrictModel):
    """A request with an idempotency `key`. If it is repeated, it takes effect only once."""

    key: Annotated[str, Field(min_length=1, max_length=200)] | None = None


NO_BODY = KeyedRequest()


class RequestContext(NamedTuple):
    """Who asks, and the services that answer."""

    services: Services
    client: ClientAddress
    body_size: int
    token: str | None = None

    async def room(self, table_id: str) -> Room:
        """Return the table's room, with all that any process has stored."""
        return await self.services.hub.room(table_id, self.client, refresh=True)

    async def offload_by_body_size(self, work: Callable[[], T]) -> T:
        """Run work that grows with the request's body, off the event loop."""
        short = self.body_size <= SHORT_JOB_MAX_BYTES
        return await self.services.cpu_pool.run(self.client, work, short=short)

    async def offload_by_match_length(self, table: Table, work: Callable[[], T]) -> T:
        """Run work that grows with the table's match, off the event loop."""
        short = table.point.deal <= SHORT_JOB_MAX_DEALS
        return await self.services.cpu_pool.run(self.client, work, short=short)


async def _anonymous(connection: HTTPConnection) -> RequestContext:
    scope = connection.scope
    return RequestContext(connection.app.state.services, scope[CLIENT], scope.get(BODY_SIZE, 0))


class _WithToken(HTTPBearer):
    """As an `HTTPBearer`, this tells the schema how a token is sent."""

    async def __call__(self, request: HTTPConnection) -> Any:
        """A token may be missing, but not garbled."""
        token = None
        if (header := request.headers.get("authorization")) is not None:
            scheme, _, token = header.partition(" ")
            if scheme.lower() != "bearer" or not (token := token.strip()):
                raise WrongToken
        return (await _anonymous(request))._replace(token=token)


WithoutToken = Annotated[RequestContext, Depends(_anonymous)]
# A route checks the token itself, once it has loaded the table.
OptionalToken = Annotated[RequestContext, Depends(_WithToken(scheme_name="HTTPBearer"))]
