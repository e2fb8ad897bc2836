"""The `rules:` and `players:` lines, in either order."""

import contextlib
import dataclasses
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from twohearts._game.errors import InvalidInput
from twohearts._game.record import sheet
from twohearts._game.record.model import RecordError, blaming
from twohearts._game.record.players import listed_cells, read_loose_names, read_names
from twohearts._game.record.rule_words import TypedRules, typed_rules
from twohearts._game.record.text import LONGEST_VALUE, Line, uncommented
from twohearts._game.rules import RANGES, Rules

_HEADING = re.compile(
    r"\W*+(?:(?P<rules>rules?)|players?)\b ?[:：=]? ?(?P<value>.*)", re.IGNORECASE
)
_LINES_LOOKED_AHEAD = 100
# Where a sheet shows. In the players' line, a separator after a space may be part of a name.
_SEPARATOR = f"[{sheet.SEPARATORS}]"
_QUOTED_CELL = re.compile(
    rf' *+(?P<before>{_SEPARATOR})*+ *+"(?:[^"]|"")*+" *+(?P<after>{_SEPARATOR})?'
)
_BESIDE_PLAYERS = re.compile(rf"(?: *+|\W*+\w++:?)({_SEPARATOR})")
_BESIDE_RULES = re.compile(rf"\W*+\w++[ :]*+({_SEPARATOR})")
_AT_THE_END = re.compile(f"({_SEPARATOR}) *+$")
_TYPED_TAB = re.compile(r', ?\t|\t ?[:,=]|, "')


class Heading(NamedTuple):
    rules: Rules
    names: tuple[str, ...]
    rules_line: int


def read_heading(first_line: int, lines: Iterator[Line]) -> tuple[Heading, Iterator[Line]]:
    """The heading, and the lines below it."""
    rules_line, names_line, last = None, None, first_line
    for line in _heading_lines(lines):
        last = line.number
        heading = _HEADING.fullmatch(line.text)
        if heading is None:
            break
        rules_line, names_line = (line, names_line) if heading["rules"] else (rules_line, line)
    if rules_line is None:
        raise RecordError(last, "Expected the rules here, such as 'rules: two-player'")
    with blaming(rules_line.number):
        typed = _rules(rules_line)
    if names_line is None:
        raise RecordError(last, "Expected the players here, such as 'players: South, North'")
    rules = typed.rules
    counts = [rules.players, *(RANGES["players"][1:] if typed.any_table else ())]
    with blaming(names_line.number):
        names = _names(_readings(names_line, rules_line), counts)
    if len(names) not in counts:
        raise RecordError(
            names_line.number,
            f"The rules on line {rules_line.number} are for {rules.players} players, but this line "
            f"names {len(names)}. Put commas between names; for another number, write "
            "'rules: classic, players=3'",
            [rules_line.number],
        )
    below = list(itertools.islice(lines, _LINES_LOOKED_AHEAD))
    rules = dataclasses.replace(rules, players=len(names))
    names = _without_last_and(names, below)
    return Heading(rules, names, rules_line.number), itertools.chain(below, lines)


def _heading_lines(lines: Iterator[Line]) -> list[Line]:
    """The next two lines, past any title. A title has no colon or `=`, so it sets nothing."""
    titles = []
    for line in itertools.islice(lines, _LINES_LOOKED_AHEAD):
        if _HEADING.fullmatch(line.text):
            return [line, *itertools.islice(lines, 1)]
        titles.append(line)
        if re.search("[:=]", line.row):
            break
    return titles[:1]


def _rules(line: Line) -> TypedRules:
    with contextlib.suppress(InvalidInput):
        return typed_rules(uncommented(_value(line.text)))
    return typed_rules(uncommented(_value(", ".join(sheet.cells(line.row)))))


def _names(readings: list[str], counts: list[int]) -> tuple[str, ...]:
    """The first reading that names a number of players that is allowed, or else the likeliest."""
    for count, read, text in itertools.product(counts, (read_names, read_loose_names), readings):
        with contextlib.suppress(InvalidInput):
            if len(names := read(text[:LONGEST_VALUE])) == count:
                return names
    return read_names(readings[0][:LONGEST_VALUE])


def _without_last_and(names: tuple[str, ...], below: list[Line]) -> tuple[str, ...]:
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
    readings.append(_value(line.text))
    return readings + [text for cells in sheet.splits(line.row) for text in _listings(cells)]


def _listings(cells: list[str]) -> list[str]:
    """The cells as a name each, and as one list that the spreadsheet cut at its commas."""
    a_name_each, one_list = (
        _value(t).lstrip(", ") for t in (listed_cells(cells), ", ".join(cells))
    )
    all_in_one_cell = len(cells) == 2 and not _value(cells[0])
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
    if found[1] == "," and not _value(" ".join(players.split())).startswith(","):
        return None
    return found[1]


def _value(text: str) -> str:
    heading = _HEADING.fullmatch(text)
    return heading["value"] if heading else ""
