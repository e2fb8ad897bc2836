"""Swiss pairing: neighbours in the standings meet, and no two meet twice if that can be avoided."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

Pair = tuple[int, int]

_PAIRINGS_TRIED, _STEPS_AHEAD = 60, 100
"""Looking ahead is a search, so it has a budget: this many steps for each pairing."""


def pair(ranking: Sequence[int], met: Iterable[Pair], rounds_after: int) -> list[Pair]:
    """For an even number of players, the best first. Each pair has its better player first.

    Of the pairings with the fewest repeats, it is the first in the order of the standings that
    leaves a way to play the rounds after it with none. A small field can be left with no such way.
    """
    field = _Field(tuple(ranking), met)
    for pairing in itertools.islice(field.pairings(), _PAIRINGS_TRIED):
        if field.after(pairing).can_play(rounds_after, iter(range(_STEPS_AHEAD))):
            return pairing
    return next(field.pairings())


def with_sides(pairing: Iterable[Pair], earlier: Sequence[Pair]) -> list[Pair]:
    """In seat order, as `earlier` is. The first seat goes to whoever has had it less."""
    surplus = Counter(first for first, _ in earlier)
    surplus.subtract(second for _, second in earlier)
    return [(b, a) if surplus[a] > surplus[b] else (a, b) for a, b in pairing]


class _Field:
    def __init__(self, players: tuple[int, ...], met: Iterable[Pair]) -> None:
        self._players, present = players, set(players)
        self._met = [each for each in met if present.issuperset(each)]
        self._meetings = Counter([*self._met, *((b, a) for a, b in self._met)])
        self._most_opponents = max(Counter(a for a, _ in self._meetings).values(), default=0)
        self._fewest: dict[tuple[int, ...], int] = {(): 0}

    def after(self, pairing: list[Pair]) -> "_Field":
        return _Field(self._players, self._met + pairing)

    def pairings(self) -> Iterator[list[Pair]]:
        """All that have the fewest repeats, in the order of the standings."""
        return self._pairings_of(self._players)

    def can_play(self, rounds: int, steps: Iterator[int]) -> bool:
        """Whether so many rounds are found with no repeat, or as many as there are opponents."""
        rounds = min(rounds, len(self._players) - 1 - self._most_opponents)
        if rounds == 0 or _surely_pair(len(self._players), self._most_opponents + rounds - 1):
            return True
        if self._fewest_repeats(self._players):
            return False
        tried = zip(steps, self.pairings(), strict=False)
        return any(self.after(pairing).can_play(rounds - 1, steps) for _, pairing in tried)

    def _pairings_of(self, left: tuple[int, ...]) -> Iterator[list[Pair]]:
        if not left:
            yield []
        for first, rest in _first_pairs(left):
            if self._meetings[first] + self._fewest_repeats(rest) == self._fewest_repeats(left):
                yield from ([first, *others] for others in self._pairings_of(rest))

    def _fewest_repeats(self, left: tuple[int, ...]) -> int:
        """Exact. Only the last few players of a field need the search."""
        if _surely_pair(len(left), self._most_opponents):
            return 0
        if left not in self._fewest:
            found = []
            for first, rest in _first_pairs(left):
                found.append(self._meetings[first] + self._fewest_repeats(rest))
                if not found[-1]:
                    break
            self._fewest[left] = min(found)
        return self._fewest[left]


def _first_pairs(left: tuple[int, ...]) -> Iterator[tuple[Pair, tuple[int, ...]]]:
    """The best player with each other in turn, and who is left then."""
    for at in range(1, len(left)):
        yield (left[0], left[at]), left[1:at] + left[at + 1 :]


def _surely_pair(players: int, most_opponents: int) -> bool:
    """Dirac's theorem: there is a way if each has yet to meet half of the field."""
    return players - 1 - most_opponents >= players / 2
