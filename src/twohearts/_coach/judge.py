"""The choice between the exact analysis and the sampled one."""

import importlib
from typing import Protocol, cast

from twohearts._coach.phrases import Voice
from twohearts._coach.results import Hint, PassVerdict, PlayVerdict
from twohearts._game.cards import Card
from twohearts._game.rules import Rules
from twohearts._game.view import View


class Judge(Protocol):
    """It is given views only, so no verdict can depend on a card that the player had not seen."""

    def judge_play(self, view: View, card: Card, voice: Voice) -> PlayVerdict: ...

    def judge_pass(self, view: View, cards: tuple[Card, ...], voice: Voice) -> PassVerdict: ...

    def hint_play(self, view: View) -> Hint: ...

    def hint_pass(self, view: View) -> Hint: ...


def judge_for(rules: Rules) -> Judge:
    """Imported late, since either one loads Numba."""
    name = "exact" if rules.players == 2 else "sampled"
    return cast(Judge, importlib.import_module(f"twohearts._coach.{name}"))
