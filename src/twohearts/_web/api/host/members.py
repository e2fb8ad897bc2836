"""Dealing with players, and with the reports of their names."""

import logging
import time
from typing import get_args

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.errors import InvalidInput
from twohearts._game.names import LONGEST_NAME, clean_name
from twohearts._store.contests import entries
from twohearts._store.identity import players, sessions
from twohearts._store.moderation import oversight, renaming, reports, roster
from twohearts._store.moderation.oversight import Group, Member
from twohearts._store.refusals import Denied
from twohearts._table import OWNER
from twohearts._web.api.identity.erasing import erase_player, leave_games, rewrite_game
from twohearts._web.api.requests import PAGE, Json, offset_of, read_json
from twohearts._web.chores.attendance import ON_SECONDS
from twohearts._web.fair_queue import Asker
from twohearts._web.identity import Visitor
from twohearts._web.site import Site, site_of
from twohearts._web.wire.host import (
    MemberJson,
    MemberListJson,
    NameReportJson,
    NameReportListJson,
    Switch,
)
from twohearts._web.wire.me import OwnName

_log = logging.getLogger(__name__)

_GROUPS: dict[str, Group] = {group: group for group in get_args(Group)}


async def listed(request: Request) -> Response:
    site, asked = site_of(request), request.query_params
    if (group := _GROUPS.get(asked.get("group", "everybody"))) is None:
        raise InvalidInput(f"group must be one of {', '.join(_GROUPS)}")
    search = asked.get("search", "").replace("\0", "").strip()[:LONGEST_NAME]
    await site.attendance.take()
    since, offset = time.time() - ON_SECONDS, offset_of(request)
    found = await site.store.read(
        oversight.members, group, search, since, limit=PAGE + 1, offset=offset
    )
    return Json(MemberListJson(items=list(map(_json, found[:PAGE])), more=len(found) > PAGE))


async def one(request: Request) -> Response:
    return Json(_json(await _addressed(request)))


async def rename(request: Request) -> Response:
    """If it is cut short, asking again finishes it."""
    site, name = site_of(request), clean_name((await read_json(request, OwnName)).name)
    member = await _addressed(request)
    await site.store.write(roster.fix_name, member.id, name)
    _log.info("The host renamed %s to %r", _named(member), name)
    ids = await site.store.read(players.ids_of, member.id)
    await site.store.write(entries.rename, ids, name)
    for game in await site.store.read(renaming.games_seen_by_others, ids):
        await rewrite_game(site, Asker(OWNER), renaming.rename_in_game, ids, game, name)
    await site.store.write(reports.settle, member.id)
    return await one(request)


async def free_name(request: Request) -> Response:
    member = await _addressed(request)
    await site_of(request).store.write(roster.fix_name, member.id, None)
    _log.info("The host let %s choose a name again", _named(member))
    return await one(request)


async def set_banned(request: Request) -> Response:
    site, wanted = site_of(request), (await read_json(request, Switch)).on
    member = await _addressed(request)
    await site.store.write(roster.set_banned, member.id, is_banned=wanted)
    _log.info("The host %s %s", "blocked" if wanted else "unblocked", _named(member))
    if wanted:
        await leave_games(site, await _shown_out(site, member))
    return await one(request)


async def set_organiser(request: Request) -> Response:
    wanted, member = (await read_json(request, Switch)).on, await _addressed(request)
    await site_of(request).store.write(roster.set_organiser, member.id, is_organiser=wanted)
    _log.info("The host made %s %s", _named(member), "an organiser" if wanted else "no organiser")
    return await one(request)


async def remove(request: Request) -> Response:
    """They are banned first, so that they make nothing new meanwhile."""
    site, member = site_of(request), await _addressed(request)
    await site.store.write(roster.set_banned, member.id, is_banned=True)
    await erase_player(site, await _shown_out(site, member))
    _log.info("The host removed %s", _named(member))
    return Response(status_code=204)


async def reported(request: Request) -> Response:
    found = await site_of(request).store.read(reports.standing, PAGE + 1, offset_of(request))
    items = [
        NameReportJson(id=player, name=name, reporters=reporters, latest=latest)
        for player, name, reporters, latest in found[:PAGE]
    ]
    return Json(NameReportListJson(items=items, more=len(found) > PAGE))


async def dismiss_reports(request: Request) -> Response:
    member = await _addressed(request)
    await site_of(request).store.write(reports.settle, member.id)
    _log.info("The host dismissed the reports of %s", _named(member))
    return Response(status_code=204)


async def _addressed(request: Request) -> Member:
    member = await site_of(request).store.read(oversight.member, request.path_params["player"])
    if member is None:
        raise HTTPException(404, str(Denied("no-such-player")))
    return member


async def _shown_out(site: Site, member: Member) -> Visitor:
    """Closes a banned player's sockets. Returns them as a visitor, at none of their devices."""
    for device in await site.store.read(sessions.devices_of, member.id):
        await site.dismiss_signed_out(device.browser)
    await site.store.write(reports.settle, member.id)
    return Visitor("", await site.store.read(players.ids_of, member.id), "")


def _named(member: Member) -> str:
    return f"{member.name!r} (player {member.id[:8]})"


def _json(member: Member) -> MemberJson:
    return {
        "id": member.id,
        "name": member.name,
        "games": member.games,
        "joined": member.created,
        "seen": member.seen,
        "on": not member.is_banned and (member.seen or 0) > time.time() - ON_SECONDS,
        "nameFixed": member.is_name_fixed,
        "banned": member.is_banned,
        "organiser": member.is_organiser,
    }


ROUTES = [
    Route("/host/players", listed),
    Route("/host/players/{player}", one),
    Route("/host/players/{player}", remove, methods=["DELETE"]),
    Route("/host/players/{player}/name", rename, methods=["PUT"]),
    Route("/host/players/{player}/name", free_name, methods=["DELETE"]),
    Route("/host/players/{player}/banned", set_banned, methods=["PUT"]),
    Route("/host/players/{player}/organiser", set_organiser, methods=["PUT"]),
    Route("/host/reports", reported),
    Route("/host/reports/{player}", dismiss_reports, methods=["DELETE"]),
]
