"""A line as a row that a spreadsheet saved.

The `csv` module wants one separator for a whole file and takes any quote for a cell's. A record may
be typed in part, and its names have quotes of their own, so each line is split by itself.
"""

import functools
import re
from collections.abc import Iterator
from typing import Final

SEPARATORS: Final = ",;\t|"

_LONGEST_ROW = 2000
_QUOTED = '"(?:[^"]|"")*+"'
_ONE_CELL = re.compile(f"{_QUOTED}|“[^“”]*+”")
_SPACED_CELLS = re.compile(f"{_QUOTED}(?: ++{_QUOTED})++")


def unwrapped(row: str) -> str:
    """The line in a row of one quoted cell. Spaces between quoted cells become tabs."""
    while len(row) <= _LONGEST_ROW and _ONE_CELL.fullmatch(row.strip()):
        row = row.strip()[1:-1].replace('""', '"')
    return "\t".join(re.findall(_QUOTED, row)) if _SPACED_CELLS.fullmatch(row.strip()) else row


def cells(row: str, separators: str = SEPARATORS) -> list[str]:
    """The cells that say something, unquoted and single-spaced."""
    row = row.strip(f"{separators} ")
    found = _cell(separators).findall(row) if len(row) <= _LONGEST_ROW else [("", row)]
    words = (quoted.replace('""', '"').split() or bare.split() for quoted, bare in found)
    return [" ".join(cell) for cell in words if cell]


def splits(row: str) -> Iterator[list[str]]:
    """The row's cells by each separator that it may have. A comma is the least telling."""
    present = [separator for separator in "\t;|," if separator in row]
    return (cells(row, separator) for separator in present or ",")


def columns(row: str, separator: str) -> list[str]:
    """Each cell as it is written, with the separator after it."""
    return [cell[0] for cell in _cell(separator).finditer(row[:_LONGEST_ROW]) if cell[0]]


@functools.cache
def _cell(separators: str) -> re.Pattern[str]:
    end = f"(?:[{separators}]|$)"
    return re.compile(f' *+"((?:[^"]|"")*+)" *+{end}|([^{separators}]*+){end}')
