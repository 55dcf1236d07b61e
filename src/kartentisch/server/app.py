"""The ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json
from kartentisch.games import GAMES
from kartentisch.server import answers, learning, live, pages, routes, wire
from kartentisch.server.caretaker import Caretaker
from kartentisch.server.database import open_database
from kartentisch.server.guard import Guard
from kartentisch.server.hub import Hub
from kartentisch.server.log import Log
from kartentisch.server.settings import Settings


class Api(FastAPI):
    """The routes, without a hub to serve them."""

    def __init__(self) -> None:
        super().__init__(
            title="Kartentisch",
            version=version("kartentisch"),
            docs_url=None,  # FastAPI's pages load scripts from other hosts
            redoc_url=None,
            redirect_slashes=False,
            lifespan=_lifespan,
        )
        for module in (routes, learning, live, pages):
            self.include_router(module.router)
        for kind in (BadInput, RequestValidationError, HTTPException):
            self.add_exception_handler(kind, answers.on_error)

    def openapi(self) -> Json:
        """With the socket's messages, which OpenAPI has no place for but among the schemas."""
        if self.openapi_schema:
            return self.openapi_schema
        schema = super().openapi()
        messages = wire.Message.model_json_schema(ref_template="#/components/schemas/{model}")
        known = schema["components"]["schemas"]
        known |= messages["$defs"] | known | {"Message": messages["properties"]["message"]}
        return schema


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    hub = app.state.hub
    hub.peers.start()
    for game in GAMES if hub.settings.compile_ahead else ():
        hub.thinkers.prepare("expert", game)
    ticking = asyncio.create_task(app.state.caretaker.keep_ticking())
    try:
        yield
    finally:
        ticking.cancel()
        await hub.close()


def make_app(settings: Settings) -> FastAPI:
    """Open the database now, so that its faults show before the server listens."""
    pages.client_files()
    app = Api()
    app.state.hub = Hub(settings, Log(open_database(settings.database)))
    app.state.caretaker = Caretaker(app.state.hub)
    app.add_middleware(Guard, settings, app.state.hub.limits)
    return app
