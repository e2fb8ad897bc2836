"""What the server allows here. Each is far above what a person does."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DailyLimits:
    par_playouts: int = 200
    """Of each hand of the daily deal."""
