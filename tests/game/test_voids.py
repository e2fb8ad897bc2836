"""Who is known to be out of a suit."""

import random

import pytest

from twohearts import Deal, Rules


@pytest.mark.parametrize("queen_any_time", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_a_seat_is_out_of_a_suit_once_it_could_not_follow(players, queen_any_time):
    preset = "two-player" if players == 2 else "classic"
    rules = Rules.preset(preset, players=players, queen_any_time=queen_any_time, pass_cards=0)
    rng = random.Random(players)
    for _ in range(20):
        deal = Deal.shuffled(rules, rng)
        shown = [set() for _ in range(players)]
        while not deal.is_over:
            view, card = deal.view(deal.turn), rng.choice(deal.legal_cards())
            led = view.trick[0].card.suit if view.trick else card.suit
            is_excused = queen_any_time and card == "QS"
            if all(held.suit != led for held in view.hand) and not is_excused:
                shown[view.seat].add(led)
            deal.play(card)
            assert list(deal.view(0).voids) == shown
