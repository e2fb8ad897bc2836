import random

import pytest
from hypothesis import given

from tests.classic.positions import any_rules, unfinished_deals
from tests.support import random_deal, seeded_rngs
from twohearts import Deal, Rules
from twohearts._bots.classic.analysis import card_estimates, pass_estimates, stand_ins
from twohearts._game.cards import mask_of
from twohearts._game.scoring import moon_shooter

HANDS = [
    "2C 3C 4C 5C 2D 3D 4D 2H 3H 4H QS KS AS",
    "6C 7C AC 5D 6D 7D 5H 6H 7H 2S 5S 6S 7S",
    "8C 9C TC 8D 9D TD 8H 9H TH JH 8S 9S TS",
    "JC QC KC JD QD KD AD QH KH AH 3S 4S JS",
]


@given(unfinished_deals)
def test_each_legal_card_gets_a_repeatable_estimate(deal):
    view = deal.view(deal.turn)
    estimates = card_estimates(view, seed=1, deals=16)
    assert tuple(estimates) == view.legal_cards
    assert estimates == card_estimates(view, seed=1, deals=16)
    assert max(estimates.values(), key=lambda estimate: estimate.margin).error == 0


@given(seeded_rngs)
def test_the_last_card_of_a_hand_is_estimated_exactly(rng):
    rules = any_rules(rng)
    deal = random_deal(rules, rng, rules.players * rules.hand_size - 1)
    seat = deal.turn
    [(card, estimate)] = card_estimates(deal.view(seat), seed=0, deals=2).items()
    deal.play(card)
    scores, taken = deal.scores(), deal.view(seat).taken
    shooter = moon_shooter([mask_of(cards) for cards in taken])
    others = (sum(scores) - scores[seat]) / (rules.players - 1)
    assert estimate.margin == pytest.approx(others - scores[seat])
    assert estimate.takes_trick == (deal.tricks[-1].winner == seat)
    assert estimate.takes_queen == ("QS" in taken[seat])
    assert estimate.takes_jack == ("JD" in taken[seat] and rules.jack_bonus > 0)
    assert estimate.shoots_moon == (shooter == seat)
    assert estimate.other_shoots_moon == (shooter not in (None, seat))


def test_passing_the_bare_top_spades_beats_keeping_them():
    view = Deal(Rules.preset("classic"), HANDS).view(0)
    spades, clubs = pass_estimates(view, ["QS KS AS", ["2C", "3C", "4C"]], seed=0)
    assert spades.margin - clubs.margin > 3 * clubs.error > 0
    assert spades.takes_queen < clubs.takes_queen


def test_touching_cards_are_equals_but_for_the_queen_and_a_jack_that_counts():
    deal = Deal(Rules.preset("omnibus", pass_cards=0, opening="left-of-dealer"), HANDS, number=3)
    assert set(stand_ins(deal.view(3)).values()) == {"JC", "JD", "QD", "3S", "JS"}


def test_what_cannot_be_estimated_is_refused():
    view = Deal(Rules.preset("classic"), HANDS).view(0)
    with pytest.raises(ValueError, match="turn"):
        card_estimates(view, seed=0)
    for cards in ("QS KS", "QS KS 2S"):
        with pytest.raises(ValueError, match="3 of the seat's own"):
            pass_estimates(view, [cards], seed=0)
    with pytest.raises(ValueError, match="at least 2 deals"):
        pass_estimates(view, ["QS KS AS"], seed=0, deals=1)
    two = Deal.shuffled(Rules(), random.Random(0))
    with pytest.raises(ValueError, match="three to six"):
        card_estimates(two.view(two.turn), seed=0)
