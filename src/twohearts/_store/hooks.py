"""How features hear of what happens in the store: in the same transaction, in a fixed order."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import Connection

from twohearts._table import Change, Table

Ids = Sequence[str]
"""All that one person goes by."""


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Hooks:
    """Any of them may raise `Refused`, and then nothing has changed."""

    saving: Callable[[Connection, Sequence[Change]], None] = _nothing
    """Of the changes that are not routine. It may take the players' turn, before any row."""
    ending: Callable[[Connection, Table], None] = _nothing
    """As `saving`, for the one change that ends a game."""
    saved: Callable[[Connection, Sequence[Change]], None] = _nothing
    """Of every change, down to each card."""
    setting_aside: Callable[[Connection, str, float], None] = _nothing
    """Of a game that is damaged, and the time."""
    forgetting: Callable[[Connection, Ids, str], None] = _nothing
    """A person takes this game off their list."""
    renaming: Callable[[Connection, Ids, str], None] = _nothing
    """The owner gives a person this name."""
    checking_merge: Callable[[Connection, Ids, Ids], None] = _nothing
    merging: Callable[[Connection, str, str], None] = _nothing
    """The first player into the second. Rows that are read by all of a person's ids can stay."""
    erasing: Callable[[Connection, Ids], None] = _nothing
    """It may be called again. Rows with a foreign key to the player go by themselves."""
    downloading: Mapping[str, Callable[[Connection, Ids], object]] = field(default_factory=dict)
    """Parts of a person's download, by name."""
    downloading_game: Mapping[str, Callable[[Connection, Ids, str], object]] = field(
        default_factory=dict
    )


def hooks_of(connection: Connection) -> Sequence[Hooks]:
    hooks: Sequence[Hooks] = connection.info["hooks"]
    return hooks
