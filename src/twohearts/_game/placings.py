"""Counting the ways to share out cards among holders who may not have some, and drawing one."""

import bisect
import itertools
import math
import random
from collections.abc import Sequence

from twohearts._game.cards import cards_of

Room = tuple[int, ...]


class Placings:
    """Every way to give each holder `room` of the cards, all from its mask in `allowed`."""

    def __init__(self, cards: int, room: Sequence[int], allowed: Sequence[int]) -> None:
        self._room, self._allowed = room, allowed
        # Holders who may have the same cards are counted as one pool, which keeps the table small.
        self._pools: dict[int, list[int]] = {}
        for holder, mask in enumerate(allowed):
            if room[holder] > 0:
                self._pools.setdefault(mask & cards, []).append(holder)
        bits = [card.bit for card in cards_of(cards)]
        self._free = [bit for bit in bits if all(mask & bit for mask in self._pools)]
        self._bound = [bit for bit in bits if bit not in self._free]
        self._bound.sort(key=lambda bit: sum(bool(mask & bit) for mask in self._pools))
        self._known_ways: dict[Room, int] = {}
        shares = [[room[holder] for holder in pool] for pool in self._pools.values()]
        self._start = tuple(map(sum, shares))
        splits = math.prod(map(_multinomial, shares))
        self.count = self._ways(0, self._start) * splits if min(room) >= 0 else 0

    def allows(self, placing: Sequence[int]) -> bool:
        return not any(held & ~mask for held, mask in zip(placing, self._allowed, strict=True))

    def draw(self, rng: random.Random) -> list[int]:
        """A mask for each holder, with every placing equally likely."""
        room = self._start
        pooled: list[list[int]] = [[] for _ in room]
        for placed, bit in enumerate(self._bound, 1):
            options = self._options(bit, room)
            ways = [self._ways(placed, left) for _, left in options]
            pool, room = options[weighted_index(ways, rng)]
            pooled[pool].append(bit)
        free = iter(rng.sample(self._free, len(self._free)))
        placing = [0] * len(self._room)
        for holders, bits, short in zip(self._pools.values(), pooled, room, strict=True):
            bits.extend(itertools.islice(free, short))
            if len(holders) > 1:
                rng.shuffle(bits)
            pile = iter(bits)
            for holder in holders:
                placing[holder] = sum(itertools.islice(pile, self._room[holder]))
        return placing

    def _ways(self, placed: int, room: Room) -> int:
        """How many ways the other cards can fill the room that these many have left."""
        if room not in self._known_ways:
            if placed == len(self._bound):
                ways = _multinomial(room)
            else:
                options = self._options(self._bound[placed], room)
                ways = sum(self._ways(placed + 1, left) for _, left in options)
            self._known_ways[room] = ways
        return self._known_ways[room]

    def _options(self, bit: int, room: Room) -> list[tuple[int, Room]]:
        """Each pool that can take a card, with the room that is left then."""
        return [
            (pool, (*room[:pool], room[pool] - 1, *room[pool + 1 :]))
            for pool, mask in enumerate(self._pools)
            if mask & bit and room[pool]
        ]


def weighted_index(weights: Sequence[int], rng: random.Random) -> int:
    """In whole numbers, since `random.choices` would round counts of this size."""
    running = list(itertools.accumulate(weights))
    return bisect.bisect(running, rng.randrange(running[-1]))


def _multinomial(parts: Sequence[int]) -> int:
    return math.factorial(sum(parts)) // math.prod(map(math.factorial, parts))
