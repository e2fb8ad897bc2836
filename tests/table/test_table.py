"""A table checks a move, saves it, and only then shows it."""

import random

import pytest

from tests.support import random_rules
from twohearts import IllegalMove, Rules
from twohearts._game.cards import PENALTY_MASK, mask_of
from twohearts._game.names import seat_names
from twohearts._table import Finish, Pass, Play, Seat, StaleMove, StoreError, Table, Undo

AGAINST_EASY = [Seat("South", player="me"), Seat("North", level="easy")]


def any_move(table, rng):
    seat = table.seats_to_move[0]
    view = table.view(seat)
    if view.passers:
        return Pass(seat, tuple(rng.sample(view.hand, table.rules.pass_cards)))
    return Play(seat, rng.choice(view.legal_cards))


@pytest.mark.parametrize("seed", range(8))
def test_the_store_always_holds_what_the_table_shows(store, seed):
    rng = random.Random(seed)
    rules = random_rules(rng, target=1000)
    seats = [Seat(name, level="easy") for name in seat_names(rules.players)]
    table = Table.create(store, rules, [AGAINST_EASY[0], *seats[1:]], seed=seed)
    for _ in range(90):
        if table.deal.is_over:
            table.next_hand()
        elif table.can_undo(0) and rng.random() < 0.03:
            table.submit(Undo(0))
        else:
            table.submit(any_move(table, rng))
        loaded = Table.load(store, table.id)
        assert (loaded.version, loaded.helped) == (table.version, table.helped)
        assert (loaded.deal.hands, loaded.view(0)) == (table.deal.hands, table.view(0))


def test_a_move_that_cannot_be_saved_is_not_made(store):
    table = Table.create(store, Rules(), AGAINST_EASY)
    before = table.view(0)
    store.database.query("PRAGMA query_only = ON")
    with pytest.raises(StoreError, match=r"twohearts\.db"):
        table.submit(any_move(table, random.Random(0)))
    assert table.view(0) == before


def test_two_processes_cannot_both_answer_one_state(store):
    table = Table.create(store, Rules(), AGAINST_EASY)
    other = Table.load(store, table.id)
    move = any_move(table, random.Random(0))
    table.submit(move)
    with pytest.raises(StaleMove):
        other.submit(move)
    assert other.view(0) == table.view(0)


def test_finishing_is_offered_only_once_the_whole_decks_penalty_cards_are_played(store):
    rng, offers, dead_penalties = random.Random(0), 0, 0
    for seed in range(60):
        table = Table.create(store, Rules(), AGAINST_EASY, seed=seed)
        while not (table.deal.is_over or table.can_finish(table.view(0))):
            with pytest.raises(IllegalMove, match="still something"):
                table.submit(Finish(0))
            table.submit(any_move(table, rng))
        if mask_of(table.deal.dead) & PENALTY_MASK:
            dead_penalties += 1
            assert table.deal.is_over
        elif not table.deal.is_over:
            offers += 1
            assert sum(table.view(0).points) == 20
            table.submit(Finish(0))
            assert table.deal.is_over
    assert offers and dead_penalties


@pytest.mark.parametrize("level", ["medium", "expert"])
def test_a_resumed_computer_plays_as_it_would_have(store, level):
    def cards_played(*, resuming):
        rng = random.Random(0)
        table = Table.create(store, Rules(), [AGAINST_EASY[0], Seat("North", level=level)], seed=3)
        for _ in range(80):
            table = Table.load(store, table.id) if resuming else table
            if table.deal.is_over:
                table.next_hand()
            else:
                turn = table.computer_turn()
                table.submit(turn() if turn else any_move(table, rng))
        return [deal.plays for deal in table.game.deals]

    assert cards_played(resuming=True) == cards_played(resuming=False)
