"""The ASGI application."""

from contextlib import AbstractAsyncContextManager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from pydantic import TypeAdapter
from starlette.exceptions import HTTPException

from kartentisch.core.errors import BadInput
from kartentisch.core.values import Json
from kartentisch.server.api import (
    daily,
    groups,
    info,
    lessons,
    matches,
    pads,
    players,
    practice,
    records,
    reviews,
    seats,
    shares,
    socket,
    tables,
)
from kartentisch.server.http.middleware import RequestGuard
from kartentisch.server.http.problems import PROBLEMS, handle_error
from kartentisch.server.http.static_files import file_routes
from kartentisch.server.services import Services
from kartentisch.server.settings import Settings
from kartentisch.server.tables.messages import Message

# Routes are tried in this order, and most requests are moves.
_ROUTERS = (
    matches,
    tables,
    seats,
    socket,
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

# Generated clients know these models by the names that they were released under.
_RELEASED_NAMES = {
    "AdmissionRequest": "Admission",
    "KeyedRequest": "Wish",
    "MoveRequest": "Moving",
    "NameRequest": "Joining",
    "NewTableRequest": "NewTable",
    "PersonRequest": "Removal",
    "ReactionRequest": "Reacting",
    "RecordedDealRequest": "DealWish",
    "SettingsRequest": "Setting",
    "StandInRequest": "StandIn",
    "StartRequest": "Start",
    "VersionedRequest": "AtVersion",
}


class Api(FastAPI):
    """The routes and their schema, without the services that they need to run."""

    def __init__(self) -> None:
        super().__init__(
            title="Kartentisch",
            version=version("kartentisch"),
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
        """Add the socket's messages to the schemas, as OpenAPI has no other place for them."""
        if self.openapi_schema:
            return self.openapi_schema
        schema = super().openapi()
        message = TypeAdapter(Message).json_schema(
            mode="serialization", ref_template="#/components/schemas/{model}"
        )
        known = schema["components"]["schemas"]
        # The definitions that the routes have made take precedence.
        known |= message.pop("$defs") | known | {"Message": message}
        for name, released in _RELEASED_NAMES.items():
            known[released] = known.pop(name) | {"title": released}
        _use_released_names(schema)
        return schema


def _use_released_names(node: object) -> None:
    """Point every reference in a part of the schema to its model's released name."""
    if isinstance(node, dict) and "$ref" in node:
        folder, _, name = node["$ref"].rpartition("/")
        node["$ref"] = f"{folder}/{_RELEASED_NAMES.get(name, name)}"
    if isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            _use_released_names(child)


def _lifespan(app: FastAPI) -> AbstractAsyncContextManager[None]:
    services: Services = app.state.services
    return services.running()


def make_app(settings: Settings) -> FastAPI:
    """Return the whole application, ready to serve."""
    app = Api()
    app.state.services = services = Services(settings)
    app.router.routes += file_routes(settings.static_folder, settings.public_url)
    app.add_middleware(RequestGuard, settings, services.limits)
    return app
