"""The settings of a game, their presets, and what follows from them alone."""

import dataclasses
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any, Final, Literal, get_args

from twohearts._game.cards import (
    CARDS,
    HEARTS,
    JACK_OF_DIAMONDS,
    PENALTY_MASK,
    QUEEN_OF_SPADES,
    SUIT_MASKS,
    Card,
    cards_of,
    mask_of,
    read_cards,
)
from twohearts._game.errors import InvalidInput, wrong_type

Opening = Literal["lowest-club", "any-club", "left-of-dealer"]
BreaksHearts = Literal["void", "heart", "heart-or-queen", "not-needed"]
Moon = Literal["add", "subtract"]
Setting = bool | int | str

RANGES: Final[Mapping[str, range]] = {
    "players": range(2, 7),
    "pass_cards": range(5),
    "queen_points": range(1, 27),
    "jack_bonus": range(27),
    "no_tricks_bonus": range(27),
    "target": range(1, 1001),
}
CHOICES: Final[Mapping[str, tuple[str, ...]]] = {
    "opening": get_args(Opening),
    "breaks_hearts": get_args(BreaksHearts),
    "moon": get_args(Moon),
}

_CLASSIC: Final[Mapping[str, Setting]] = {
    "players": 4,
    "hearts_trump": False,
    "pass_cards": 3,
    "breaks_hearts": "heart",
    "first_trick_points": False,
}
PRESETS: Final[Mapping[str, Mapping[str, Setting]]] = {
    "two-player": {},
    "two-player-literal": {"only_spades_breaks": True, "queen_any_time": True},
    "two-player-no-trump": {
        "hearts_trump": False,
        "pass_cards": 1,
        "breaks_hearts": "heart",
        "queen_points": 7,
        "target": 50,
    },
    "classic": _CLASSIC,
    "omnibus": {**_CLASSIC, "jack_bonus": 10},
}

_LEFT_OUT = {3: "2D", 4: "", 5: "2D 2C", 6: "2D 2C 3C 2S"}
_DECK_MASKS = {2: mask_of(card for card in CARDS if card.rank % 2 == 0)} | {
    players: mask_of(CARDS) ^ mask_of(read_cards(names)) for players, names in _LEFT_OUT.items()
}
_HAND_SIZES = {2: 13, 3: 17, 4: 13, 5: 10, 6: 8}
_PASS_CYCLES = {2: (1,), 3: (1, 2), 4: (1, 3, 2), 5: (1, 4, 2, 3), 6: (1, 5, 2, 4, 3)}
_TYPED_FLAGS = dict.fromkeys(("yes", "true", "on", "1"), True) | dict.fromkeys(
    ("no", "false", "off", "0"), False
)
_LONGEST_NUMBER = 9


@dataclasses.dataclass(frozen=True, kw_only=True)
class Rules:
    """Every setting of a game. The defaults are the `two-player` preset."""

    players: int = 2
    hearts_trump: bool = True
    pass_cards: int = 0
    hold_hand: bool = True
    opening: Opening = "lowest-club"
    breaks_hearts: BreaksHearts = "void"
    only_spades_breaks: bool = False
    queen_any_time: bool = False
    heart_instead_of_queen: bool = False
    first_trick_points: bool = True
    queen_points: int = 13
    moon: Moon = "add"
    jack_bonus: int = 0
    no_tricks_bonus: int = 0
    target: int = 100

    def __post_init__(self) -> None:
        for name in SETTINGS:
            _check_setting(name, getattr(self, name))
        if self.players == 2 and self.jack_bonus:
            raise InvalidInput(
                "jack_bonus needs three or more players: the 28-card deck has no jack"
            )
        if self.players == 2 and self.no_tricks_bonus:
            raise InvalidInput(
                "no_tricks_bonus needs three or more players: "
                "with two, taking no trick means being shot at"
            )

    @classmethod
    def preset(cls, name: str = "two-player", /, **settings: Any) -> "Rules":
        """A preset with any settings changed. A bad name or value raises `ValueError`."""
        if not isinstance(name, str) or name not in PRESETS:
            raise InvalidInput(f"unknown rules {name!r}; choose from {', '.join(PRESETS)}")
        for setting in settings:
            _check_name(setting)
        values: dict[str, Any] = {**PRESETS[name], **settings}
        return cls(**values)

    @property
    def deck(self) -> tuple[Card, ...]:
        return cards_of(deck_mask(self))

    @property
    def hand_size(self) -> int:
        return _HAND_SIZES[self.players]

    @property
    def moon_points(self) -> int:
        """What a moon is worth, whatever is dead."""
        return points_in(self, deck_mask(self))

    def pass_offset(self, number: int) -> int:
        """How many seats to the left cards go in the hand of this number; 0 for no pass."""
        if not self.pass_cards:
            return 0
        cycle = _PASS_CYCLES[self.players] + ((0,) if self.hold_hand else ())
        try:
            return cycle[number % len(cycle)]
        except TypeError:
            raise wrong_type("number", "a whole number", number) from None

    def winner(self, totals: Sequence[int], resigned: Collection[int] = ()) -> int | None:
        """The seat that has won with these totals, or None while the game goes on.

        A seat that has resigned can end the game by reaching the target, but cannot be lowest.
        """
        try:
            count, reached = len(totals), bool(max(totals, default=0) >= self.target)
        except (TypeError, ValueError):
            raise wrong_type("totals", "a list of numbers", totals) from None
        if count != self.players:
            raise ValueError(f"expected {self.players} totals, got {count}")
        playing = {seat: total for seat, total in enumerate(totals) if seat not in resigned}
        lowest = min(playing.values(), default=None)
        leaders = [seat for seat, total in playing.items() if total == lowest]
        return leaders[0] if reached and len(leaders) == 1 else None


