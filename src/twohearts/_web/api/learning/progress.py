"""How far a player has come with the lessons and puzzles."""

import collections
import time

from sqlalchemy import Connection
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._coach.wording import IDEA_WORDS
from twohearts._learning.course import LESSONS
from twohearts._learning.puzzles import shipped
from twohearts._learning.rating import rating_after
from twohearts._store.learning import mistakes, progress
from twohearts._store.play import history
from twohearts._web.api.requests import Json, players_of
from twohearts._web.site import site_of
from twohearts._web.wire.learning import LearningJson


async def overview(request: Request) -> Response:
    return Json(await site_of(request).store.read(_overview, await players_of(request)))


def own_learning_data(connection: Connection, ids: tuple[str, ...]) -> dict[str, object]:
    attempts = progress.attempts(connection, ids)
    return {
        "lessonsFinished": sorted(progress.lessons_finished(connection, ids)),
        "puzzleRating": rating_after(attempts),
        "puzzleAttempts": [attempt._asdict() for attempt in attempts],
        "mistakes": [
            place._asdict() | schedule._asdict()
            for place, schedule in mistakes.schedules(connection, ids).items()
        ],
    }


def _overview(connection: Connection, ids: tuple[str, ...]) -> LearningJson:
    finished = progress.lessons_finished(connection, ids)
    attempts, known = progress.attempts(connection, ids), shipped()
    tried = [(known[each.puzzle].theme, each.solved) for each in attempts if each.puzzle in known]
    results = collections.Counter(tried)
    return {
        "lessons": [
            {"code": lesson.code, "title": lesson.title, "finished": lesson.code in finished}
            for lesson in LESSONS
        ],
        "rating": rating_after(attempts),
        "themes": [
            {
                "code": theme,
                "name": IDEA_WORDS[theme].name,
                "puzzles": count,
                "tried": results[theme, True] + results[theme, False],
                "solved": results[theme, True],
            }
            for theme, count in collections.Counter(each.theme for each in known.values()).items()
        ],
        "mistakesDue": len(mistakes.due(connection, ids, time.time())),
        "hasPlayed": bool(history.latest_games(connection, ids, limit=1)),
    }


ROUTES = [Route("/learning", overview)]
