"""The score of a hand, from the cards that each seat took (as masks)."""

from collections.abc import Sequence
from typing import NamedTuple

from twohearts._game.cards import (
    HEARTS,
    JACK_OF_DIAMONDS,
    PENALTY_MASK,
    QUEEN_OF_SPADES,
    SUIT_MASKS,
)
from twohearts._game.rules import Rules


class ScoreParts(NamedTuple):
    """How one seat's score came about. The parts add up to it."""

    hearts: int
    queen: int
    moon: int
    jack: int
    no_tricks: int


def moon_shooter(taken: Sequence[int]) -> int | None:
    """The seat that took every penalty card in play, if one did."""
    takers = [seat for seat, cards in enumerate(taken) if cards & PENALTY_MASK]
    return takers[0] if len(takers) == 1 else None


def score_parts(rules: Rules, taken: Sequence[int]) -> tuple[ScoreParts, ...]:
    shooter = moon_shooter(taken)
    parts = []
    for seat, cards in enumerate(taken):
        jack = -rules.jack_bonus if cards & JACK_OF_DIAMONDS.bit else 0
        if shooter is None:
            hearts = (cards & SUIT_MASKS[HEARTS]).bit_count()
            queen = rules.queen_points if cards & QUEEN_OF_SPADES.bit else 0
            parts.append(ScoreParts(hearts, queen, 0, jack, 0 if cards else -rules.no_tricks_bonus))
        else:
            shooters, others = (0, 1) if rules.moon == "add" else (-1, 0)
            moon = rules.moon_points * (shooters if seat == shooter else others)
            parts.append(ScoreParts(0, 0, moon, jack, 0))
    return tuple(parts)


def hand_scores(rules: Rules, taken: Sequence[int]) -> tuple[int, ...]:
    return tuple(sum(parts) for parts in score_parts(rules, taken))


def margins_of(scores: Sequence[int]) -> list[float]:
    """For each seat, the others' mean score less its own."""
    return [(sum(scores) - score) / (len(scores) - 1) - score for score in scores]


def widest_margin(rules: Rules) -> int:
    """No hand's margin is further from 0."""
    return rules.moon_points + rules.jack_bonus + rules.no_tricks_bonus
