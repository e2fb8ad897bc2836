"""The shipped puzzles. Only the answer to an attempt has a puzzle's theme, answers or line."""

import functools
import random
import time

from sqlalchemy import Connection
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.cards import Card
from twohearts._learning.positions import NAMES
from twohearts._learning.puzzles import Puzzle, shipped, themes
from twohearts._learning.rating import Attempt, next_puzzle, rating_in_words
from twohearts._learning.verdicts import on_puzzle
from twohearts._store.learning import progress
from twohearts._web.api.learning.positions import puzzle_json, verdict_json
from twohearts._web.api.requests import Json, enrolled_players, read_json, visitor_of
from twohearts._web.identity import Visitor
from twohearts._web.site import site_of
from twohearts._web.wire.learning import PuzzleCard, PuzzleJson

_NEXT = "next"


async def show(request: Request) -> Response:
    wanted = request.path_params["puzzle"], request.query_params.get("theme")
    return Json(await site_of(request).store.read(_show, await visitor_of(request), *wanted))


async def attempt(request: Request) -> Response:
    site, visitor = site_of(request), await visitor_of(request)
    site.quotas.count_attempt(visitor)
    card = Card((await read_json(request, PuzzleCard)).card)
    off_the_loop = functools.partial(site.workers.replaying.run, visitor.asker)
    puzzle = await off_the_loop(lambda: _puzzle(request.path_params["puzzle"]))
    verdict, made = on_puzzle(puzzle, card), Attempt.at(puzzle, card, time.time())
    rating = await site.store.write(progress.rate, await enrolled_players(request), made)
    words = rating_in_words(*rating, puzzle)
    answer = functools.partial(verdict_json, puzzle.deal, NAMES, verdict, puzzle.line, words)
    return Json(await off_the_loop(answer))


def _show(connection: Connection, visitor: Visitor, name: str, theme: str | None) -> PuzzleJson:
    attempts = progress.attempts(connection, visitor.players)
    if name != _NEXT:
        puzzle = _puzzle(name)
    elif theme in (None, *themes()):
        # The same one until it is tried, so that a reload or a second tab skips nothing.
        puzzle = next_puzzle(attempts, theme, random.Random(f"{visitor.key} {len(attempts)}"))
    else:
        raise HTTPException(404, "There are no puzzles with that theme")
    tried = any(each.puzzle == puzzle.id for each in attempts)
    return puzzle_json(f"puzzles/{puzzle.id}", puzzle.deal, NAMES, tried=tried)


def _puzzle(name: str) -> Puzzle:
    if name not in shipped():
        raise HTTPException(404, "There is no such puzzle")
    return shipped()[name]


ROUTES = [Route("/puzzles/{puzzle}", show), Route("/puzzles/{puzzle}", attempt, methods=["POST"])]
