import random
import tracemalloc

import numpy as np
import pytest
from hypothesis import assume, given

from tests.support import random_deal, random_rules, seeded_rngs, with_hidden_cards_moved
from twohearts import Card, Deal, IllegalMove, Rules
from twohearts.batch import Batch, PolicyBot, layout, observe, playouts

CLASSIC = Rules.preset("classic")


def test_an_illegal_action_in_one_row_moves_no_row():
    batch = Batch(Rules(), 5, seed=1)
    before, actions = batch.observations(), batch.random_actions()
    actions[3] = Card("AS").code
    with pytest.raises(IllegalMove, match=r"Row 3 cannot use AS, only one of .C$"):
        batch.step(actions)
    assert np.array_equal(batch.observations(), before)


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 0.0], None, [64, 64], [-1, -1]])
def test_what_is_no_action_is_refused(actions):
    with pytest.raises(ValueError, match="actions"):
        Batch(Rules(), 2, seed=1).step(actions)


@pytest.mark.parametrize("make", [Batch, playouts])
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("classic", 1, 1), "rules"),
        ((CLASSIC, -1, 1), "count"),
        ((CLASSIC, 1.5, 1), "count"),
        ((CLASSIC, 10**12, 1), "count"),
        ((CLASSIC, 1, "one"), "seed"),
    ],
)
def test_bad_arguments_are_named(make, arguments, cause):
    with pytest.raises(ValueError, match=cause):
        make(*arguments)


def test_no_hands_give_empty_arrays():
    assert playouts(CLASSIC, 0, 1).shape == (0, 4)
    assert Batch(CLASSIC, 0, 1).masks().shape == (0, 52)


def test_reset_deals_the_hands_that_come_next():
    batch = Batch(CLASSIC, 3, seed=1)
    batch.step(batch.random_actions())
    batch.reset()
    assert np.array_equal(batch.observations(), Batch(CLASSIC, 6, seed=1).observations()[3:])
    assert not batch.scores().any()


def test_memory_grows_in_step_with_the_batch():
    def peak(count):
        tracemalloc.start()
        batch = Batch(CLASSIC, count, seed=1)
        while not batch.is_over:
            batch.step(batch.random_actions())
        try:
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    Batch(CLASSIC, 1, seed=1).step(Batch(CLASSIC, 1, seed=1).random_actions())
    assert peak(20_000) < 10.5 * peak(2000) < 20_000 * 600


@given(seeded_rngs)
def test_hidden_cards_leave_no_mark_on_an_observation(rng):
    deal = random_deal(random_rules(rng), rng, cards=rng.randrange(20))
    twin = with_hidden_cards_moved(deal, 0, rng)
    assume(twin)
    assert np.array_equal(observe(deal.view(0)), observe(twin.view(0)))


def test_an_observation_reads_as_its_layout_says():
    deal = Deal(Rules(), ["2C 4C 6C 8C TC QC AC 2D 4D 6D 8D TD QD", [*Rules().deck[15:]]])
    for card in ("2C", "4H", "2S"):
        deal.play(card)
    seen = observe(deal.view(0))
    ones = {name: np.flatnonzero(seen[part]).tolist() for name, part in layout(Rules()).items()}
    north = {card: 52 + Card(card).code for card in ("2C", "4H", "2S")}
    assert ones == {
        "hand": [card.code for card in deal.hands[0]],
        "passed": [],
        "received": [],
        "trick": [north["2S"]],
        "played": [0, north["4H"], north["2S"]],
        "taken": [north["2C"], north["4H"]],
        "voids": [4],
        "led": [3],
        "pass_offset": [0],
        "passing": [],
        "hearts_broken": [0],
    }


def test_a_policy_passes_and_plays_as_a_bot():
    bot = PolicyBot(lambda observations, masks: masks.argmax(axis=1))
    deal = Deal.shuffled(CLASSIC, random.Random(1))
    for seat in deal.passers:
        deal.pass_cards(seat, bot.choose_pass(deal.view(seat)))
    assert deal.passes == tuple(hand[:3] for hand in deal.dealt)
    while not deal.is_over:
        card = bot.choose_card(deal.view(deal.turn))
        assert card == deal.legal_cards()[0]
        deal.play(card)
