"""Players' names, which are shown in pages, terminals and records."""

import unicodedata
from collections.abc import Collection, Sequence
from typing import Final

LONGEST_NAME: Final = 24

_SEAT_NAMES = {
    2: ("South", "North"),
    3: ("South", "West", "East"),
    4: ("South", "West", "North", "East"),
    5: ("South", "West", "Northwest", "Northeast", "East"),
    6: ("South", "Southwest", "Northwest", "North", "Northeast", "Southeast"),
}
# These reorder the text around them, so a name could disguise the rest of its line.
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def seat_names(players: int) -> tuple[str, ...]:
    """The names of players who gave none."""
    return _SEAT_NAMES[players]


def clean_name(typed: str) -> str:
    """A name as it is kept: composed, trimmed, single-spaced. `ValueError` if it cannot be one."""
    name = " ".join(unicodedata.normalize("NFC", typed.replace("\ufeff", "")).split())
    if not name:
        raise ValueError("A name cannot be empty")
    if len(name) > LONGEST_NAME:
        raise ValueError(f"A name can have at most {LONGEST_NAME} characters")
    if any(unicodedata.category(c) in ("Cc", "Cs") or c in _DIRECTION_CONTROLS for c in name):
        raise ValueError("A name cannot contain control characters")
    return name


def same_name(one: str, other: str) -> bool:
    """Whether a record, which ignores letter case, would take two clean names for one player."""
    return one.casefold() == other.casefold()


def free_name(players: int, seat: int, taken: Collection[str]) -> str:
    """A seat's usual name, or another of the table's if somebody has chosen that one."""
    usual = seat_names(players)
    unused = (name for name in (usual[seat], *usual) if not any(same_name(name, t) for t in taken))
    return next(unused)


def distinct_name(typed: str, taken: Collection[str]) -> str:
    name = clean_name(typed)
    if any(same_name(name, other) for other in taken):
        raise ValueError(f"Somebody at this table is already called {name}")
    return name


def table_names(typed: Sequence[str]) -> tuple[str, ...]:
    """A distinct name for each seat, from what was typed for it; blanks get a seat's name."""
    names: dict[int, str] = {}
    for seat, name in enumerate(typed):
        if name.strip():
            names[seat] = distinct_name(name, names.values())
    for seat in range(len(typed)):
        if seat not in names:
            names[seat] = free_name(len(typed), seat, names.values())
    return tuple(names[seat] for seat in range(len(typed)))
