import json
import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.support import random_deal, random_rules
from twohearts import Deal, Rules, solve

SOLVED = Path(__file__).parents[1] / "data" / "solved-positions.jsonl"


def solved_positions():
    for line in SOLVED.read_text().splitlines():
        position = json.loads(line)
        deal = Deal(Rules(), position["hands"])
        for card in position["played"].split():
            deal.play(card)
        yield deal, position["margins"]


def after(deal, card):
    child = deal.copy()
    child.play(card)
    return child


def margin_for(seat, deal, values):
    if deal.is_over:
        return deal.scores()[1 - seat] - deal.scores()[seat]
    best = max(values(deal).values())
    return best if deal.turn == seat else -best


def minimax(deal):
    return {card: margin_for(deal.turn, after(deal, card), minimax) for card in deal.legal_cards()}


def test_matches_all_the_solved_positions():
    positions = list(solved_positions())
    assert len(positions) == 200
    for deal, margins in positions:
        assert solve(deal) == margins


def test_matches_minimax_on_endings_under_any_settings():
    rng = random.Random(1)
    for _ in range(150):
        deal = random_deal(random_rules(rng, players=2), rng, cards=rng.randrange(17, 24))
        assert solve(deal) == minimax(deal), (deal.rules, deal.dealt, deal.plays)


def test_agrees_with_the_engine_at_every_card_under_any_settings():
    """Each margin is the best one after that card, so by induction all are minimax values."""
    rng = random.Random(2)
    for _ in range(150):
        deal = random_deal(random_rules(rng, players=2), rng, cards=0)
        while not deal.is_over:
            cards = deal.legal_cards()
            assert solve(deal) == {c: margin_for(deal.turn, after(deal, c), solve) for c in cards}
            deal.play(rng.choice(cards))


def test_threads_with_different_rules_do_not_disturb_each_other():
    rng = random.Random(3)
    deals = [random_deal(random_rules(rng, players=2), rng, cards=1) for _ in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, deals)) == [solve(deal) for deal in deals]


def test_a_finished_hand_has_no_cards_to_solve():
    assert solve(random_deal(Rules(), random.Random(0))) == {}


def test_refuses_more_than_two_players():
    with pytest.raises(ValueError, match="for two players, and this game has 4"):
        solve(random_deal(Rules.preset("classic"), random.Random(0), cards=1))


def test_refuses_a_deal_that_is_still_passing():
    with pytest.raises(ValueError, match="passed"):
        solve(Deal.shuffled(Rules(pass_cards=2), random.Random(0)))
