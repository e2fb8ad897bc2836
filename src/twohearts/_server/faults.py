"""Background work has nobody to answer to, so a fault in it is logged, and it goes on."""

import contextlib
import logging
from collections.abc import Iterator

from twohearts._server.errors import LimitError
from twohearts._store import StoreError
from twohearts._table import Refused

_log = logging.getLogger(__name__)


@contextlib.contextmanager
def outliving_faults(work: str) -> Iterator[None]:
    """Around each round of a chore, and each item that must not hold up the next."""
    try:
        yield
    except (StoreError, LimitError, Refused) as error:
        _log.error("%s", error)
    except Exception:  # noqa: BLE001 - it must come round again
        _log.exception("%s failed", work)
