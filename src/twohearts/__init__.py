"""Hearts for two to six players: the engine, an exact two-player solver, and bots.

The names in `__all__`, `twohearts.batch` and `twohearts.rl` are public. Whatever starts with an
underscore is private and may change.
"""

from twohearts._bots.analysis import ENGINE_VERSION, Analysis, analyse
from twohearts._bots.levels import make_bot
from twohearts._bots.protocol import Bot
from twohearts._game.cards import Card
from twohearts._game.deal import Deal, IllegalMove
from twohearts._game.rules import Rules
from twohearts._game.view import View

__all__ = [
    "ENGINE_VERSION",
    "Analysis",
    "Bot",
    "Card",
    "Deal",
    "IllegalMove",
    "Rules",
    "View",
    "analyse",
    "make_bot",
    "solve",
    "warm_up",
]

# Numba takes a second to import, so the functions below import their kernels when called.


def solve(deal: Deal) -> dict[Card, int]:
    """Each legal card's exact final margin for the seat to play, with two players and open hands.

    A margin is the opponent's score for the hand less one's own, moon included.
    """
    from twohearts import _solver

    return _solver.solve(deal)


def warm_up() -> None:
    """Return once the solver and every bot are compiled and their tables built."""
    from twohearts._bots import classic, two_player

    two_player.warm_up()
    classic.warm_up()
