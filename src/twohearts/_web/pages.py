"""The page's files. Every address gets the same shell, whose script draws the right screen."""

import mimetypes
import zlib
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from twohearts._web.site import site_of

STATIC = Path(__file__).with_name("static")
SHELL = STATIC / "index.html"
# In the order of the cascade.
_STYLESHEETS = (
    "base",
    "controls",
    "cards",
    "start",
    "levels",
    "pages",
    "felt",
    "seats",
    "hand",
    "table",
    "overlays",
    "friends",
    "review",
    "learning",
    "partners",
    "contests",
    "me",
    "reach",
    "club",
    "host",
)
_SCREENS = (
    "/",
    "/new",
    "/rules",
    "/strategy",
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
    response = HTMLResponse(SHELL.read_bytes(), status)
    await site_of(request).identities.welcome(request, response, "")
    return response


def _styles(request: Request) -> Response:
    """Every stylesheet in one answer, since nothing is drawn until the last has come."""
    text = b"".join((STATIC / "css" / f"{name}.css").read_bytes() for name in _STYLESHEETS)
    tag = f'"{zlib.crc32(text):x}"'
    if tag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers={"ETag": tag})
    return Response(text, media_type="text/css", headers={"ETag": tag})


def routes() -> list[BaseRoute]:
    # Windows takes these from its registry, where scripts are often plain text.
    for kind, suffix in (
        ("text/javascript", ".js"),
        ("text/css", ".css"),
        ("image/svg+xml", ".svg"),
    ):
        mimetypes.add_type(kind, suffix)
    screens = (Route(path, shell) for path in _SCREENS)
    files = Mount("/static", StaticFiles(directory=STATIC))
    return [*screens, Route("/static/styles.css", _styles), files]
