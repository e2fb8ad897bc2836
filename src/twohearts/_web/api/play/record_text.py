"""A file's text as the record reader takes it, so that a page can show the line at fault."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from twohearts._game.record import LARGEST_RECORD
from twohearts._game.record.text import decoded
from twohearts._web.api.requests import Json, read_bytes, visitor_of
from twohearts._web.site import site_of
from twohearts._web.wire.records import RecordTextJson


async def text_of(request: Request) -> Response:
    visitor, data = await visitor_of(request), await read_bytes(request, LARGEST_RECORD)
    text = await site_of(request).workers.replaying.run(visitor.asker, lambda: decoded(data))
    return Json(RecordTextJson(text=None if "\0" in text else text.removeprefix("\ufeff")))


ROUTES = [Route("/records/text", text_of, methods=["POST"])]
