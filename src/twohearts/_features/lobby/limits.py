"""What the server allows here. Each is far above what a person does."""

from dataclasses import dataclass
from typing import Annotated

from twohearts._server.services import given


@dataclass(frozen=True)
class LobbyLimits:
    searches_per_minute: int = 600
    """For an opponent, from each network address: a whole club may share one."""
    seekers: int = 2000
    """Pages that are looking for an opponent at one server."""
    open_tables_per_player: int = 3
    open_tables_per_address: int = 300
    blocks_per_player: int = 500


LobbyLimitsDep = Annotated[LobbyLimits, given(LobbyLimits)]
