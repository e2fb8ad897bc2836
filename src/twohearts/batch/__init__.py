"""Thousands of hands at once, as NumPy arrays. See docs/bots/library.md."""

from twohearts._game.cards import CARDS
from twohearts.batch._engine import Batch, playouts
from twohearts.batch._observation import action_mask, layout, observe
from twohearts.batch._policy import PolicyBot

__all__ = ["CARDS", "Batch", "PolicyBot", "action_mask", "layout", "observe", "playouts"]
