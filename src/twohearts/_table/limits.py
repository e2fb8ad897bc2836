"""What a table allows. The limits bind commands only: any log that was stored replays."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TableLimits:
    events_per_game: int = 50_000
    """A game to 100 has about 300. Past the limit, a game can only be resigned."""
    undos_per_game: int = 1000
    chat_characters: int = 200
    chat_per_seat: int = 300
    """Messages in one game."""
    chat_per_minute: int = 12
    """Messages from one seat."""
    stand_in_seconds: int = 60
    """How long somebody must have held a game up before the others may ask for a stand-in."""
