"""The host's page and its routes, for the owner alone."""

from starlette.requests import Request
from starlette.responses import HTMLResponse
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from twohearts._web import pages
from twohearts._web.api.host import club, members, tables
from twohearts._web.api.requests import require_owner
from twohearts._web.site import site_of


class _Page:
    """A guest gets the shell too, with a 403: it can say why, and take a key in the fragment."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        if (await site_of(request).identities.visitor(request)).is_owner:
            response = await pages.shell(request, 404 if request.path_params.get("rest") else 200)
        else:
            response = HTMLResponse(pages.SHELL.read_bytes(), 403)
        await response(scope, receive, send)


class _OwnerOnly:
    """Before any routing, so that a route added here cannot be left open."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await require_owner(Request(scope))
        await self._app(scope, receive, send)


OWNERS_ROUTES = [*club.ROUTES, *members.ROUTES, *tables.ROUTES]
_ADDRESSES = ("/host", "/host/{rest:path}")

PAGES = [Route(address, _Page()) for address in _ADDRESSES]
ROUTES = [Route(address, _OwnerOnly(Router(OWNERS_ROUTES))) for address in _ADDRESSES]
