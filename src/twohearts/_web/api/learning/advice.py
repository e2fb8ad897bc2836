"""Advice across games: a level to try, the idea that costs a player most, and the strategy page."""

import math

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._coach import GRADING_VERSION, strategy
from twohearts._coach.results import Idea
from twohearts._coach.wording import IDEA_WORDS
from twohearts._game.errors import InvalidInput
from twohearts._store.learning import level_steps
from twohearts._store.play import grades
from twohearts._web.api.requests import Json, players_of
from twohearts._web.grading import PLOTTED_HANDS
from twohearts._web.site import site_of
from twohearts._web.wire.advice import (
    CostliestIdeaJson,
    IdeaJson,
    LevelStepJson,
    MoveJson,
    StrategyJson,
)


async def level_step(request: Request) -> Response:
    players, since = await players_of(request), _since(request)
    step = await site_of(request).store.read(level_steps.suggested_step, players, since)
    if step is None:
        return Json(None)
    level, to, wins, losses, latest = step
    return Json(LevelStepJson(level=level, to=to, wins=wins, losses=losses, latest=latest))


async def costliest_idea(request: Request) -> Response:
    """Over the hands that `/progress` has graded."""
    hands = await site_of(request).store.read(
        grades.latest_hands, await players_of(request), GRADING_VERSION, PLOTTED_HANDS
    )
    own = [
        (hand, grade) for hand in hands if hand.grades and (grade := hand.grades[hand.game.seat])
    ]
    cases: dict[Idea, list[tuple[float, MoveJson]]] = {}
    for (game, hand, _), grade in own:
        for idea, cost, trick in grade.missed:
            move = MoveJson(game=game.setup.id, hand=hand, seat=game.seat, trick=trick)
            cases.setdefault(idea, []).append((cost, move))
    if not cases:
        return Json(None)
    totals = {idea: sum(cost for cost, _ in each) for idea, each in cases.items()}
    idea = max(totals, key=totals.__getitem__)
    answer: CostliestIdeaJson = {
        **_idea_json(idea),
        "count": len(cases[idea]),
        "cost": totals[idea],
        "hands": len(own),
        "worst": max(cases[idea], key=lambda case: case[0])[1],
    }
    return Json(answer)


async def measured_ideas(_request: Request) -> Response:
    figures = strategy.figures()
    answer: StrategyJson = {
        "hands": figures["hands"],
        "moons": figures["moons"],
        "ideas": [{**_idea_json(idea), **figures["ideas"][idea]} for idea in strategy.TAUGHT],
    }
    return Json(answer)


def _idea_json(idea: Idea) -> IdeaJson:
    return IdeaJson(code=idea, name=IDEA_WORDS[idea].name, advice=IDEA_WORDS[idea].advice)


def _since(request: Request) -> float:
    try:
        since = float(request.query_params.get("since", "0"))
    except ValueError:
        since = math.nan
    if not math.isfinite(since):
        raise InvalidInput("since must be a time in seconds")
    return since


ROUTES = [
    Route("/level-step", level_step),
    Route("/costliest-idea", costliest_idea),
    Route("/strategy", measured_ideas),
]
