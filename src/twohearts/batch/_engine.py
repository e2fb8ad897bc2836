"""The batch engine as Python sees it: arrays in and out, every argument checked."""

import operator
import secrets

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twohearts._game.arguments import checked_rules
from twohearts._game.cards import CARDS, cards_of
from twohearts._game.deal import IllegalMove
from twohearts._game.errors import wrong_type
from twohearts._game.rules import Rules
from twohearts.batch import _kernels
from twohearts.batch._chance import key_of
from twohearts.batch._observation import as_flags, observations_of
from twohearts.batch._state import HAND, masks_of

_MOST_IN_A_BATCH = 10_000_000
_MOST_PLAYOUTS = 1_000_000_000


class Batch:
    """Many hands, each a row. Row i has the hand number i, so all pass directions are there.

    An action is a card's code. A pass is made a card at a time, seat after seat.
    """

    def __init__(self, rules: Rules, count: int, seed: int | None = None) -> None:
        self.rules = rules
        self._masks, self._key = masks_of(checked_rules(rules)), _checked_key(seed)
        self._hands = np.zeros(_checked_count(count, _MOST_IN_A_BATCH), HAND)
        self._legal = np.zeros(len(self), np.int64)
        self._dealt = 0
        self.reset()

    def __len__(self) -> int:
        return len(self._hands)

    def __repr__(self) -> str:
        playing = np.count_nonzero(self._legal)
        return (
            f"<Batch of {len(self):,} hands for {self.rules.players} players, {playing:,} in play>"
        )

    def reset(self) -> None:
        """Deal new hands to every row. Their numbers carry on from the last."""
        _kernels.deal_all(self._masks, self._hands, self._key, self._dealt)
        _kernels.find_legal(self._masks, self._hands, self._legal)
        self._dealt += len(self)

    @property
    def turn(self) -> NDArray[np.int64]:
        """The seat to pass or play in each row; -1 where the hand is over."""
        return self._hands["turn"].copy()

    @property
    def is_over(self) -> bool:
        """Whether every hand is over."""
        return not self._legal.any()

    def observations(self) -> NDArray[np.int8]:
        """What the seat to move may know, as `observe` gives it; zeros where the hand is over."""
        return observations_of(self._masks, self._hands)

    def masks(self) -> NDArray[np.bool_]:
        """The legal actions, shaped `(count, 52)`; none where the hand is over."""
        return as_flags(self._legal)

    def hands(self) -> NDArray[np.bool_]:
        """Every seat's cards, hidden ones too, shaped `(count, players, 52)`."""
        return as_flags(self._hands["held"][:, : self.rules.players])

    def random_actions(self) -> NDArray[np.int64]:
        """A legal action for each row, all equally likely; -1 where the hand is over."""
        actions = np.full(len(self), -1, np.int64)
        _kernels.choose_at_random(self._hands, self._legal, actions)
        return actions

    def step(self, actions: ArrayLike) -> None:
        """Make a move in each unfinished row. If any is illegal, none is made."""
        codes = checked_actions(actions, len(self))
        if (row := _kernels.first_illegal(self._legal, codes)) >= 0:
            if not 0 <= codes[row] < len(CARDS):
                raise ValueError(f"row {row}: actions go from 0 to 51, not {codes[row]}")
            legal = " ".join(cards_of(int(self._legal[row])))
            raise IllegalMove(f"Row {row} cannot use {CARDS[codes[row]]}, only one of {legal}")
        _kernels.step_all(self._masks, self._hands, codes, self._legal)

    def scores(self) -> NDArray[np.int32]:
        """Each seat's score, shaped `(count, players)`; zeros until a hand is over."""
        scores = np.zeros((len(self), self.rules.players), np.int32)
        _kernels.score_finished(self._masks, self._hands, scores)
        return scores


def playouts(rules: Rules, count: int, seed: int | None = None) -> NDArray[np.int32]:
    """Deal, pass and play hands at random. Returns their scores, shaped `(count, players)`."""
    masks, key = masks_of(checked_rules(rules)), _checked_key(seed)
    scores = np.empty((_checked_count(count, _MOST_PLAYOUTS), rules.players), np.int32)
    _kernels.play_out(masks, np.zeros(1, HAND), key, scores)
    return scores


def checked_actions(actions: ArrayLike, count: int) -> NDArray[np.int64]:
    try:
        given = np.asarray(actions)
    except (TypeError, ValueError):
        raise wrong_type("actions", f"{count} whole numbers", actions) from None
    if given.shape != (count,) or given.dtype.kind not in "iu":
        raise ValueError(
            f"expected {count} whole numbers as actions, "
            f"got {given.dtype} in the shape {given.shape}"
        )
    return given.astype(np.int64)


def _checked_count(count: int, most: int) -> int:
    if not isinstance(count, int | np.integer) or not 0 <= count <= most:
        raise ValueError(f"count must be a whole number from 0 to {most:,}, not {count!r}")
    return operator.index(count)


def _checked_key(seed: int | None) -> np.uint64:
    if not isinstance(seed, int | np.integer | None):
        raise ValueError(f"a seed must be a whole number, not {seed!r}")
    return key_of(secrets.randbits(64) if seed is None else operator.index(seed))
