"""Every route under `/api`."""

from starlette.routing import BaseRoute, WebSocketRoute

from twohearts._web.api import host, reach
from twohearts._web.api.club import blocks, lobby, ratings, reports
from twohearts._web.api.contests import daily, evenings, organising
from twohearts._web.api.identity import me, notifications, own_data, signing_in
from twohearts._web.api.learning import advice, lessons, mistakes, progress, puzzles, retries
from twohearts._web.api.play import history, pads, partners, pending, review_links, reviews, tables
from twohearts._web.live.endpoint import table_socket

_MODULES = (
    *(tables, reviews, review_links, history, pending, partners, pads),
    *(me, own_data, signing_in, notifications),
    *(lobby, ratings, blocks, reports),
    *(daily, evenings, organising),
    *(progress, lessons, puzzles, mistakes, retries, advice),
    *(host, reach),
)

ROUTES: list[BaseRoute] = [
    WebSocketRoute("/games/{game}/socket", table_socket),
    *(route for module in _MODULES for route in module.ROUTES),
]
