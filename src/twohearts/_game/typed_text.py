"""A user's text: made plain for reading, and made safe for a message or a spreadsheet."""

import unicodedata

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
_PLAIN_MARKS = str.maketrans("‐‑‒–—−“”„«»‘’", '------"""""\'\'', _INVISIBLE)
_LONGEST_SHOWN = 40
_FORMULA_STARTS = ("=", "+", "-", "@")


def plain(text: str) -> str:
    """The text without what keyboards and word processors dress it in."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)


def shown(text: str) -> str:
    """A piece of the user's text for a message: short, quoted, and free of control codes."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…")


def as_cell(text: str) -> str:
    """The text for a CSV cell, behind an apostrophe if a spreadsheet would run it as a formula."""
    is_formula = plain(text).lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula else text
