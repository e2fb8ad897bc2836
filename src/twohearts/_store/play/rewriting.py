"""Changing what a log already holds: only a name or a message, never a card."""

import json
import logging
from collections.abc import Callable, Iterator, Sequence

from sqlalchemy import Connection, select, update

from twohearts._store.encoding import read_events, write_events
from twohearts._store.errors import UNREADABLE, DamagedGameError
from twohearts._store.play import games
from twohearts._store.schema import games as game_rows
from twohearts._store.schema import logs
from twohearts._table import Change, events
from twohearts._table.events import Event

_log = logging.getLogger(__name__)

_BLANKED = "null"
"""Still unreadable, so that the game is not replayed without those events."""

Rewrite = Callable[[Sequence[Event]], Iterator[Event]]


def rewrite_log(
    connection: Connection, game: str, rewrite: Rewrite, *, blanks_damage: bool = False
) -> None:
    """It ends with a mark that has every copy read again. `ConflictError` if a move came first.

    A row that cannot be read may hold any name, so `blanks_damage` empties it.
    """
    # Or of two rewrites at once, the later would put back what the earlier took out.
    connection.execute(select(game_rows.c.id).where(game_rows.c.id == game).with_for_update())
    if not _rewrite_rows(connection, game, rewrite, blanks_damage=blanks_damage):
        return
    try:
        table = games.load(connection, game)
    except DamagedGameError as error:
        _log.warning("%s", error)
        return
    assert table
    mark = (Event(table.seq + 1, table.updated, "table", events.Erased()),)
    games.save(connection, [Change(mark, table.after(mark))])


def _rewrite_rows(
    connection: Connection, game: str, rewrite: Rewrite, *, blanks_damage: bool
) -> bool:
    """Each row keeps its events, and each event its number. False if none had to change."""

    def store(seq: int, text: str) -> None:
        row = update(logs).where(logs.c.game == game, logs.c.seq == seq)
        connection.execute(row.values(events=text))

    query = select(logs.c.seq, logs.c.events).where(logs.c.game == game).order_by(logs.c.seq)
    rows = []
    for seq, text in connection.execute(query).all():
        try:
            rows.append(_read_row(seq, text))
        except UNREADABLE:
            if blanks_damage:
                store(seq, _BLANKED)
    rewritten = rewrite([event for row in rows for event in row])
    has_changed = False
    for row in rows:
        if (new := [next(rewritten) for _ in row]) != row:
            store(row[0].seq, write_events(new))
            has_changed = True
    return has_changed


def _read_row(seq: int, text: str) -> list[Event]:
    row = list(read_events(seq, json.loads(text)))
    for event in row:
        fields = vars(event.fact)
        if not isinstance(fields.get("name", ""), str) or isinstance(
            fields.get("seat"), list | dict
        ):
            raise TypeError(f"event {event.seq} has a field of the wrong type")
    return row
