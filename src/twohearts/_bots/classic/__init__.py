"""The computer players for three to six."""

from twohearts._bots.classic.habits import EasyBot, MediumBot
from twohearts._bots.protocol import Bot


def make(level: str, seed: int) -> Bot:
    if level == "easy":
        return EasyBot(seed)
    if level == "medium":
        return MediumBot()
    from twohearts._bots.classic import search  # late, as it loads Numba

    return search.SearchBot(search.STYLES[level], seed)


def warm_up() -> None:
    """Return once the kernels of `hard`, `expert` and the estimates are compiled."""
    from twohearts._bots.classic import search

    search.warm_up()
