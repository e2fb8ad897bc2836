"""Clearing away the players who have kept nothing."""

from twohearts._store import Store
from twohearts._web.limits import Limits


async def clear_empty_players(store: Store, limits: Limits) -> None:
    """Until cancelled."""
