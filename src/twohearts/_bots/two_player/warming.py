"""Getting every two-player kernel ready. As a program, it compiles them for a first run."""

import contextlib
import os
import random
import threading

import filelock

from twohearts import _solver
from twohearts._bots.two_player.engine import opinion
from twohearts._bots.two_player.engine.belief import read_and_describe
from twohearts._bots.two_player.exploit.belief import HabitReader
from twohearts._bots.two_player.exploit.lookahead import belief_utility
from twohearts._bots.two_player.exploit.planning import best_cards
from twohearts._bots.two_player.first_run import FIRST_RUN
from twohearts._bots.two_player.hard import Hard
from twohearts._game.deal import Deal
from twohearts._game.rules import Rules
from twohearts._game.view import View
from twohearts._solver.table_files import cache_folder


def warm_up() -> None:
    threading.Thread(target=_solver.fetch_table, args=[Rules()], daemon=True).start()
    opinion.analyse(_late_deal()[1])  # If that is interpreted, it compiles the search here.
    FIRST_RUN.wait_for(read_and_describe, belief_utility)
    _use_every_kernel()
    _solver.fetch_table(Rules())


def _late_deal() -> tuple[Deal, View]:
    """So that it is quick to search with no endgame table."""
    deal = Deal.shuffled(Rules(), random.Random(0))
    while len(deal.plays) < 14:
        deal.play(deal.legal_cards()[0])
    return deal, deal.view(deal.turn or 0)


def _use_every_kernel() -> None:
    """What a card and a hint need comes first."""
    deal, view = _late_deal()
    opinion.analyse(view)
    Hard(0).choose_card(view)
    opinion.deal_odds(view)
    _solver.solve(deal)
    Hard(0).choose_pass(Deal.shuffled(Rules(pass_cards=1), random.Random(0)).view(0))
    best_cards(HabitReader(), view, view.legal_cards)


if __name__ == "__main__":
    with contextlib.suppress(OSError):  # An arena's workers each start one, and one is enough.
        (turn := filelock.FileLock(cache_folder() / "kernels.lock")).acquire()
    _use_every_kernel()
    os._exit(0)  # A usual exit would wait for Numba's objects to be collected.
