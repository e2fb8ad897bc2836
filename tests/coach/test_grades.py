"""A grade follows from the engine's analysis: its policy, its error, and its events."""

import random

import pytest

from tests.support import random_deal
from twohearts import Deal, Rules
from twohearts._bots.analysis import Analysis
from twohearts._bots.classic.analysis import Events
from twohearts._coach import classic, grades, hint, hints, review_hand

NAMES = ("South", "West", "North", "East")
LEADING = random_deal(Rules.preset("omnibus", pass_cards=0), random.Random(1), 4)
VIEW = LEADING.view(LEADING.turn)
PLAYED, OTHER = VIEW.legal_cards[:2]
NOTHING = Events(0.0, 0.0, 0.0, 0.0)


def graded(monkeypatch, value, error=0.0, chance=0.0, played=NOTHING, other=NOTHING):
    """The grade of a card of this value and chance, beside one worth 0 and others far worse."""
    values = dict.fromkeys(VIEW.legal_cards, -20.0) | {PLAYED: value, OTHER: 0.0}
    policy = dict.fromkeys(VIEW.legal_cards, 0.0) | {PLAYED: chance, OTHER: 1 - chance}
    for module in (grades, hints):
        monkeypatch.setattr(module, "analyse", lambda _: Analysis(values, policy, {}, error))
    monkeypatch.setattr(classic, "events_after", lambda _, card: other if card == OTHER else played)
    return grades.grade_play(VIEW, PLAYED, ["South"] * 4, stand_in=False)


@pytest.mark.parametrize(
    "opinion",
    [{"value": -2, "error": 2.5}, {"value": -2, "chance": 0.1}, {"value": 3}, {"value": -0.04}],
    ids=["within the error", "in the policy", "better for the hand", "shows as 0.0"],
)
def test_what_is_no_mistake(monkeypatch, opinion):
    grade = graded(monkeypatch, **opinion)
    assert (grade["cost"], grade["comment"], grade["best"]) == (0, None, [PLAYED, OTHER])


@pytest.mark.parametrize(("value", "listed"), [(-0.3, False), (-0.5, True)])
def test_a_small_loss_is_counted_but_not_listed(monkeypatch, value, listed):
    grade = graded(monkeypatch, value)
    assert (grade["cost"], grade["mistake"], grade["best"]) == (-value, listed, [OTHER])


@pytest.mark.parametrize(
    ("played", "other", "cause", "words"),
    [
        ({"takes_queen": 0.6}, {"takes_queen": 0.1}, "queen", "South with the queen 60% of the"),
        ({}, {"takes_jack": 0.999}, "jack", "jack of diamonds over 99% of the time"),
        ({}, {"shoots_moon": 1.0}, "moon-missed", "shoots the moon every time"),
        ({"other_shoots_moon": 0.4}, {}, "moon-allowed", "another player shoot the moon 40%"),
        ({"takes_queen": 0.06}, {}, "lead", "about 4 points better"),
        ({}, {"takes_queen": 0.5}, "lead", "about 4 points better"),
    ],
)
def test_an_event_is_named_only_if_it_accounts_for_the_loss(
    monkeypatch, played, other, cause, words
):
    events = {"played": NOTHING._replace(**played), "other": NOTHING._replace(**other)}
    grade = graded(monkeypatch, -4, **events)
    assert (grade["cost"], grade["choice"], grade["cause"]) == (4, OTHER, cause)
    assert words in grade["comment"]


def test_a_hint_names_a_card_of_the_policy_and_the_nearest_mistake(monkeypatch):
    graded(monkeypatch, -2)
    assert hint(VIEW).cards == (OTHER,)
    assert hint(VIEW).reason.startswith("Keep your low spades: without the 2♠")
    monkeypatch.setattr(hints, "idea_of", lambda *_: None)
    assert f"about 2 points better than the {PLAYED.label}." in hint(VIEW).reason


def test_a_hint_owns_up_when_the_policy_passes_over_the_highest_value(monkeypatch):
    graded(monkeypatch, 3)
    assert hint(VIEW).cards == (OTHER,)
    assert hint(VIEW).reason.startswith(f"The {PLAYED.label} has the higher estimate, but")


def test_a_hint_says_when_it_plays_for_the_game():
    hands = [
        "2C 5C 9C 3D 7D QD 2H 6H TH 3S 7S JS KS",
        "3C 6C AC 4D 8D KD 3H 7H JH 2S 4S 8S 9S",
        "4C 7C TC 5D 9D JD 4H 8H QH AH 5S TS QS",
        "8C JC QC KC 2D 6D TD AD 5H 9H KH 6S AS",
    ]
    deal = Deal(Rules.preset("classic", pass_cards=0), hands, totals=(50, 75, 70, 87))
    for card in ("2C", "3C", "4C", "KC", "AS", "3S", "2S"):
        deal.play(card)
    advice = hint(deal.view(2))
    assert advice.reason.startswith("The Q♠ would do better in this hand, but")
    deal.play(*advice.cards)
    assert review_hand(deal, NAMES)["plays"][-1]["cost"] == 0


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
        "Dodge the queen: the A♠ can win a trick with the queen of spades in it. "
        "The A♠ takes the trick and the lead, where the 2♠ ducks. "
        "On sampled deals, the A♠ leaves South with the queen every time, the 2♠ never."
    )
