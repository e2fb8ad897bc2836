"""The verdict on a move that is tried again, beside the first attempt."""

import functools

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._coach.lines import as_dealt
from twohearts._game.cards import Card, read_cards
from twohearts._game.deal import Deal
from twohearts._learning.positions import rewound
from twohearts._learning.verdicts import Verdict, on_pass, on_play
from twohearts._web.api.requests import Json, abandonable, own_table, visitor_of
from twohearts._web.site import site_of
from twohearts._web.wire.learning import RetryJson

_NOT_YET = "You have not made that move"


async def retry(request: Request) -> Response:
    """A verdict is help, so a practice hand alone gives one while it is in play."""
    table, visitor = await own_table(request), await visitor_of(request)
    if table.setup.origin != "practice":
        raise HTTPException(404, "This game is no hand tried again")
    first, play = read_cards(request.query_params.get("first", "")), request.path_params.get("play")
    seat = table.seats_of(visitor.players)[0]
    work = functools.partial(_verdicts, table.deal, seat, play, first)
    now, then = await site_of(request).workers.grading.run(visitor.asker, work)
    answer: RetryJson = {
        "right": now.is_right,
        "sentence": now.sentence,
        "first": f"Your first try: {then.price}.",
        "idea": now.idea,
    }
    return Json(answer)


def _verdicts(
    deal: Deal, seat: int, play: int | None, first: tuple[Card, ...]
) -> tuple[Verdict, Verdict]:
    if play is None:
        if not (cards := deal.passes[seat]):
            raise HTTPException(404, _NOT_YET)
        as_dealt(deal).pass_cards(seat, first)  # Refuses what cannot have been passed.
        view = as_dealt(deal).view(seat)
        return on_pass(view, cards), on_pass(view, first)
    if play >= len(deal.plays) or deal.plays[play].seat != seat:
        raise HTTPException(404, _NOT_YET)
    view = rewound(deal, play).view(seat)
    return on_play(view, deal.plays[play].card), on_play(view, Card(" ".join(first)))


ROUTES = [
    Route("/games/{game}/retry/pass", abandonable(retry)),
    Route("/games/{game}/retry/{play:int}", abandonable(retry)),
]
