"""Who can reach the server. Anybody may ask, and the owner alone may change it."""

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._web.addresses import audience_of
from twohearts._web.api.requests import Json, read_json, require_owner, visitor_of
from twohearts._web.site import site_of
from twohearts._web.wire.reach import HomeNetwork, PublicAddress, ReachControlsJson, ReachJson


def link_origin(request: Request) -> str:
    """What a link for another device starts with."""
    return site_of(request).addresses.friends_origin() or str(request.base_url).rstrip("/")


def qr_rows(link: str) -> list[str]:
    """With 1 for a dark square."""
    return ["".join(map(str, row)) for row in segno.make_qr(link).matrix]


async def reach(request: Request) -> Response:
    addresses, origin = site_of(request).addresses, link_origin(request)
    public = addresses.public_origin or addresses.entered_origin
    controls: ReachControlsJson = {
        "homeOrigin": addresses.home_origin(),
        "homeByFlag": addresses.share,
        "publicOrigin": public,
        "publicByFlag": addresses.public_origin is not None,
        "port": addresses.port,
    }
    answer: ReachJson = {
        "origin": origin,
        "audience": audience_of(origin),
        "throughProxy": public is not None,
        "controls": controls if (await visitor_of(request)).is_owner else None,
    }
    return Json(answer)


async def set_home_network(request: Request) -> Response:
    await require_owner(request)
    wanted = await read_json(request, HomeNetwork)
    await site_of(request).reach.set_home_network(is_open=wanted.open)
    return await reach(request)


async def set_public_address(request: Request) -> Response:
    await require_owner(request)
    wanted = await read_json(request, PublicAddress)
    await site_of(request).reach.set_public_address(wanted.address)
    return await reach(request)


async def clear_public_address(request: Request) -> Response:
    await require_owner(request)
    await site_of(request).reach.set_public_address(None)
    return await reach(request)


ROUTES = [
    Route("/reach", reach),
    Route("/reach/home-network", set_home_network, methods=["PUT"]),
    Route("/reach/public-address", set_public_address, methods=["PUT"]),
    Route("/reach/public-address", clear_public_address, methods=["DELETE"]),
]
