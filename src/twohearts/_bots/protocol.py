"""What a bot is, and how one is handed a turn."""

import hashlib
import random
from collections.abc import Sequence
from typing import Protocol

from twohearts._game.view import View


class Bot(Protocol):
    """A player. It may also have `observe(view)`, which is shown each finished hand."""

    def choose_card(self, view: View) -> str: ...

    def choose_pass(self, view: View) -> Sequence[str]: ...


def show_finished_hand(bot: Bot, view: View) -> None:
    if observe := getattr(bot, "observe", None):
        observe(view)


def chance_for(seed: int, view: View) -> random.Random:
    """Randomness that follows from a seed and a view, so that a resumed game plays on the same."""
    played = "".join(play.card for play in view.plays)
    moment = f"{seed} {view.seat} {view.number} {''.join(view.hand)} {played}"
    return random.Random(hashlib.sha256(moment.encode()).digest())
