"""Deals and choices are uniform. The seeds are fixed, and each bound is five deviations wide."""

import random

import numba
import numpy as np
import pytest

from twohearts import Rules
from twohearts.batch import Batch, playouts
from twohearts.batch._machine import nth_bit, portable_nth_bit


def assert_as_expected(counts, trials, chance):
    assert np.abs(counts - trials * chance).max() < 5 * np.sqrt(trials * chance * (1 - chance))


@pytest.mark.parametrize("players", range(2, 7))
def test_every_card_reaches_every_seat_equally_often(players):
    rules = Rules.preset("classic", players=players)
    hands = Batch(rules, 40_000, seed=players).hands()[:, :, [card.code for card in rules.deck]]
    assert_as_expected(hands.sum(axis=0), len(hands), rules.hand_size / len(rules.deck))


def test_every_two_cards_share_a_hand_equally_often():
    hands = Batch(Rules.preset("classic"), 20_000, seed=1).hands()[:, 0].astype(np.float32)
    together = (hands.T @ hands)[np.triu_indices(52, 1)]
    assert_as_expected(together, len(hands), 13 * 12 / (52 * 51))


def test_neighbouring_rows_are_dealt_independently():
    hands = Batch(Rules.preset("classic"), 40_001, seed=2).hands()[:, 0]
    assert_as_expected((hands[1:] & hands[:-1]).sum(axis=0), 40_000, 1 / 16)


def test_every_legal_card_is_chosen_equally_often():
    batch, picks = Batch(Rules.preset("classic"), 2000, seed=3), np.zeros((14, 13))
    while not batch.is_over:
        masks, actions = batch.masks(), batch.random_actions()
        ranks = (masks & (np.arange(52) < actions[:, None])).sum(axis=1)
        np.add.at(picks, (masks.sum(axis=1), ranks), 1)
        batch.step(actions)
    for choices in range(2, 14):
        assert_as_expected(picks[choices, :choices], picks[choices].sum(), 1 / choices)


def test_a_seed_fixes_each_hand_whatever_the_count():
    rules = Rules()
    assert np.array_equal(playouts(rules, 50, 5), playouts(rules, 500, 5)[:50])
    for other in (6, -5, 5 + 2**64, None):
        assert not np.array_equal(playouts(rules, 50, 5), playouts(rules, 50, other))


@pytest.mark.parametrize("select", [nth_bit, numba.njit(portable_nth_bit)], ids=["here", "arm"])
def test_the_nth_bit_is_found_on_any_processor(select):
    compiled, rng = numba.njit(lambda mask, n: select(mask, n)), random.Random(0)  # noqa: PLW0108
    for size in range(1, 53):
        bits = sorted(1 << code for code in rng.sample(range(52), size))
        assert [compiled(sum(bits), n) for n in range(size)] == bits
