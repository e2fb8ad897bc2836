"""What has been said at a table, and who may read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from twohearts._table import events
from twohearts._table.events import Event
from twohearts._table.setup import Seat


class Message(NamedTuple):
    seq: int
    time: float
    seat: int
    author: Seat
    """As they sat then: the seat may have changed hands since."""
    text: str


class Inbox(NamedTuple):
    since: int = 0
    """What was said before this event is not for whoever sits there."""
    read_to: int = 0
    muted: frozenset[str | None] = frozenset()
    """Players and not seats, so that leaving and coming back undoes no mute."""


@dataclass(frozen=True)
class Chat:
    """Each change makes a new one, so `is` tells whether there is any news."""

    messages: tuple[Message, ...] = ()
    inboxes: Mapping[int, Inbox] = field(default_factory=dict)

    def shown_to(self, seat: int) -> list[Message]:
        since, _, muted = self.inboxes[seat]
        return [m for m in self.messages if m.seq > since and m.author.player not in muted]

    def unread_by(self, seat: int) -> list[Message]:
        read_to = self.inboxes[seat].read_to
        return [m for m in self.shown_to(seat) if m.seq > read_to and m.seat != seat]

    def after(self, event: Event, seats: tuple[Seat, ...]) -> Self:
        match event.fact:
            case events.SeatTaken(seat) | events.SeatOpened(seat):
                return self._with(seat, Inbox(since=event.seq))
            case events.Greeted(seat, since):
                return self._with(seat, Inbox(since))
            case events.Said(seat, text) if text:
                message = Message(event.seq, event.time, seat, seats[seat], text)
                return replace(self, messages=(*self.messages, message))
            case events.MessagesRead(seat, seq):
                return self._with(seat, self.inboxes[seat]._replace(read_to=seq))
            case events.Muted(seat, other, on):
                inbox, player = self.inboxes[seat], {seats[other].player}
                muted = (inbox.muted | player) if on else (inbox.muted - player)
                return self._with(seat, inbox._replace(muted=muted))
        return self

    def _with(self, seat: int, inbox: Inbox) -> Self:
        return replace(self, inboxes={**self.inboxes, seat: inbox})
