"""The environment: a `Deal`, with passes taken a card at a time."""

import operator
import random
from typing import Any, ClassVar

import gymnasium
import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from twohearts._game.cards import CARDS, Card
from twohearts._game.deal import Deal, IllegalMove
from twohearts._game.record import Record, write_record
from twohearts._game.rules import Rules
from twohearts.batch._observation import action_mask, observation_size, observe
from twohearts.batch._policy import card_of


class HeartsEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "twohearts_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if not isinstance(rules, Rules):
            raise ValueError(f"expected rules such as Rules.preset('classic'), not {rules!r}")
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.action_spaces = {agent: spaces.Discrete(len(CARDS)) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (observation_size(rules),), np.int8),
                action_mask=spaces.Box(0, 1, (len(CARDS),), np.int8),
            )
            for agent in self.possible_agents
        }
        self._rng = random.Random()
        self._next_number = 0

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the next hand, or hand 0 after a seed. `options` may set `number` and `hands`."""
        options = options or {}
        if seed is not None:
            self._rng, self._next_number = random.Random(operator.index(seed)), 0
        number = options.get("number", self._next_number)
        if "hands" in options:
            self._deal = Deal(self.rules, options["hands"], number)
        else:
            self._deal = Deal.shuffled(self.rules, self._rng, number)
        self._next_number = number + 1
        self._chosen: list[Card] = []
        self.agents = self.possible_agents[:]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self._deal.view(self.possible_agents.index(agent))
        to_move = agent == self.agent_selection
        chosen = self._chosen if to_move else []
        return {
            "observation": observe(view, chosen),
            "action_mask": (action_mask(view, chosen) & to_move).astype(np.int8),
        }

    def step(self, action: int | None) -> None:
        """Pass or play a card. An illegal one raises `IllegalMove` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if self._deal.passers:
            self._pass(card_of(action))
        else:
            self._deal.play(card_of(action))
        if self._deal.is_over:
            self._finish()
        else:
            self._select_agent()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The hand so far as a game record, which shows every seat's cards."""
        if self.render_mode is None:
            gymnasium.logger.warn("render() needs env(rules, render_mode='ansi') or 'human'")
            return None
        text = write_record(Record.of_deal(self._deal, self.possible_agents))
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _pass(self, card: Card) -> None:
        seat = self._deal.passers[0]
        if card in self._chosen:
            raise IllegalMove(f"You have already chosen the {card.label}")
        if card not in self._deal.hands[seat]:
            raise IllegalMove(f"You do not hold the {card.label}")
        self._chosen.append(card)
        if len(self._chosen) == self.rules.pass_cards:
            self._deal.pass_cards(seat, self._chosen)
            self._chosen = []

    def _select_agent(self) -> None:
        turn = self._deal.turn
        self.agent_selection = self.possible_agents[self._deal.passers[0] if turn is None else turn]

    def _finish(self) -> None:
        scores = self._deal.scores()
        for agent, score in zip(self.agents, scores, strict=True):
            self.rewards[agent] = (sum(scores) - score) / (len(scores) - 1) - score
            self.terminations[agent] = True
            self.infos[agent] = {"score": score}
        self._accumulate_rewards()
