"""The page's files. Every address gets the same shell, whose script draws the right screen."""

import hashlib
import mimetypes
import re
import zlib
from pathlib import Path
from typing import Final

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route, Router
from starlette.staticfiles import StaticFiles

from twohearts._web.site import site_of


def hash_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        digest.update(path.relative_to(folder).as_posix().encode() + b"\0" + path.read_bytes())
    return digest.hexdigest()[:12]


STATIC = Path(__file__).with_name("static")
SHELL = STATIC / "index.html"
BUILD: Final = hash_of(STATIC)
"""Changes with any of the page's files. It is in their addresses, so no cache has an old one."""

_SCRIPT_OR_STYLES = re.compile(r'"/static/([^"]+\.(?:js|css))"')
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


def shell_text() -> str:
    """Scripts import each other by relative addresses, so they all get the build's hash."""
    return _SCRIPT_OR_STYLES.sub(rf'"/static/build-{BUILD}/\1"', SHELL.read_text("utf-8"))


def caching_of(path: str, status: int) -> str:
    """The Cache-Control of an answer. Whatever is not one of the page's files is private."""
    if path.startswith(f"/static/build-{BUILD}/") and status < 400:
        return "public, max-age=31536000, immutable"
    is_plain_file = path.startswith("/static/") and not path.startswith("/static/build-")
    return "no-cache" if is_plain_file else "no-store"


async def shell(request: Request, status: int = 200) -> Response:
    response = HTMLResponse(shell_text(), status)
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
    files = Router([Route("/styles.css", _styles), Mount("", StaticFiles(directory=STATIC))])
    # Under any build's hash: a page that is open through an upgrade may yet load a script.
    return [*screens, Mount("/static/build-{build}", files), Mount("/static", files)]
