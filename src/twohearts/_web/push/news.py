"""Who is to be told of a change, and in what words. No card is ever read here."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from twohearts._table import Change, Table, events
from twohearts._table.clock import countdown

Kind = Literal["turn", "seat", "offer", "start", "warning", "timeout"]


class News(NamedTuple):
    player: str
    game: str
    kind: Kind
    title: str
    body: str


def news_of(before: Table, change: Change, present: Collection[int]) -> list[News]:
    """For the people who are away from the table, but not for whoever made the change."""
    table = change.table
    if table.setup.clock and (urgent := _news_of_clock(change)):
        return urgent
    away = [n for n, seat in enumerate(table.seats) if seat.player and n not in present]
    if not away or table.setup.seating != "link":
        return []
    makers = {
        getattr(event.fact, "seat", None) for event in change.events if event.actor == "person"
    }
    told = [seat for seat in away if seat in table.people and seat not in makers]
    return [news for seat in told if (news := _news_for(seat, before, change))]


def news_of_opening(table: Table, makers: Collection[str]) -> list[News]:
    """For a new game that was dealt at once, and waits for somebody who did not make it."""
    others = [seat for seat in table.awaited if table.seats[seat].player not in (None, *makers)]
    return [_start(table, seat, "A new game") for seat in others]


def news_of_loss(table: Table, seat: int, first_shown: int) -> list[News]:
    """For a lost connection. The turn may have come while a sleeping phone still seemed present."""
    came_since = table.version > first_shown and _is_turn_of(table, seat)
    return [_turn(table, seat)] if came_since and table.setup.seating == "link" else []


def still_holds(news: News, table: Table, present: Collection[int]) -> bool:
    """Whether it is worth sending, a while after it happened."""
    seats = table.seats_of([news.player])
    if seats and news.kind == "warning":  # A tab may have been left open for days.
        return _is_turn_of(table, seats[0])
    if not seats or seats[0] in present:
        return False
    if news.kind == "turn":
        return _is_turn_of(table, seats[0])
    if news.kind == "offer":
        return bool(table.offer and not table.rematch and seats[0] not in table.offer.seats)
    return news.kind == "timeout" or not table.is_over


def _news_of_clock(change: Change) -> list[News]:
    table, facts = change.table, [event.fact for event in change.events]
    if events.TimeWarned() in facts and (running := countdown(table)):
        title, body = "Your time is running out", "Move soon, or you lose your game with {}."
        return [
            _news(table, seat, "warning", title, body.format(_opponents(table, seat)))
            for seat in running.seats
        ]
    late = [fact.seat for fact in facts if isinstance(fact, events.TimedOut)]
    if not (late and table.is_over):
        return []
    body = "The game is called off." if table.is_called_off else "The game is over."
    names = {seat: "You" if seat in late else table.names[late[0]] for seat in table.people}
    return [
        _news(table, n, "timeout", f"{name} ran out of time", body) for n, name in names.items()
    ]


def _news_for(seat: int, before: Table, change: Change) -> News | None:
    table = change.table
    if change.rematch:
        return _start(change.rematch.table, seat, "A rematch")
    is_new_turn = not _is_turn_of(before, seat)
    for event in change.events:
        match event.fact:
            case events.SeatTaken(name=name):
                next_step = _next_step(table, seat)
                return _news(table, seat, "seat", f"{name} has taken a seat", next_step)
            case events.RematchOffered(seat=asker) if table.offer and seat not in table.offer.seats:
                title = f"{table.names[asker]} offers a rematch"
                return _news(table, seat, "offer", title, "Open the table to accept.")
            case events.Dealt():
                is_new_turn = True
    return _turn(table, seat) if is_new_turn and _is_turn_of(table, seat) else None


def _turn(table: Table, seat: int) -> News:
    game = f"your game with {_opponents(table, seat)}"
    body = f"A hand is over in {game}." if table.deal.is_over else f"It is your move in {game}."
    return _news(table, seat, "turn", "Your turn", body)


def _start(table: Table, seat: int, what: str) -> News:
    title = f"{what} with {_opponents(table, seat)}"
    return _news(table, seat, "start", title, _next_step(table, seat))


def _news(table: Table, seat: int, kind: Kind, title: str, body: str) -> News:
    return News(str(table.seats[seat].player), table.id, kind, title, body)


def _is_turn_of(table: Table, seat: int) -> bool:
    return seat in table.awaited and not table.seats[seat].is_computer


def _next_step(table: Table, seat: int) -> str:
    if table.is_waiting:
        return "The game starts when every seat is taken."
    return "The cards are dealt" + (", and it is your turn." if _is_turn_of(table, seat) else ".")


def _opponents(table: Table, seat: int) -> str:
    *first, last = (name for number, name in enumerate(table.names) if number != seat)
    return f"{', '.join(first)} and {last}" if first else last
