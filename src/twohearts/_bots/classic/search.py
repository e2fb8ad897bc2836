"""The two levels that try their choices on sampled deals."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from twohearts._bots.classic.analysis import stand_ins
from twohearts._bots.classic.guards import sound_cards
from twohearts._bots.classic.outlook import Outlook
from twohearts._bots.classic.simulation import Simulation, margins
from twohearts._bots.protocol import chance_for
from twohearts._game.cards import Card, cards_of, mask_of
from twohearts._game.view import View
from twohearts._game.deal import Deal
from twohearts._game.rules import Rules
import random

STYLES = {"hard": 40, "expert": 400}


class SearchBot:
    def __init__(self, style: int, seed: int) -> None:
        self._style, self._seed = style, seed

    def choose_card(self, view: View) -> Card:
        cards = sound_cards(Outlook(view))
        simulation = Simulation(view, chance_for(self._seed, view), reading=self._style > 40)
        values = margins(view, simulation.outcomes([card.bit for card in cards], self._style))
        return cards[values.mean(axis=0).argmax()]

    def choose_pass(self, view: View) -> list[Card]:
        ratings = Simulation(view, chance_for(self._seed, view), reading=False).ratings()
        return sorted(ratings, key=lambda card: -ratings[card])[: view.rules.pass_cards]


def warm_up() -> None:
    deal = Deal.shuffled(Rules.preset("classic", pass_cards=0), random.Random(0))
    SearchBot(2, 0).choose_card(deal.view(deal.turn or 0))
