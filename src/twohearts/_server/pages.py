"""The page's files. Every address gets the same shell, which names the script that draws it."""

import functools
import hashlib
import mimetypes
from collections.abc import Iterable, Sequence
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import FileResponse, HTMLResponse
from starlette.routing import Mount, Route, Router
from starlette.staticfiles import StaticFiles

from twohearts._server.feature import Feature
from twohearts._server.identity import Identities
from twohearts._server.routing import Json
from twohearts._server.services import services_of
from twohearts._server.wire.common import FailureJson

PACKAGE = Path(__file__).parents[1]
SHARED = "_page"
# In the order of the cascade. Each feature's own follow them.
_SHARED_STYLES = (
    "base",
    "controls",
    "cards",
    "pages",
    "felt",
    "seats",
    "hand",
    "table",
    "overlays",
    "friends",
    "chat",
    "clock",
)
_ADDITIONS = "additions.js"
"""What a feature adds to screens that are not its own. Every page loads it."""
_FOREVER = "public, max-age=31536000, immutable"


class Pages:
    """A file's address is its path in the package, so scripts import each other by that."""

    def __init__(self, features: Sequence[Feature]) -> None:
        self._features = features
        folders = {feature.name: f"_features/{feature.name}/page" for feature in features}
        self._folders = {name: path for name, path in folders.items() if (PACKAGE / path).is_dir()}
        self.build = _digest(
            file
            for path in (SHARED, *self._folders.values())
            for file in (PACKAGE / path).rglob("*")
        )
        """Changes with any of the files. It is in their addresses, so no cache has an old one."""
        self._root = f"/static/build-{self.build}"
        self._template = (PACKAGE / SHARED / "index.html").read_text("utf-8")
        scripts = (f"{path}/{_ADDITIONS}" for path in self._folders.values())
        self._additions = " ".join(f"{self._root}/{p}" for p in scripts if (PACKAGE / p).exists())

    def add_to(self, app: FastAPI) -> None:
        # Windows takes these from its registry, where scripts are often plain text.
        for kind, suffix in (
            ("text/javascript", ".js"),
            ("text/css", ".css"),
            ("image/svg+xml", ".svg"),
        ):
            mimetypes.add_type(kind, suffix)
        for feature in self._features:
            for address, script in {**feature.screens, **feature.owners_screens}.items():
                screen = f"{self._root}/{self._folders[feature.name]}/{script}"
                is_owners = address in feature.owners_screens
                app.add_route(address, functools.partial(self._shell, screen, is_owners=is_owners))
        folders = (
            Mount(f"/{path}", StaticFiles(directory=PACKAGE / path))
            for path in (SHARED, *self._folders.values())
        )
        # Under any build's hash: a page that is open through an upgrade may yet load a script.
        app.mount("/static/build-{build}", Router([Route("/styles.css", self._styles), *folders]))
        app.mount("/static", StaticFiles(directory=PACKAGE / SHARED))
        app.add_route("/service-worker.js", _service_worker)
        app.add_route("/manifest.webmanifest", _manifest)
        app.add_exception_handler(404, self._not_found)

    def headers_for(self, path: str, status: int) -> dict[str, str]:
        """Whatever is not one of the page's files is private. An older page reloads."""
        if path.startswith(f"{self._root}/") and status < 400:
            return {"Cache-Control": _FOREVER}
        is_plain_file = path.startswith("/static/") and not path.startswith("/static/build-")
        return {
            "Cache-Control": "no-cache" if is_plain_file else "no-store",
            "Twohearts-Build": self.build,
        }

    async def _shell(self, screen: str, request: Request, *, is_owners: bool = False) -> Response:
        """A guest gets an owner's screen too, with a 403: it can take a key in the fragment."""
        identities = services_of(request)[Identities]
        status = 403 if is_owners and not (await identities.visitor(request)).is_owner else 200
        text = self._template.format(
            root=self._root, build=self.build, screen=screen, additions=self._additions
        )
        response = HTMLResponse(text, status if screen else 404)
        await identities.welcome(request, response, "")
        return response

    async def _not_found(self, request: Request, error: Exception) -> Response:
        if request.url.path.startswith(("/api/", "/static/")):
            return Json(FailureJson(error=getattr(error, "detail", "Not found")), 404)
        return await self._shell("", request)

    async def _styles(self, _: Request) -> Response:
        """Every stylesheet in one answer, since nothing is drawn until the last has come."""
        sheets = [PACKAGE / SHARED / "css" / f"{name}.css" for name in _SHARED_STYLES]
        sheets += (
            sheet
            for path in self._folders.values()
            for sheet in sorted((PACKAGE / path).glob("*.css"))
        )
        return Response(b"".join(map(Path.read_bytes, sheets)), media_type="text/css")


async def _service_worker(_: Request) -> Response:
    """At the root, to serve every screen. A browser installs it anew when its text changes."""
    stamp = f"// The offline page's version: {_digest((PACKAGE / SHARED / 'offline').iterdir())}\n"
    script = (PACKAGE / SHARED / "service-worker.js").read_text("utf-8")
    return Response(script + stamp, media_type="text/javascript")


async def _manifest(_: Request) -> Response:
    return FileResponse(PACKAGE / SHARED / "manifest.json", media_type="application/manifest+json")


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in sorted(filter(Path.is_file, files)):
        digest.update(file.relative_to(PACKAGE).as_posix().encode() + b"\0" + file.read_bytes())
    return digest.hexdigest()[:12]
