"""Games put straight into a store."""

import contextlib
import dataclasses
import time
from collections.abc import Sequence
from pathlib import Path

from twohearts import Rules
from twohearts._features.storage import open_database
from twohearts._store.play import games
from twohearts._table import Change, Seat, Table, new_setup
from twohearts._table.events import Fact
from twohearts._table.opening import seated_draft


def game_after(rules: Rules, seats: Sequence[Seat], moves: Sequence[Fact] = ()) -> Change:
    """A new game that starts with these moves, or else with a deal."""
    setup = dataclasses.replace(new_setup(rules, seats), bot_seed=0)
    draft = seated_draft(setup, seats, time.time())
    for move in moves:
        draft.add("person", move)
    if not moves:
        draft.deal()
    draft.end_if_decided()
    return draft.change()


def save_game(
    folder: Path, rules: Rules, seats: Sequence[Seat], moves: Sequence[Fact] = ()
) -> Table:
    opening = game_after(rules, seats, moves)
    with contextlib.closing(open_database(folder)) as database:
        database.write(games.save, [opening])
    return opening.table
