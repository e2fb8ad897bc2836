"""Nobody is in two games with a short clock. Every deal passes through here as it is saved."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, exists, select

from twohearts._store.identity import players
from twohearts._store.schema import games, seats
from twohearts._store.schema import players as player_rows
from twohearts._table import Change, Refused, events

_EMPTY = seats.alias("empty")
HAS_AN_OPEN_SEAT = exists().where(
    _EMPTY.c.game == games.c.id, _EMPTY.c.player.is_(None), _EMPTY.c.level.is_(None)
)


def require_free(connection: Connection, changes: Sequence[Change]) -> None:
    """Of those on whom a short clock starts to run by these changes."""
    starting = [(change.table, seat) for change in changes for seat in _put_on_the_clock(change)]
    if not starting:
        return
    players.take_turn(connection)
    people = players.canonical(connection, {str(t.seats[seat].player) for t, seat in starting})
    busy = games_of(connection, people.values())
    for table, seat in starting:
        player = str(table.seats[seat].player)
        if player in people and busy.setdefault(people[player], table.id) != table.id:
            raise Refused("on-a-clock", name=table.names[seat])


def games_of(connection: Connection, people: Collection[str]) -> dict[str, str]:
    """The game that each is playing under a short clock, if any. All go by their canonical ids."""
    ids = select(player_rows.c.id).where(
        player_rows.c.id.in_(people) | player_rows.c.merged_into.in_(people)
    )
    query = (
        select(players.CANONICAL, games.c.id)
        .select_from(seats.join(games).join(player_rows, player_rows.c.id == seats.c.player))
        .where(seats.c.player.in_(ids), seats.c.listed, seats.c.status == "playing")
        .where(~seats.c.unattended, games.c.clock.is_not(None), games.c.tempo == "sitting")
        .where(~HAS_AN_OPEN_SEAT)
    )
    return {row[0]: row[1] for row in connection.execute(query)}


def _put_on_the_clock(change: Change) -> Collection[int]:
    table = change.table
    if not table.setup.has_short_clock or table.is_over:
        return ()
    if len(table.deals) == 1 and change.has(events.Dealt):
        return table.playing
    facts = (event.fact for event in change.events)
    return [fact.seat for fact in facts if isinstance(fact, events.StandInSet) and not fact.on]
