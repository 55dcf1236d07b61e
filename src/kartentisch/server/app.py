"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json
from kartentisch.server.api import (
    info,
    lessons,
    matches,
    page_socket,
    records,
    reviews,
    seats,
    shares,
    socket,
    tables,
)
from kartentisch.server.daily import levels
from kartentisch.server.daily import routes as daily
from kartentisch.server.errors import Unavailable
from kartentisch.server.groups import online
from kartentisch.server.groups import routes as groups
from kartentisch.server.groups.pages import PageCache
from kartentisch.server.http.middleware import RequestGuard
from kartentisch.server.http.problems import PROBLEMS, handle_error
from kartentisch.server.http.static_files import file_routes
from kartentisch.server.pads import routes as pads
from kartentisch.server.players import routes as players
from kartentisch.server.practice import outbox
from kartentisch.server.practice import routes as practice
from kartentisch.server.services import Services
from kartentisch.server.settings import Settings
from kartentisch.server.tables.messages import Message
from kartentisch.server.workers.machine import Machine

# Routes are tried in this order, and most requests are moves.
_ROUTERS = (
    matches,
    tables,
    seats,
    socket,
    page_socket,
    records,
    reviews,
    shares,
    players,
    practice,
    daily,
    groups,
    lessons,
    pads,
    info,
)
_SOCKET_MESSAGES: dict[str, Any] = {
    "Message": Message,
    "Delivery": page_socket.Delivery,
    "Subscription": page_socket.Subscription,
}


class Api(FastAPI):
    """The routes and their schema, without the services that they need to run."""

    def __init__(self) -> None:
        super().__init__(
            title="Kartentisch",
            docs_url=None,  # FastAPI's own pages load scripts from other hosts.
            redoc_url=None,
            redirect_slashes=False,
            lifespan=_lifespan,
        )
        for module in _ROUTERS:
            self.include_router(module.router, responses=PROBLEMS)
        for kind in (BadInput, RequestValidationError, HTTPException):
            self.add_exception_handler(kind, handle_error)

    def openapi(self) -> Json:
        """Add the sockets' messages to the schemas, as OpenAPI has no other place for them."""
        if self.openapi_schema:
            return self.openapi_schema
        from importlib.metadata import version

        self.version = version("kartentisch")
        schema = super().openapi()
        known = schema["components"]["schemas"]
        for name, kind in _SOCKET_MESSAGES.items():
            message = TypeAdapter(kind).json_schema(
                mode="serialization", ref_template="#/components/schemas/{model}"
            )
            # The definitions that the routes have made take precedence.
            known |= message.pop("$defs", {}) | known | {name: message}
        return schema


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    services: Services = app.state.services
    async with services.running():
        with suppress(Unavailable):  # On a full disk, all can still be read.
            await services.database.change(online.resume)
        works = services.settings.drains_outbox
        jobs = [app.state.outbox.run(), levels.run(services)] if works else []
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()


def make_app(settings: Settings, machine: Machine) -> FastAPI:
    """Return the whole application, ready to serve."""
    app = Api()
    app.state.services = services = Services(settings, machine)
    services.hub.followers += [online.follow, outbox.follow]
    app.state.outbox, app.state.group_pages = outbox.Outbox(services), PageCache(services)
    app.router.routes += file_routes(settings.static_folder, settings.public_url)
    app.add_middleware(RequestGuard, settings, services.limits)
    return app