SETTINGS: Final = tuple(field.name for field in dataclasses.fields(Rules))


def deck_mask(rules: Rules) -> int:
    return _DECK_MASKS[rules.players]


def scoring_mask(rules: Rules) -> int:
    """The deck's cards that change the score of whoever takes them."""
    return deck_mask(rules) & (PENALTY_MASK | (JACK_OF_DIAMONDS.bit if rules.jack_bonus else 0))


def points_in(rules: Rules, cards: int) -> int:
    """The penalty points in a mask of cards."""
    queen = rules.queen_points if cards & QUEEN_OF_SPADES.bit else 0
    return (cards & SUIT_MASKS[HEARTS]).bit_count() + queen


def nearest_preset(rules: Rules) -> tuple[str, dict[str, Setting]]:
    """The preset that these rules differ least from, and the differences."""
    options = []
    for name in PRESETS:
        preset = Rules.preset(name)
        if (preset.players == 2) == (rules.players == 2):
            changed = [key for key in SETTINGS if getattr(rules, key) != getattr(preset, key)]
            options.append((name, {key: getattr(rules, key) for key in changed}))
    return min(options, key=lambda option: len(option[1]))


def read_settings(assignments: Iterable[str]) -> dict[str, Setting]:
    """Read typed `name=value` pairs, as on a command line or in a record."""
    settings: dict[str, Setting] = {}
    for assignment in assignments:
        name, equals, text = (part.strip().lower() for part in assignment.partition("="))
        if not equals:
            raise InvalidInput(f"a setting is written name=value, not {assignment.strip()!r}")
        name = name.replace("-", "_").replace(" ", "_")
        _check_name(name)
        if name in RANGES:
            is_number = text.removeprefix("-").isdecimal() and len(text) <= _LONGEST_NUMBER
            settings[name] = int(text) if is_number else text
        elif name in CHOICES:
            settings[name] = text.replace("_", "-").replace(" ", "-")
        else:
            settings[name] = _TYPED_FLAGS.get(text, text)
        _check_setting(name, settings[name])
    return settings


def _check_name(name: str) -> None:
    if name not in SETTINGS:
        raise InvalidInput(f"unknown setting {name!r}; the settings are {', '.join(SETTINGS)}")


def _check_setting(name: str, value: object) -> None:
    if name in RANGES:
        allowed = RANGES[name]
        valid = type(value) is int and value in allowed
        expected = f"a whole number from {allowed[0]} to {allowed[-1]}"
    elif name in CHOICES:
        valid = isinstance(value, str) and value in CHOICES[name]
        expected = f"one of {', '.join(CHOICES[name])}"
    else:
        valid, expected = isinstance(value, bool), "yes or no"
    if not valid:
        raise InvalidInput(f"{name} must be {expected}, not {value!r}")
