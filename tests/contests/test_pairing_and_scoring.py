import random
from collections import Counter

import pytest

from twohearts._features.contests.contest import Result
from twohearts._features.evenings import swiss
from twohearts._features.evenings.matchpoints import matchpoints, settled_hands


def evening(players, rounds, seed):
    """All its tables, under standings that change at random."""
    rng, ranking, tables = random.Random(seed), list(range(players)), []
    for left in reversed(range(rounds)):
        rng.shuffle(ranking)
        pairing = swiss.with_sides(swiss.pair(ranking, tables, left), tables)
        assert sorted(player for pair in pairing for player in pair) == list(range(players))
        tables += pairing
    return tables


@pytest.mark.parametrize(
    ("players", "rounds"), [(4, 3), (6, 5), (8, 7), (10, 9), (12, 11), (100, 12)]
)
def test_nobody_meets_twice_while_there_are_opponents_enough(players, rounds):
    for seed in range(5):
        tables = evening(players, rounds, seed)
        assert len(set(map(frozenset, tables))) == len(tables)


def test_neighbours_meet_unless_that_leaves_the_last_two_a_repeat():
    assert swiss.pair([5, 3, 1, 2, 4, 6], [], 0) == [(5, 3), (1, 2), (4, 6)]
    assert swiss.pair([1, 2, 3, 4, 5, 6], [(6, 5)], 0) == [(1, 2), (3, 5), (4, 6)]


def test_a_pairing_that_would_leave_two_triangles_is_passed_over():
    met = [(1, 4), (2, 5), (3, 6), (1, 5), (2, 6), (3, 4)]
    assert swiss.pair([1, 6, 2, 4, 3, 5], met, 0) == [(1, 6), (2, 4), (3, 5)]
    assert swiss.pair([1, 6, 2, 4, 3, 5], met, 1) != [(1, 6), (2, 4), (3, 5)]


def test_repeats_that_cannot_be_avoided_are_spread_evenly():
    assert set(Counter(map(frozenset, evening(4, 6, 0))).values()) == {2}


def test_the_first_seat_goes_to_whoever_has_had_it_less():
    assert swiss.with_sides([(1, 4), (2, 3)], [(1, 2), (3, 4)]) == [(4, 1), (2, 3)]


def test_matchpoints_are_the_share_beaten_with_the_same_cards():
    played = [Result((scores,), 1.0) for scores in ((0, 20), (5, 14), (5, 14), (20, 0), (14, 5))]
    unplayed = [Result((), 1.0, seats) for seats in ((0,), (1,), (0, 1), ())]
    assert matchpoints(played + unplayed, 0) == [
        *((100, 0), (62.5, 37.5), (62.5, 37.5), (0, 100), (25, 75)),
        *((0, 60), (60, 0), (0, 0), (50, 50)),
    ]
    assert matchpoints(played[:1], 0) == [(50, 50)]


def test_a_hand_is_settled_once_no_table_has_yet_to_play_it():
    ahead, behind, left = Result(((1, 2),) * 3), Result(((1, 2),)), Result((), 1.0, (0,))
    assert [settled_hands(r, 4) for r in ([ahead, behind], [ahead, left], [left])] == [1, 3, 4]
