"""What the server allows here. Each is far above what a person does."""

from dataclasses import dataclass
from typing import Annotated

from twohearts._server.services import given


@dataclass(frozen=True)
class EveningLimits:
    evenings_per_organiser: int = 1000
    entrants_per_evening: int = 100
    rounds_per_evening: int = 12
    hands_per_round: int = 12


EveningLimitsDep = Annotated[EveningLimits, given(EveningLimits)]
