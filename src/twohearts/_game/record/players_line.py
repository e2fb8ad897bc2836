"""The `players:` line, typed or in cells. No name is known yet, so it can be read in many ways."""

import contextlib
import itertools
import re

from twohearts._game.errors import InvalidInput
from twohearts._game.record import sheet
from twohearts._game.record.players import listed_cells, read_loose_names, read_names
from twohearts._game.record.text import LONGEST_VALUE, Line, heading_value

# Where a sheet shows. In the players' line, a separator after a space may be part of a name.
_SEPARATOR = f"[{sheet.SEPARATORS}]"
_QUOTED_CELL = re.compile(
    rf' *+(?P<before>{_SEPARATOR})?{_SEPARATOR}*+ *+"(?:[^"]|"")*+" *+(?P<after>{_SEPARATOR})?'
)
_BESIDE_PLAYERS = re.compile(rf"(?: *+|\W*+\w++:?)({_SEPARATOR})")
_BESIDE_RULES = re.compile(rf"\W*+\w++[ :]*+({_SEPARATOR})")
_AT_THE_END = re.compile(f"({_SEPARATOR}) *+$")
_TYPED_TAB = re.compile(r', ?\t|\t ?[:,=]|, "')


def players_of(line: Line, rules_line: Line, counts: list[int]) -> tuple[str, ...]:
    """The first reading that names a number of players that is allowed, or else the likeliest."""
    readings = _readings(line, rules_line)
    for count, read, text in itertools.product(counts, (read_names, read_loose_names), readings):
        with contextlib.suppress(InvalidInput):
            if len(names := read(text[:LONGEST_VALUE])) == count:
                return names
    return read_names(readings[0][:LONGEST_VALUE])


def without_last_and(names: tuple[str, ...], below: list[Line]) -> tuple[str, ...]:
    """Read `A, B, and C` as three, unless the lines below show that "and C" is a name."""
    word, _, name = names[-1].casefold().partition(" ")
    if word not in ("and", "&") or name in ("", *map(str.casefold, names)) or not below:
        return names
    if any(names[-1].casefold() in line.text.casefold() for line in below):
        return names
    return (*names[:-1], names[-1].partition(" ")[2])


def _readings(line: Line, rules_line: Line) -> list[str]:
    """What the players' line may list, the likeliest first."""
    separator = _separator(line.row, rules_line.row)
    readings = _listings(sheet.cells(line.row, separator)) if separator else []
    readings.append(heading_value(line.text))
    return readings + [text for cells in sheet.splits(line.row) for text in _listings(cells)]


def _listings(cells: list[str]) -> list[str]:
    """The cells as a name each, and as one list that the spreadsheet cut at its commas."""
    a_name_each, one_list = (
        heading_value(t).lstrip(", ") for t in (listed_cells(cells), ", ".join(cells))
    )
    all_in_one_cell = len(cells) == 2 and not heading_value(cells[0])
    return [one_list] if all_in_one_cell else [a_name_each, one_list]


def _separator(players: str, rules: str) -> str | None:
    """What parts the cells of these rows, if the players' row would be misread as a typed line."""
    if quoted := _QUOTED_CELL.match(players):
        return quoted["before"] or quoted["after"] or ","
    found = (
        _BESIDE_PLAYERS.match(players)
        or _BESIDE_RULES.match(rules)
        or _AT_THE_END.search(rules[-LONGEST_VALUE:])
    )
    if not found or (found[1] == "\t" and _TYPED_TAB.search(players)):
        return None
    if found[1] == "," and not heading_value(" ".join(players.split())).startswith(","):
        return None
    return found[1]
