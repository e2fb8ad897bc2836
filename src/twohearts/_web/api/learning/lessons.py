"""Learn to play. The page sends all its cards so far, so only a finished lesson is stored."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.cards import read_cards
from twohearts._game.deal import Deal
from twohearts._learning.course import LESSONS
from twohearts._learning.lessons import Lesson, Step, judge, up_to_south
from twohearts._learning.positions import NAMES, RULES, SOUTH
from twohearts._store.learning import progress
from twohearts._web.api.learning.positions import states_of
from twohearts._web.api.requests import Json, enrolled_players, read_json, visitor_of
from twohearts._web.describe import rules_json
from twohearts._web.site import site_of
from twohearts._web.wire.learning import (
    LessonCards,
    LessonStartJson,
    LessonStepJson,
    StepResultJson,
)


async def start(request: Request) -> Response:
    lesson = _lesson(request)
    step = _step_json(lesson.opening(), lesson.steps[0])
    return Json(LessonStartJson(rules=rules_json(RULES), step=step))


async def play(request: Request) -> Response:
    site, lesson = site_of(request), _lesson(request)
    site.quotas.count_attempt(await visitor_of(request))
    result = judge(lesson, read_cards((await read_json(request, LessonCards)).cards))
    deal, left = result.deal, lesson.steps[result.step + 1 :]
    if result.is_right and not left:
        player = (await enrolled_players(request))[0]
        await site.store.write(progress.finish_lesson, player, lesson.code)
    has_led = deal.tricks[-1].plays[0].seat == SOUTH
    answer: StepResultJson = {
        "right": result.is_right,
        "words": result.words,
        "states": states_of(deal, SOUTH, NAMES, last=1 + has_led),
        "next": _step_json(deal, left[0]) if result.is_right and left else None,
    }
    return Json(answer)


def _lesson(request: Request) -> Lesson:
    for lesson in LESSONS:
        if lesson.code == request.path_params["lesson"]:
            return lesson
    raise HTTPException(404, "There is no such lesson")


def _step_json(deal: Deal, step: Step) -> LessonStepJson:
    ready = up_to_south(deal, step)
    return {"task": step.task, "states": states_of(ready, SOUTH, NAMES, last=1 + len(ready.trick))}


ROUTES = [Route("/lessons/{lesson}", start), Route("/lessons/{lesson}", play, methods=["POST"])]
