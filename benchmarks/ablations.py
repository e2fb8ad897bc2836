"""The expert with one ability taken away, for the arena, as `benchmarks.ablations:NAME`."""

import dataclasses

from twohearts import Card, View, make_bot


class Forgetful:
    """Is never shown a finished hand, so learns nothing of its opponent from one to the next."""

    def __init__(self, seed: int) -> None:
        self._expert = make_bot("expert", seed)

    def choose_card(self, view: View) -> Card:
        return self._expert.choose_card(view)

    def choose_pass(self, view: View) -> list[Card]:
        return self._expert.choose_pass(view)


class ScoreBlind(Forgetful):
    """Learns, but plays every hand for its margin, as if the game had just begun."""

    def choose_card(self, view: View) -> Card:
        return super().choose_card(dataclasses.replace(view, totals=(0,) * len(view.totals)))

    def observe(self, view: View) -> None:
        self._expert.observe(view)
