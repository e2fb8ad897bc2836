"""What results say of a player's skill, by openskill's Plackett-Luce model."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, Self

Pool = Literal["two", "more"]
"""A player has a rating for games of two, and another for games of three to six."""

SETTLING_GAMES: Final = 10
"""With fewer rated games, a player is marked as new."""

_FIRST_MU = 25.0
_FIRST_RATING, _RATING_PER_MU = 1500, 40


class Skill(NamedTuple):
    mu: float = _FIRST_MU
    sigma: float = _FIRST_MU / 3
    games: int = 0

    @property
    def is_new(self) -> bool:
        return self.games < SETTLING_GAMES

    def combined_with(self, other: Self) -> "Skill":
        """Two estimates of one person: the surer counts for more."""
        own, others = self.sigma**-2, other.sigma**-2
        mu = (self.mu * own + other.mu * others) / (own + others)
        return Skill(mu, min(self.sigma, other.sigma), self.games + other.games)


def pool_of(players: int) -> Pool:
    return "two" if players == 2 else "more"


def rating_of(mu: float) -> int:
    """The figure that players see."""
    return round(_FIRST_RATING + _RATING_PER_MU * (mu - _FIRST_MU))


def after_game(skills: Sequence[Skill], ranking: Sequence[int]) -> list[Skill]:
    from openskill.models import PlackettLuce  # Most servers never rate a game.

    model = PlackettLuce()
    teams = model.rate([[model.rating(s.mu, s.sigma)] for s in skills], ranks=list(ranking))
    return [
        Skill(new.mu, new.sigma, old.games + 1) for old, (new,) in zip(skills, teams, strict=True)
    ]
