"""Reporting a player's name to the owner."""

import time

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._store.moderation import reports
from twohearts._store.refusals import Denied
from twohearts._web.api.identity.me import enrolled_visitor
from twohearts._web.api.requests import own_table
from twohearts._web.site import site_of


async def report_name(request: Request, player: str, name: str) -> Response:
    """`name` is what the visitor was shown, as the server knows it: never what a page sends."""
    site, reporter = site_of(request), (await enrolled_visitor(request)).players
    most = site.limits.reports_per_player
    await site.store.write(reports.add, reporter, player, name, time.time(), most)
    return Response(status_code=204)


async def report_seat(request: Request) -> Response:
    seats, number = (await own_table(request)).seats, request.path_params["seat"]
    if number >= len(seats) or not (player := seats[number].player):
        raise Denied("nobody-to-report")
    return await report_name(request, player, seats[number].name)


ROUTES = [Route("/games/{game}/seats/{seat:int}/report", report_seat, methods=["POST"])]
