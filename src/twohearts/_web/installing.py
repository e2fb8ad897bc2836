"""What lets a browser install the page: its manifest and its service worker."""

import hashlib

from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.routing import Route

from twohearts._web.pages import STATIC


def service_worker(_: Request) -> Response:
    """At the root, to serve every screen. A browser installs it anew when its text changes."""
    kept = b"".join(path.read_bytes() for path in sorted((STATIC / "offline").glob("*.*")))
    stamp = f"// The offline page's version: {hashlib.sha256(kept).hexdigest()[:16]}\n"
    script = (STATIC / "service-worker.js").read_text("utf-8")
    return Response(script + stamp, media_type="text/javascript")


async def manifest(_: Request) -> Response:
    return FileResponse(STATIC / "manifest.json", media_type="application/manifest+json")


ROUTES = [Route("/service-worker.js", service_worker), Route("/manifest.webmanifest", manifest)]
