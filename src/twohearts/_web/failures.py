"""How each kind of refusal or fault is answered."""

from typing import Final

from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from twohearts._game.deal import IllegalMove
from twohearts._game.errors import InvalidInput
from twohearts._game.record import RecordError
from twohearts._store import StoreError
from twohearts._web import pages
from twohearts._web.api.requests import Json
from twohearts._web.errors import INTERNAL_FAULT, LimitError, ShutOut
from twohearts._web.site import site_of
from twohearts._web.wire.common import FailureJson
from twohearts._web.wire.incoming import explain

_STATUSES = {
    InvalidInput: 400,
    ValidationError: 400,
    ClientDisconnect: 400,
    ShutOut: 403,
    IllegalMove: 409,
    LimitError: 429,
    StoreError: 503,
    Exception: 500,  # Starlette raises these again after the answer, so that they are logged.
}


async def _refuse(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException):
        status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
        return Json(_failure(request, error), status)
    if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
        return await pages.shell(request, 404)
    return Json(FailureJson(error=error.detail), error.status_code, error.headers)


def _failure(request: Request, error: Exception) -> FailureJson:
    match error:
        case ValidationError():
            return {"error": explain(error)}
        case RecordError():
            return {"error": str(error), "line": error.line, "lines": error.lines}
        case IllegalMove(code=str(code)):
            return {"error": str(error), "code": code}
        case InvalidInput() | IllegalMove() | LimitError():
            return {"error": str(error)}
        case StoreError():
            return {"error": site_of(request).explain(request, error)}
    return {"error": INTERNAL_FAULT}


HANDLERS: Final = dict.fromkeys((HTTPException, *_STATUSES), _refuse)
