"""The engine's searches, against plain ones on whole deals."""

import itertools
import math
import random
from collections import defaultdict

import numpy as np
import pytest

from tests.coach.oracle import fitting_deals
from tests.support import random_deal
from twohearts import Rules, solve
from twohearts._bots.two_player.averages import context_for
from twohearts._bots.two_player.deals import fitting_hands, history_of
from twohearts._bots.two_player.engine.search import is_in_doubt, loss_to_come
from twohearts._bots.two_player.engine.steering import steered_losses
from twohearts._bots.two_player.engine.traps import APPEALS, gain_to_come
from twohearts._solver.position import encode_cards


class AmbiguousError(Exception):
    """The plain search would tell apart what the engine merges, or break a tie another way."""


def after(deal, card):
    deal = deal.copy()
    deal.play(card)
    return deal


def loss_of(deal, card):
    margins = solve(deal)
    return max(margins.values()) - margins[card]


def plain_loss(worlds, seat, turns):
    first = worlds[0][1]
    if first.is_over or not turns:
        return 0.0
    if first.turn == seat:
        return min(
            sum(weight * loss_of(deal, card) for weight, deal in worlds)
            + plain_loss([(weight, after(deal, card)) for weight, deal in worlds], seat, turns - 1)
            for card in first.legal_cards()
        )
    replies = defaultdict(list)
    for weight, deal in worlds:
        card, *ties = [card for card in deal.legal_cards() if not loss_of(deal, card)]
        if ties:
            raise AmbiguousError
        replies[card].append((weight, after(deal, card)))
    return sum(plain_loss(same, seat, turns) for same in replies.values())


def plain_steered(worlds, seat, turns):
    """A loss for each world."""
    first = worlds[0][1]
    if first.is_over or not turns:
        return [0.0] * len(worlds)
    if first.turn == seat:
        options = []
        for card in first.legal_cards():
            later = plain_steered([(w, after(deal, card)) for w, deal in worlds], seat, turns - 1)
            losses = np.add([loss_of(deal, card) for _, deal in worlds], later)
            options.append((round(losses @ [w for w, _ in worlds], 6), losses.tolist()))
        if any(cost == min(options)[0] and losses != min(options)[1] for cost, losses in options):
            raise AmbiguousError
        return min(options)[1]
    replies, worst = defaultdict(list), [0.0] * len(worlds)
    for place, (weight, deal) in enumerate(worlds):
        gifts = {card: gift for card in deal.legal_cards() if (gift := loss_of(deal, card)) <= 6}
        total = sum(math.exp(-gift / 3) for gift in gifts.values())
        for card, gift in gifts.items():
            share = weight * math.exp(-gift / 3) / total
            replies[card].append((place, gift, (share, after(deal, card))))
    for same in replies.values():
        later = plain_steered([world for _, _, world in same], seat, turns)
        for (place, gift, _), loss in zip(same, later, strict=True):
            worst[place] = max(worst[place], loss - gift)
    return worst


def fair_chances(deal):
    """How an opponent plays who goes by the average over the deals that fit their own view."""
    cards, twins = deal.legal_cards(), list(fitting_deals(deal))
    averages = {card: sum(loss_of(twin, card) for twin in twins) / len(twins) for card in cards}
    appeals = {
        card: APPEALS[
            sum(loss - min(averages.values()) > step for step in (1e-9, 0.15, 0.5, 1.5, 4))
        ]
        for card, loss in averages.items()
    }
    return {card: appeal / sum(appeals.values()) for card, appeal in appeals.items()}


def endings(seed, cards):
    """Endless deals, each with the deals that fit the view of the seat to play, and that view."""
    rng = random.Random(seed)
    while True:
        deal = random_deal(Rules(), rng, cards=rng.choice(cards))
        hands, info = fitting_hands(history_of(deal.view(deal.turn)))
        yield deal.turn, list(fitting_deals(deal)), hands, info


def test_the_search_agrees_with_a_plain_one_where_the_opponent_has_no_ties():
    losses = []
    for seat, deals, hands, info in endings(2, range(18, 22)):
        try:
            expected = plain_loss([(1.0, deal) for deal in deals], seat, 2)
        except AmbiguousError:
            continue
        with context_for(Rules()) as (rules, memo, *_):
            losses.append(loss_to_come(rules, memo, info, hands, np.ones(len(hands)), 2))
        assert losses[-1] == pytest.approx(expected, abs=1e-6)
        if len(losses) == 60:
            break
    assert max(losses) > 0


def test_steering_agrees_with_a_plain_search_and_finds_what_an_honest_opponent_would_not():
    extras = []
    for seat, deals, hands, info in endings(3, (16, 17, 18)):
        try:
            expected = plain_steered([(1.0, deal) for deal in deals], seat, 2)
        except AmbiguousError:
            continue
        with context_for(Rules()) as (rules, memo, *_):
            search = (rules, memo, info, hands, np.ones(len(hands)), 2)
            steered, honest = steered_losses(*search).sum(), loss_to_come(*search)
        assert steered == pytest.approx(sum(expected), abs=1e-6)
        extras.append(steered - honest)
        if len(extras) == 20:
            break
    assert max(extras) > 1


def test_a_trap_is_worth_what_a_fair_opponent_gives_up_to_it():
    """In one deal: of several, the engine lets one stand for all that play alike."""
    gains = []
    for seat, (deal, *_), _, info in itertools.islice(endings(4, (16, 18)), 40):
        expected = max(
            sum(
                chance * loss_of(after(deal, card), reply)
                for reply, chance in fair_chances(after(deal, card)).items()
            )
            for card in deal.legal_cards()
            if not loss_of(deal, card)
        )
        hands = np.array([encode_cards(deal.hands[1 - seat])])
        with context_for(Rules()) as context:
            gains.append(gain_to_come(context, info, hands, np.array([0.5]), 1))
        assert gains[-1] == pytest.approx(expected / 2, abs=1e-6)
    assert max(gains) > 0.5


def test_a_line_is_searched_only_if_its_less_likely_deals_have_weight():
    assert is_in_doubt(np.array([0.5, 0.02, 0.02]))
    assert not is_in_doubt(np.array([0.5, 0.02]))
    assert not is_in_doubt(np.array([]))
