"""The routes of groups, for the player whose key is the request's bearer token."""

from fastapi import APIRouter

from kartentisch.server.api.groups import evenings, groups, matches, members, seasons

router = APIRouter()
for _module in (groups, members, evenings, matches, seasons):
    router.include_router(_module.router)
