"""A terminal that is only a string."""

import io

from rich.console import Console

from twohearts._table import OWNER, Seat
from twohearts._terminal.screen import Screen

AGAINST_EASY = [Seat("South", player=OWNER), Seat("North", level="easy")]


def terminal(typed=None, width=80, no_color=False, edits=False):
    console = Console(
        file=io.StringIO(),
        force_terminal=True,
        color_system="256",
        width=width,
        height=24,
        no_color=no_color,
        legacy_windows=False,
        _environ={},
    )
    return Screen(console, typed, at_keyboard=True, edits=edits)
