"""A table with no store, and a clock that the test moves."""

import random

from twohearts import Rules
from twohearts._game.names import seat_names
from twohearts._table import Seat, decide, new_setup, open_table
from twohearts._table.commands import NextHand, Pass, Play
from twohearts._table.limits import TableLimits


def seats_for(*whos):
    """Each is a player's one-letter name, a level, or None for an open seat."""
    return [
        Seat(name, level=who) if who and len(who) > 1 else Seat(name, player=who)
        for name, who in zip(seat_names(len(whos)), whos, strict=True)
    ]


class Sitting:
    def __init__(
        self, *whos, rules=None, seed=0, tempo="sitting", limits=None, terms=None, **settings
    ):
        seats = seats_for(*whos)
        rules = rules or Rules(players=len(seats), **settings)
        self.now, self.rng, self.limits = 1000.0, random.Random(seed), limits or TableLimits()
        setup = new_setup(rules, seats, seed=seed, tempo=tempo, **terms or {})
        self.changes = [open_table(setup, seats, self.now)]

    @property
    def table(self):
        return self.changes[-1].table

    @property
    def log(self):
        return [event for change in self.changes for event in change.events]

    def submit(self, command):
        change = decide(self.table, command, self.now, self.limits)
        if change.events:
            self.changes.append(change)
        return change

    def step(self):
        """A random move for whoever is to make one, or the next deal."""
        table = self.table
        if table.deal.is_over:
            return self.submit(NextHand(table.people[0]))
        seat = table.seats_to_move[0]
        view, by_computer = table.view(seat), table.seats[seat].is_computer
        if view.passers:
            cards = tuple(self.rng.sample(view.hand, table.rules.pass_cards))
            return self.submit(Pass(seat, cards, by_computer=by_computer))
        return self.submit(Play(seat, self.rng.choice(view.legal_cards), by_computer=by_computer))

    def play_until(self, condition):
        while not condition(self.table):
            self.step()
        return self.table

    def finish_hand(self):
        return self.play_until(lambda table: table.deal.is_over)

    def finish_game(self):
        return self.play_until(lambda table: table.is_over)
