"""At a real table, a computer plays the same whichever cards are dead."""

import random

import pytest

from tests.support import with_hidden_cards_moved
from tests.table.sitting import Sitting
from twohearts import Rules, make_bot
from twohearts._bots.levels import LEVELS
from twohearts._table import Change, Table
from twohearts._table.commands import Pass, Play
from twohearts._table.computer import Computer
from twohearts._table.events import Dealt

EARLIER_HANDS = 3
"""Of random play, so that `expert` is leaning on what it has seen."""


def play_at_table(sitting, computer, cards, script=None):
    """Seat 0 is the computer's. The other does what it did in `script`, or moves at random."""
    while len((table := sitting.table).deal.plays) < cards:
        if table.seats_to_move[0] == 0:
            sitting.submit(computer.choose(table))
        elif script is None:
            sitting.step()
        elif table.deal.passers:
            sitting.submit(Pass(1, script.passes[1]))
        else:
            sitting.submit(Play(1, script.plays[len(table.deal.plays)].card))
    return table.deal


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("earlier_hands", [0, EARLIER_HANDS])
@pytest.mark.parametrize("seed", [0, 2, 3])
def test_a_table_gets_the_same_moves_whatever_the_hidden_cards(level, earlier_hands, seed):
    rules, cards = Rules(pass_cards=seed % 2, hold_hand=False), 10 + seed
    sitting = Sitting(level, "a", rules=rules, seed=seed)
    sitting.play_until(lambda table: table.deal.number == earlier_hands)
    setup, (*before, dealing) = sitting.table.setup, sitting.log
    used = Computer(sitting.table, 0, make_bot)
    deal = play_at_table(sitting, used, cards)
    twin = with_hidden_cards_moved(deal, 0, random.Random(seed))
    assert twin is not None, "with this seed, the play gives the dead cards away"
    assert twin.dead != deal.dead

    log = (*before, dealing._replace(fact=Dealt(twin.dealt)))
    for computer in (used, Computer(sitting.table, 0, make_bot)):
        sitting.changes = [Change(log, Table.replay(setup, log))]
        again = play_at_table(sitting, computer, cards, twin)
        assert (again.dead, again.passes, again.plays) == (twin.dead, deal.passes, deal.plays)
