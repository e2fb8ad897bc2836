"""A user's text: made plain for reading, and made safe for a message or a spreadsheet."""

import re
import unicodedata

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
_PLAIN_MARKS = str.maketrans("‐‑‒–—−“”„«»‘’", '------"""""\'\'', _INVISIBLE)
_LONGEST_SHOWN = 40
# A formula, a number or a date, and the words that spreadsheets and pandas take for other values.
_NOT_READ_AS_TEXT = (
    r"(?is)[=+@-].*|[$(.]?[0-9][0-9 .,:/%)-]*(e[-+]?[0-9]+)?"
    r"|true|false|none|null|nan?|<na>|#?n/a|#na|inf(inity)?"
)


def plain(text: str) -> str:
    """The text without what keyboards and word processors dress it in."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)


def shown(text: str) -> str:
    """A piece of the user's text for a message: short, quoted, and free of control codes."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…")


def as_cell(text: str) -> str:
    """The text for a CSV cell, behind an apostrophe if a spreadsheet would not take it for text."""
    misread = re.fullmatch(_NOT_READ_AS_TEXT, plain(text).strip()) or text.startswith(("\t", "\r"))
    return f"'{text}" if misread else text
