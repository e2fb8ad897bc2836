"""The vector environment: many hands on the batch engine, each with the agent in one seat."""

import functools
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from twohearts._bots.random_bot import RANDOM
from twohearts._game.arguments import whole_number
from twohearts._game.cards import CARDS
from twohearts._game.deal import IllegalMove
from twohearts._game.rules import Rules
from twohearts.batch import PolicyBot, _kernels
from twohearts.batch._engine import checked_actions, observations_of
from twohearts.batch._observation import as_flags
from twohearts.batch._state import HAND, NOBODY, RuleMasks, masks_of
from twohearts.rl import _episodes
from twohearts.rl._medium import choose_as_medium
from twohearts.rl._opponents import Opponent, factory_of, made_by
from twohearts.rl._single import Info, Observation, SingleEnv

Hands = NDArray[np.void]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Chooser = Callable[[Hands, Ints], Ints]
"""From hands, and the mask of each one's legal cards, to an action for each."""

_MOST_ENVS = 1_000_000


def make_vector_env(num_envs: int, rules: Rules, opponent: Opponent) -> VectorEnv[Any, Any, Any]:
    if not 1 <= (num_envs := whole_number(num_envs, "num_envs")) <= _MOST_ENVS:
        raise ValueError(f"num_envs must be from 1 to {_MOST_ENVS:,}, not {num_envs}")
    factory = factory_of(opponent)
    if isinstance(opponent, str) and opponent == RANDOM:
        return BatchEnv(num_envs, rules, _at_random)
    if isinstance(opponent, str) and opponent == "medium" and rules.players == 2:
        return BatchEnv(num_envs, rules, functools.partial(_as_medium, masks_of(rules)))
    if type(bot := made_by(factory, seed=0)) is PolicyBot:
        return BatchEnv(num_envs, rules, functools.partial(_by_policy, rules, bot))
    return OneByOneEnv([functools.partial(SingleEnv, rules, factory, None)] * num_envs)


class OneByOneEnv(SyncVectorEnv):
    """For an opponent that needs a view."""

    def action_masks(self) -> Flags:
        return np.stack(self.call("action_masks"))


class BatchEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(self, num_envs: int, rules: Rules, opponent: Chooser) -> None:
        self.num_envs, self.rules = num_envs, rules
        self.single_observation_space = _episodes.observation_space(rules)
        self.single_action_space = _episodes.action_space()
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._opponent, self._masks = opponent, masks_of(rules)
        self._hands = np.zeros(num_envs, HAND)
        self._seats, self._legal = np.zeros(num_envs, np.int64), np.zeros(num_envs, np.int64)
        self._dealt = 0

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Deal every row a hand. `options={"reset_mask": flags}` deals only those rows."""
        flags = _episodes.checked_options(options).get("reset_mask", np.ones(self.num_envs, bool))
        if np.shape(flags) != (self.num_envs,):
            raise ValueError(f"options: reset_mask must have {self.num_envs} flags")
        super().reset(seed=_episodes.gymnasium_seed(seed))
        if seed is not None:
            self._dealt = 0
        self._deal(np.flatnonzero(flags if self._legal.any() else np.ones(self.num_envs)))
        self._let_opponents_move()
        return self._seen()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Make a move in each row. One that ended in the last step is dealt a new hand instead."""
        codes, ended = checked_actions(actions, self.num_envs), self._legal == 0
        if not self._dealt:
            raise gymnasium.error.ResetNeeded("No hand is dealt: call reset()")
        if (strays := codes[~ended & ((codes < 0) | (codes >= len(CARDS)))]).size:
            raise ValueError(f"actions go from 0 to 51, not {strays[0]}")
        illegal = ~ended & ((self._legal >> codes) & 1 == 0)
        self._hands["turn"][illegal] = NOBODY
        _kernels.step_all(self._masks, self._hands, codes)
        self._deal(np.flatnonzero(ended))
        self._let_opponents_move()

        over, (observations, info) = self._legal == 0, self._seen()
        rewards = np.where(illegal, _episodes.forfeit(self.rules), 0.0)
        if illegal.any():
            info |= {"illegal": illegal, "_illegal": illegal.copy()}
        if (played_out := over & ~illegal).any():
            scores = np.zeros((self.num_envs, self.rules.players), np.int32)
            _kernels.score_finished(self._masks, self._hands, scores)
            scores[illegal] = 0
            own = scores[np.arange(self.num_envs), self._seats].astype(np.int64)
            rewards += (scores.sum(axis=1) - own) / (self.rules.players - 1) - own
            info |= {"score": own, "_score": played_out}
        return observations, rewards, over, np.zeros(self.num_envs, bool), info

    def action_masks(self) -> Flags:
        """The legal actions, shaped `(num_envs, 52)`. A row that has ended takes any."""
        return as_flags(np.where(self._legal == 0, -1, self._legal))

    def _deal(self, rows: NDArray[np.intp]) -> None:
        if rows.size:
            key = np.uint64(self.np_random.bit_generator.random_raw())
            fresh = np.zeros(rows.size, HAND)
            _kernels.deal_all(self._masks, fresh, key, self._dealt)
            self._hands[rows] = fresh
            self._seats[rows] = self.np_random.integers(self.rules.players, size=rows.size)
            self._dealt += rows.size

    def _let_opponents_move(self) -> None:
        while True:
            _kernels.find_legal(self._masks, self._hands, self._legal)
            rows = np.flatnonzero((self._legal != 0) & (self._hands["turn"] != self._seats))
            if not rows.size:
                return
            hands = self._hands[rows]
            _kernels.step_all(self._masks, hands, self._opponent(hands, self._legal[rows]))
            self._hands[rows] = hands

    def _seen(self) -> tuple[Observation, Info]:
        masks, everywhere = self.action_masks().view(np.int8), np.ones(self.num_envs, bool)
        info = {"action_mask": masks, "_action_mask": everywhere}
        return observations_of(self.rules, self._masks, self._hands), info


def _at_random(hands: Hands, legal: Ints) -> Ints:
    actions = np.zeros(len(hands), np.int64)
    _kernels.choose_at_random(hands, legal, actions)
    return actions


def _as_medium(rules: RuleMasks, hands: Hands, legal: Ints) -> Ints:
    actions = np.zeros(len(hands), np.int64)
    choose_as_medium(rules, hands, legal, actions)
    return actions


def _by_policy(rules: Rules, bot: PolicyBot, hands: Hands, legal: Ints) -> Ints:
    observations = observations_of(rules, masks_of(rules), hands)
    actions = checked_actions(bot._policy(observations, as_flags(legal)), len(hands))
    if (row := _kernels.first_illegal(legal, actions)) >= 0:
        raise IllegalMove(f"The opponent broke a rule. Its action {actions[row]} is masked")
    return actions
