"""The routes of groups."""

from fastapi import APIRouter

from kartentisch.server.groups.routes import evenings, groups, matches, members, seasons

router = APIRouter()
for _module in (groups, members, evenings, matches, seasons):
    router.include_router(_module.router)
