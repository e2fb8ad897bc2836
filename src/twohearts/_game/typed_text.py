"""A user's text: made plain for reading, and made safe for a message."""

import unicodedata

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
_PLAIN_MARKS = str.maketrans("‐‑‒–—−“”„«»‘’", '------"""""\'\'', _INVISIBLE)
_LONGEST_SHOWN = 40


def plain(text: str) -> str:
    """The text without what keyboards and word processors dress it in."""
    return text if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)


def shown(text: str) -> str:
    """A piece of the user's text for a message: short, quoted, and free of control codes."""
    return repr(text if len(text) <= _LONGEST_SHOWN else text[:_LONGEST_SHOWN] + "…")
