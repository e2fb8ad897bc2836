"""What the lobby's socket sends to a page that is looking for an opponent."""

from collections.abc import Sequence
from typing import Literal, TypedDict


class StillWaitingJson(TypedDict):
    """A page that stops answering these, with anything, is not paired until it does again."""

    type: Literal["waiting"]


class PairedJson(TypedDict):
    type: Literal["paired"]
    game: str
    opponents: Sequence[str]
