"""Answering an offer of a rematch, or never answering it."""

import pytest

from tests.club.test_clock import DAY, clocked
from tests.table.sitting import Sitting
from twohearts._table import Refused
from twohearts._table.commands import Leave, NotePresence, OfferRematch, TurnDownRematch
from twohearts._table.rematch import play_again


def finished(*whos, **clock):
    sitting = clocked(*whos, target=1, **clock) if clock else Sitting(*whos, target=1)
    sitting.finish_game()
    return sitting


def offer(sitting, seat, **options):
    return sitting.submit(OfferRematch((seat,), sitting.table.rules, **options))


def whos(change):
    return [seat.player or seat.level for seat in change.rematch.table.seats]


def test_an_offer_under_a_short_clock_lapses_when_its_maker_leaves():
    sitting = finished("a", "b", clock=30)
    offer(sitting, 0, present=[0, 1])
    assert sitting.submit(NotePresence([1], allows_return=True)).table.offer.seats == {0}
    accepted = offer(sitting, 1, present=[1])
    assert (accepted.rematch, accepted.table.offer.seats) == (None, {1})
    assert sitting.submit(NotePresence([])).table.offer is None


@pytest.mark.parametrize("clock", [{}, {"clock": DAY}])
def test_any_other_offer_waits_for_its_answer(clock):
    sitting = finished("a", "b", **clock)
    offer(sitting, 0, present=[0])
    sitting.submit(NotePresence([]))
    assert whos(offer(sitting, 1, present=[1])) == ["a", "b"]


@pytest.mark.parametrize(
    ("command", "declined"),
    [(TurnDownRematch((0,)), set()), (TurnDownRematch((1,)), {1}), (Leave((1,)), {1})],
)
def test_an_offer_can_be_withdrawn_or_declined_and_made_again(command, declined):
    sitting = finished("a", "b")
    offer(sitting, 0)
    table = sitting.submit(command).table
    assert (table.offer, table.declined) == (None, declined)
    assert offer(sitting, 0).rematch is None
    assert whos(offer(sitting, 1)) == ["a", "b"]


def test_a_table_of_four_goes_on_without_whoever_declined_or_walked_away():
    sitting = finished("a", "b", "c", "d")
    offer(sitting, 0)
    with pytest.raises(Refused, match="two or more"):
        offer(sitting, 0, present=[0], without_the_absent=True)
    offer(sitting, 1)
    sitting.submit(TurnDownRematch((2,)))
    with pytest.raises(Refused, match="once the others have left"):
        offer(sitting, 0, present=[0, 1, 2, 3], without_the_absent=True)
    started = offer(sitting, 0, present=[0, 1, 2], without_the_absent=True)
    assert whos(started) == ["a", "b", "hard", "hard"]


def test_another_game_has_the_names_that_the_players_have_now():
    sitting, names = finished("a", "b"), {"a": "Southwest", "b": "southwest"}
    again = play_again(sitting.table, {0: "a", 1: "b"}, names, sitting.now)
    assert again.rematch.table.names == ("Southwest", "southwest 2")
    offer(sitting, 0)
    assert offer(sitting, 1, names={"b": "Northwest"}).rematch.table.names == ("South", "Northwest")
