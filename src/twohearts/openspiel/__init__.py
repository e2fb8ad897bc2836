"""Importing this registers the game `twohearts` with OpenSpiel. See docs/bots/library.md."""

try:
    import pyspiel
except ImportError as error:
    raise ImportError(
        'twohearts.openspiel needs OpenSpiel: pip install ".[openspiel]" in the twohearts folder'
    ) from error

from twohearts.openspiel._bots import SpielBot, ismcts
from twohearts.openspiel._game import GAME_TYPE, HeartsGame

__all__ = ["SpielBot", "ismcts"]

pyspiel.register_game(GAME_TYPE, HeartsGame)
