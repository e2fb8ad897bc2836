"""The page's files. Every address gets the same shell, whose script draws the right screen."""

import mimetypes
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from twohearts._web.site import site_of

_STATIC = Path(__file__).with_name("static")
SHELL = _STATIC / "index.html"
_SCREENS = (
    "/",
    "/new",
    "/rules",
    "/history",
    "/me",
    "/device",
    "/daily",
    "/daily/{day}",
    "/members",
    "/evenings",
    "/evening/{evening}",
    "/learn",
    "/learn/{lesson}",
    "/puzzles",
    "/puzzles/{puzzle}",
    "/mistakes",
    "/pad",
    "/pad/{pad}",
    "/table/{game}",
    "/join/{code}",
    "/review",
    "/review/{game}",
    "/shared/{code}",
    "/lobby",
    "/ratings",
    "/ratings/{player}",
    "/partners",
    "/partners/{partner}",
)


async def shell(request: Request, status: int = 200) -> Response:
    response: Response
    if "key" in request.query_params:
        # The key is exchanged for a session, so that the address bar is safe to copy.
        response = RedirectResponse("/", 303)
    else:
        response = HTMLResponse(SHELL.read_bytes(), status)
    await site_of(request).identities.welcome(
        request, response, request.query_params.get("key", "")
    )
    return response


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where scripts are often plain text.
    for kind, suffix in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, suffix)
    screens = (Route(path, shell) for path in _SCREENS)
    return [*screens, Mount("/static", StaticFiles(directory=_STATIC))]
