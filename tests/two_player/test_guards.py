"""Seeded checks of the engine's strength, and that each fails once a part of it is taken away."""

import functools

import numpy as np
import pytest

from tests.two_player.hands import mean_margin, replayed
from twohearts import analyse, make_bot
from twohearts._bots.two_player.engine import network, search

# Hands, the cards played, and the cards that the policy should go for.
BY_THE_CRITIC = [
    (
        "6C 8C QC 8D QD 4H 8H QH 4S 6S 8S TS QS / 2C 4C TC AC 2D 4D 6D TD AD 6H AH 2S AS",
        "2C 6C QD TD 8D 2D QC AC 4C 8C 6S AS 2S 4S TS",
        "AH",
    ),
    (
        "4C QC AC 6D 8D QD AD 2H 4S 6S 8S TS AS / 2C 6C 8C TC 4D TD 4H 6H 8H QH AH 2S QS",
        "2C AC AD TD 6D 4D 8S",
        "2S",
    ),
    (
        "2C 4C TC AC 2D TD QD 2H QH AH 2S 6S AS / 6C 8C QC 4D 6D 8D 4H 8H TH 4S 8S TS QS",
        "2C QC 6C TC QD 4D TD 6D 6S",
        "4S",
    ),
]
BY_READING = [
    (
        "4C 8C 4D 8D TD 4H 6H 8H QH AH 2S TS QS / 2C 6C TC QC AC 2D 6D AD 2H TH 6S 8S AS",
        "2C 4C TS 8S TD 6D QS 6S 8C 6C 4D AD",
        "2D",
    ),
    (
        "2C 4C 6C 4D TD QD 2H 4H TH QH AH 2S 6S / 8C TC QC AC 2D 6D AD 6H 4S 8S TS QS AS",
        "2C QC AC 4C 6D QD 6S 4S 2S",
        "QS",
    ),
    (
        "2C 4C TC 4D 8D QD AD 4H 2S 6S TS QS AS / 6C 8C QC 2D 6D TD 2H 8H TH QH AH 4S 8S",
        "2C 8C 8S AS QD TD 8D 6D TC 6C 4C QC 2D 4D",
        "QS",
    ),
]
BY_SEARCH = [
    (
        "8C AC QD 2H 4H TH QH 2S 4S 6S 8S QS AS / 2C 6C TC QC 2D 4D 6D TD AD 6H 8H AH TS",
        "2C 8C AC 6C QD AD TS 6S TC AS 6H",
        "2H 4H",
    ),
    (
        "2C 6C AC 2D 4D 8D TD 4H 6H TH 4S 8S TS / 4C 8C TC QC 6D QD AD 2H 8H 2S 6S QS AS",
        "2C 8C AD 4D QD TD 6D 8D 8S",
        "AS",
    ),
    (
        "4C 6C 6D QD 4H TH AH 2S 4S 8S TS QS AS / 2C 8C TC QC AC 2D 4D TD 2H 6H 8H QH 6S",
        "2C 4C QD 4D 6D TD 8C 6C 6S 4S 2D",
        "QS",
    ),
]


def solved(decisions):
    """How many of the decisions the policy gets right more often than not."""
    right = 0
    for hands, plays, cards in decisions:
        deal = replayed(hands, plays)
        policy = analyse(deal.view(deal.turn)).policy
        right += sum(policy[card] for card in cards.split()) > 0.5
    return right


def zero(monkeypatch, *parts):
    whole = network.trained_network()
    zeroed = {
        name: type(part)(*map(np.zeros_like, part))
        for name, part in whole._asdict().items()
        if name in parts
    }
    monkeypatch.setattr(network, "trained_network", lambda: whole._replace(**zeroed))


@pytest.mark.parametrize("decisions", [BY_THE_CRITIC, BY_READING, BY_SEARCH])
def test_the_engine_gets_the_fixed_decisions_right(decisions):
    assert solved(decisions) == len(decisions)


@pytest.mark.parametrize(("part", "decisions"), [("critic", BY_THE_CRITIC), ("reader", BY_READING)])
def test_a_zeroed_network_gets_them_wrong(monkeypatch, part, decisions):
    zero(monkeypatch, part)
    assert solved(decisions) == 0


def test_the_engine_gets_them_wrong_with_no_search(monkeypatch):
    monkeypatch.setattr(search, "TURNS", (0,) * len(search.TURNS))
    assert solved(BY_SEARCH) == 0


@pytest.mark.parametrize(
    ("level", "below", "deals", "least"),
    [("medium", "easy", 60, 4), ("hard", "medium", 60, 4), ("expert", "hard", 150, 0.8)],
)
def test_each_level_beats_the_one_below(level, below, deals, least):
    assert mean_margin(level, functools.partial(make_bot, below), deals) > least


class ZeroedExpert:
    def __init__(self, seed):
        self._expert = make_bot("expert", seed)

    def choose_card(self, view):
        with pytest.MonkeyPatch.context() as monkeypatch:
            zero(monkeypatch, "critic", "reader")
            return self._expert.choose_card(view)


def test_the_expert_beats_itself_with_its_networks_zeroed():
    """Were they zero already, the two seatings of a deal would cancel exactly."""
    assert mean_margin("expert", ZeroedExpert, 300) > 0.2
