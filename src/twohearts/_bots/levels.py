"""The four levels, each of which plays every game."""

import importlib
import operator
import secrets
from collections.abc import Mapping
from typing import Final

from twohearts._bots.protocol import Bot, show_finished_hand
from twohearts._game.cards import Card, read_cards
from twohearts._game.view import View

LEVELS: Final[Mapping[str, str]] = {
    "easy": "Plays loosely. A child can beat it.",
    "medium": "Sound habits, but it does not look ahead.",
    "hard": "Works through the deals that fit what it has seen.",
    "expert": "Reads your play, hides its own, and plays to win the game.",
}
DEFAULT_LEVEL: Final = "medium"


class LevelBot:
    """Hands each view to this level's player for that kind of game, made on first use."""

    def __init__(self, level: str, seed: int) -> None:
        self._level, self._seed = level, seed
        self._players: dict[str, Bot] = {}

    def choose_card(self, view: View) -> Card:
        if not view.legal_cards:
            raise ValueError(f"it is not seat {view.seat}'s turn to play")
        if len(view.legal_cards) == 1:
            return view.legal_cards[0]
        return Card(self._player(view).choose_card(view))

    def choose_pass(self, view: View) -> list[Card]:
        if view.seat not in view.passers:
            raise ValueError(f"seat {view.seat} has no pass to make")
        return list(read_cards(self._player(view).choose_pass(view)))

    def observe(self, view: View) -> None:
        if view.is_over:
            show_finished_hand(self._player(view), view)

    def _player(self, view: View) -> Bot:
        family = family_of(view.rules.players)
        if family not in self._players:
            self._players[family] = importlib.import_module(family).make(self._level, self._seed)
        return self._players[family]


def family_of(players: int) -> str:
    """The module with `make`, `analyse` and `warm_up` for games of this many players."""
    return f"twohearts._bots.{'two_player' if players == 2 else 'classic'}"


def warm_up_for(players: int) -> None:
    importlib.import_module(family_of(players)).warm_up()


def make_bot(level: str = DEFAULT_LEVEL, seed: int | None = None) -> LevelBot:
    """A computer player: `easy`, `medium`, `hard` or `expert`. No seed means a fresh one."""
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r}; choose from {', '.join(LEVELS)}")
    return LevelBot(level, secrets.randbits(63) if seed is None else operator.index(seed))
