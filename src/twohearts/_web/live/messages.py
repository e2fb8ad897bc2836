"""What a page may say at a table. A move carries the `version` of the state that it answers."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from twohearts._web.wire import Incoming


class PlayCard(Incoming):
    type: Literal["play"]
    version: int
    card: str


class PassCards(Incoming):
    type: Literal["pass"]
    version: int
    cards: list[str]


class Step(Incoming):
    type: Literal["next", "finish", "undo", "hint"]
    version: int


class AboutSeat(Incoming):
    type: Literal["look", "stand_in"]
    seat: int


class Rename(Incoming):
    type: Literal["rename"]
    name: str


class Rematch(Incoming):
    type: Literal["rematch"]
    queen_any_time: bool = False


class Signal(Incoming):
    type: Literal["resign", "take_back", "count_cards", "ping"]


Message = PlayCard | PassCards | Step | AboutSeat | Rename | Rematch | Signal
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
