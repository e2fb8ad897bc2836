"""Downloading all that is a player's, and deleting it."""

import contextlib
import functools
import logging
import time
from collections.abc import AsyncIterator, Callable

from pydantic_core import to_json
from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from twohearts._game.record import write_record
from twohearts._store import DamagedGameError
from twohearts._store.club import blocks
from twohearts._store.errors import UNREADABLE
from twohearts._store.identity import players
from twohearts._store.moderation import reports
from twohearts._store.play import games, history, pads, review_links
from twohearts._store.play.history import GameSummary
from twohearts._web.api.club.ratings import own_histories
from twohearts._web.api.contests.daily import own_daily_data
from twohearts._web.api.contests.evenings import own_evenings_data
from twohearts._web.api.identity.describe_player import me_json
from twohearts._web.api.identity.erasing import erase_player
from twohearts._web.api.learning.progress import own_learning_data
from twohearts._web.api.play.pads import pad_json
from twohearts._web.api.requests import visitor_of
from twohearts._web.describe import game_json
from twohearts._web.identity import Visitor
from twohearts._web.site import Site, site_of

_log = logging.getLogger(__name__)

_DOWNLOAD_FORMAT = 1
_GAMES_AT_ONCE = 500


async def download(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    site.quotas.count_sign_in(visitor)
    read = site.store.database.read
    head = await site.workers.replaying.run(visitor.asker, lambda: read(_all_but_games, visitor))
    headers = {"Content-Disposition": 'attachment; filename="twohearts.json"'}
    return StreamingResponse(_with_games(site, visitor, head), 200, headers, "application/json")


async def erase(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    site.quotas.count_sign_in(visitor)
    await erase_player(site, visitor)
    return Response(status_code=204)


def _all_but_games(connection: Connection, visitor: Visitor) -> dict[str, object]:
    me, ids = me_json(connection, visitor, time.time()), visitor.players
    parts: dict[str, Callable[[], object]] = {
        "namesReported": lambda: reports.made_by(connection, ids),
        "results": lambda: [each._asdict() for each in history.level_results(connection, ids)],
        "daily": lambda: own_daily_data(connection, ids),
        "ratings": lambda: own_histories(connection, ids),
        "blocked": lambda: [each.name for each in blocks.made_by(connection, ids)],
        "evenings": lambda: own_evenings_data(connection, ids),
        "learning": lambda: own_learning_data(connection, ids),
        "pads": lambda: list(
            map(pad_json, pads.latest(connection, ids, pads.count(connection, ids)))
        ),
    }
    return {
        "twohearts": _DOWNLOAD_FORMAT,
        "name": me["name"],
        "preferences": players.preferences(connection, ids[0]) if ids else {},
        "devices": [
            {"label": device["label"], "added": device["added"], "seen": device["seen"]}
            for device in me["devices"]
        ],
        "recoveryCodeMade": me["recoveryCodeMade"],
        **{name: _unless_damaged(name, part) for name, part in parts.items()},
    }


def _unless_damaged(name: str, part: Callable[[], object]) -> object:
    try:
        return part()
    except (DamagedGameError, *UNREADABLE) as error:
        _log.warning("A download lacks its %s, for a damaged row (%s)", name, error)
        return None


async def _with_games(site: Site, visitor: Visitor, head: object) -> AsyncIterator[bytes]:
    """A game at a time, in the visitor's turn, so that a long history holds nobody up."""
    yield to_json(head, indent=1).removesuffix(b"\n}") + b',\n "games": ['
    ids, sent, offset = visitor.players, set[str](), 0
    while summaries := await site.store.read(
        history.latest_games, ids, limit=_GAMES_AT_ONCE, offset=offset
    ):
        offset += _GAMES_AT_ONCE
        for summary in summaries:
            if summary.setup.id not in sent:  # A game that is played meanwhile moves the rest down.
                work = functools.partial(site.store.database.read, _game, summary, ids)
                game = await site.workers.replaying.run(visitor.asker, work)
                yield (b",\n  " if sent else b"\n  ") + to_json(game)
                sent.add(summary.setup.id)
    yield b"\n ]\n}\n"


def _game(connection: Connection, summary: GameSummary, ids: tuple[str, ...]) -> dict[str, object]:
    """A record has no hand that is in play. A sealed game has none, nor a damaged one."""
    game: dict[str, object] = {**game_json(summary), "record": None, "messages": []}
    game["reviewShared"] = bool(review_links.code_of(connection, ids, summary.setup.id))
    with contextlib.suppress(DamagedGameError):
        table = games.load(connection, summary.setup.id)
        if table and summary.seat in table.seats_of(ids):
            game["record"] = None if table.is_sealed else write_record(table.record())
            game["messages"] = [
                {"time": message.time, "from": message.author.name, "text": message.text}
                for message in table.chat.shown_to(summary.seat)
            ]
    return game


ROUTES = [Route("/me/download", download), Route("/me", erase, methods=["DELETE"])]
