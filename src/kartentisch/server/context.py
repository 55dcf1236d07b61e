"""What all routes share: the request's context, and the base of every request model."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from functools import partial
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends
from fastapi.security import HTTPBearer
from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from starlette.requests import HTTPConnection

from kartentisch.core.text import plain
from kartentisch.server.errors import Forbidden, NoSuchTable, WrongToken
from kartentisch.server.http.middleware import BODY_SIZE, CLIENT
from kartentisch.server.live.room import Room
from kartentisch.server.live.seats import seats_on
from kartentisch.server.services import Services
from kartentisch.server.settings import ClientAddress
from kartentisch.server.storage.devices import Device, authenticate
from kartentisch.server.storage.transaction import Transaction
from kartentisch.server.tables.table import Credential, Table
from kartentisch.server.tokens import ID, digest
from kartentisch.server.workers.cpu_pool import SHORT_JOB_MAX_BYTES

T = TypeVar("T")
PRIVATE: list[Any] = ["private"]  # Routes with this tag are for the page alone, and may change.
SHORT_JOB_MAX_DEALS = 4
_AUTHORIZATION = re.compile(
    r"bearer +(?P<token>.+)|device +(?P<key>\w+)(?: +(?P<person>[0-9]{1,9}))?", re.IGNORECASE
)

Id = Annotated[str, StringConstraints(pattern=f"^{ID.pattern}$")]
Time = Annotated[float, Field(ge=0, le=32_503_680_000)]  # The year 3000 begins then.
Secret = Annotated[str, StringConstraints(max_length=64)]


class StrictModel(BaseModel):
    """Input with no unknown keys, and no text in place of a number."""

    model_config = ConfigDict(strict=True, extra="forbid")


class KeyedRequest(StrictModel):
    """A request with an idempotency `key`. If it is repeated, it takes effect only once."""

    key: Annotated[str, Field(min_length=1, max_length=200)] | None = None


class TableId(BaseModel):
    """The table at which the player has a seat."""

    id: str


NO_BODY = KeyedRequest()


class RequestContext(NamedTuple):
    """Who asks, and the services that answer.

    A program sends a seat's `token`. The page sends its device's `key`, and may say which `person`
    it acts as where several share the device.
    """

    services: Services
    client: ClientAddress
    body_size: int
    token: str | None = None
    key: str | None = None
    person: int | None = None

    async def read(self, work: Callable[[Transaction, Device], T]) -> T:
        """Run queries for the caller's device."""
        return await self.services.database.read(self._for_device(work))

    async def read_much(self, work: Callable[[Transaction, Device], T]) -> T:
        """Run queries that grow with a history, in a queue where they hold up no other client."""
        read = partial(self.services.database.read_blocking, self._for_device(work))
        return await self.services.cpu_pool.run(self.client, read, short=False)

    async def change(self, work: Callable[[Transaction, Device], T]) -> T:
        """Make a change in one transaction, which also checks that the device is signed in."""
        return await self.change_for_anyone(self._for_device(work))

    async def change_for_anyone(self, work: Callable[[Transaction], T]) -> T:
        """A client's changes take turns and cost it their time, so a move waits for one at most."""
        allowance, seconds = self.services.limits.cpu_seconds, []

        def timed(transaction: Transaction) -> T:
            began = time.thread_time()
            try:
                return work(transaction)
            finally:
                seconds.append(time.thread_time() - began)

        async with self.services.turns.setdefault(self.client, asyncio.Lock()):
            allowance.check(self.client)
            try:
                return await self.services.database.change(work if self.client is None else timed)
            finally:
                allowance.charge(self.client, sum(seconds))

    def _for_device(self, work: Callable[[Transaction, Device], T]) -> Callable[[Transaction], T]:
        return lambda transaction: work(transaction, authenticate(transaction, self.key))

    async def credential(self, table_id: str) -> Credential | None:
        """Return what shows who the caller is at this table, or None for a spectator."""
        if self.key is None:
            return None if self.token is None else Credential(token=self.token)
        if not ID.fullmatch(table_id):
            raise NoSuchTable
        bound = await self.read(lambda transaction, device: seats_on(transaction, device, table_id))
        for seat in bound:
            if not seat.is_gone and self.person in (None, seat.person):
                return Credential(person=seat.person)
        return None if self.person is None else Credential()  # An empty one shows nobody.

    async def room(self, table_id: str) -> Room:
        """Return the table's room, with all that any process has stored."""
        return await self.services.hub.room(table_id, self.client, refresh=True)

    async def room_and_credential(self, table_id: str) -> tuple[Room, Credential | None]:
        """The room comes second, so that it has any entry that was stored with the binding."""
        credential = await self.credential(table_id)
        return await self.room(table_id), credential

    def check_passphrase(self, given: str | None) -> None:
        """Refuse a wrong passphrase. People type it, so case and extra spaces do not matter."""
        if wanted := self.services.settings.passphrase:
            guesses = self.services.limits.wrong_passphrases
            guesses.check(self.client, bool(given))
            if not secrets.compare_digest(digest(plain(given or "")), digest(plain(wanted))):
                guesses.charge(self.client, bool(given))
                message = "making a table here needs the server's passphrase"
                raise Forbidden("wrong-passphrase", message)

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


class _WithSecret(HTTPBearer):
    """As an `HTTPBearer`, this tells the schema how a token is sent."""

    async def __call__(self, request: HTTPConnection) -> Any:
        """The header may be missing, but not garbled."""
        if (header := request.headers.get("authorization")) is None:
            return await _anonymous(request)
        if not (found := _AUTHORIZATION.fullmatch(header.strip())):
            raise WrongToken
        person = int(found["person"]) if found["person"] else None
        context = await _anonymous(request)
        return context._replace(token=found["token"], key=found["key"], person=person)


WithoutToken = Annotated[RequestContext, Depends(_anonymous)]
# A route checks the token or the key itself, when it loads what that gives access to.
Caller = Annotated[RequestContext, Depends(_WithSecret(scheme_name="HTTPBearer"))]
