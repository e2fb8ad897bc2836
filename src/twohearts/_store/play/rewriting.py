"""Changing what a log already holds: only a name or a message, never a card."""

import json
import logging
import time
from collections.abc import Callable, Iterator, Sequence

from sqlalchemy import Connection, select, update

from twohearts._store.encoding import read_events, write_events
from twohearts._store.errors import DamagedGameError
from twohearts._store.play import games
from twohearts._store.schema import games as game_rows
from twohearts._store.schema import logs
from twohearts._table import Change, events
from twohearts._table.events import Event

_log = logging.getLogger(__name__)

Rewrite = Callable[[Sequence[Event]], Iterator[Event]]


def rewrite_log(connection: Connection, game: str, rewrite: Rewrite) -> None:
    """It ends with a mark that has every copy read again. `ConflictError` if a move came first."""
    # Or of two rewrites at once, the later would put back what the earlier took out.
    connection.execute(select(game_rows.c.id).where(game_rows.c.id == game).with_for_update())
    try:
        if games.load(connection, game) is None or not _rewrite_rows(connection, game, rewrite):
            return
    except DamagedGameError as error:
        _log.warning("%s", error)
        return
    table = games.load(connection, game)
    assert table
    mark = (Event(table.seq + 1, round(time.time(), 3), "table", events.Erased()),)
    games.save(connection, [Change(mark, table.after(mark))])


def _rewrite_rows(connection: Connection, game: str, rewrite: Rewrite) -> bool:
    """Each row keeps its events, and each event its number. False if none had to change."""
    query = select(logs.c.seq, logs.c.events).where(logs.c.game == game).order_by(logs.c.seq)
    rows = [list(read_events(seq, json.loads(text))) for seq, text in connection.execute(query)]
    rewritten = rewrite([event for row in rows for event in row])
    has_changed = False
    for row in rows:
        if (new := [next(rewritten) for _ in row]) != row:
            stored = update(logs).where(logs.c.game == game, logs.c.seq == row[0].seq)
            connection.execute(stored.values(events=write_events(new)))
            has_changed = True
    return has_changed
