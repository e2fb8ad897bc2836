"""With three or more, noise is no mistake, and a sentence gives the sample's own figures."""

import dataclasses
import random
import re

import pytest

from tests.support import random_deal
from twohearts import Deal, Rules
from twohearts._bots.classic.analysis import Estimate
from twohearts._coach import review_hand, sampled
from twohearts._coach.phrases import Voice

NAMES = ("South", "West", "North", "East")
RULES = Rules.preset("omnibus", pass_cards=0)
LEADING = random_deal(RULES, random.Random(1), 4)
VIEW = LEADING.view(LEADING.turn)
PLAYED, OTHER = VIEW.legal_cards[:2]
BEST = Estimate(**{field.name: 0.0 for field in dataclasses.fields(Estimate)})


def verdict(monkeypatch, *looks, best=BEST):
    samples = iter({PLAYED: dataclasses.replace(BEST, **look), OTHER: best} for look in looks)
    monkeypatch.setattr(sampled, "card_estimates", lambda *_: next(samples))
    return sampled.judge_play(VIEW, PLAYED, Voice("South", "another player"))


@pytest.mark.parametrize(
    "looks",
    [
        [{"margin": -2, "error": 1}],
        [{"margin": -0.3, "error": 0}],
        [{"margin": -3, "error": 1}, {"margin": -1, "error": 0.7}],
    ],
    ids=["within the error", "too small", "not seen again"],
)
def test_noise_is_no_mistake(monkeypatch, looks):
    found = verdict(monkeypatch, *looks)
    assert (found.cost, found.why, found.best) == (0, None, (PLAYED, OTHER))


@pytest.mark.parametrize(
    ("played", "best", "cause", "words"),
    [
        ({"takes_queen": 0.6}, {"takes_queen": 0.1}, "queen", "South with the queen in 60% .* 10%"),
        ({}, {"takes_jack": 0.5}, "jack", "jack of diamonds in 0% .* 50%"),
        ({}, {"shoots_moon": 0.2}, "moon-missed", "shoots the moon in 0% .* 20%"),
        ({"other_shoots_moon": 0.4}, {}, "moon-allowed", "shoot the moon in 40% .* 0%"),
        ({"takes_queen": 0.06}, {}, "lead", "about 4 points better"),
        ({}, {"takes_queen": 0.5}, "lead", "about 4 points better"),
    ],
)
def test_an_event_is_named_only_if_it_accounts_for_the_loss(
    monkeypatch, played, best, cause, words
):
    looks = [{"margin": margin, "error": 0.5, **played} for margin in (-6, -4)]
    found = verdict(monkeypatch, *looks, best=dataclasses.replace(BEST, **best))
    assert (found.cost, found.best, found.why.cause) == (4, (OTHER,), cause)
    assert re.search(words, found.why.sentence)


def test_taking_the_queen_with_a_safe_card_in_hand_is_found():
    hands = [
        "3C 4C 5C 2D 3D 4D 2H 3H 4H 2S 3S 4S AS",
        "2C 6C AC 5D 6D 7D 5H 6H 7H 8H 5S 6S 7S",
        "7C 8C 9C 8D 9D TD JD 9H TH JH 8S 9S TS",
        "TC JC QC KC QD KD AD QH KH AH JS QS KS",
    ]
    deal = Deal(Rules.preset("classic", pass_cards=0, opening="any-club"), hands)
    for card in ("AC", "9C", "KC", "5C", "5S", "8S", "QS", "AS"):
        deal.play(card)
    grade = review_hand(deal, NAMES)["plays"][-1]
    assert (grade["cause"], grade["best"]) == ("queen", ["2S", "3S", "4S"])
    assert grade["cost"] > 10
    assert grade["comment"] == (
        "The A♠ takes the trick and the lead, where the 2♠ ducks. "
        "The A♠ leaves South with the queen in 100% of sampled deals, the 2♠ in 0%."
    )
