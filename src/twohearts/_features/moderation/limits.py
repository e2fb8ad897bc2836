"""What the server allows here. Each is far above what a person does."""

from dataclasses import dataclass
from typing import Annotated

from twohearts._server.services import given


@dataclass(frozen=True)
class ModerationLimits:
    reports_per_player: int = 20
    """Names that one player has reported, and the owner has yet to deal with."""
    attendance_seconds: int = 2
    """How soon the other servers know that somebody is on."""


ModerationLimitsDep = Annotated[ModerationLimits, given(ModerationLimits)]
