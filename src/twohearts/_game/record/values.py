"""Cards, numbers and rules, as people type them. A bad one raises `ValueError`."""

import re
import unicodedata

from twohearts._game.cards import Card
from twohearts._game.record.model import shown
from twohearts._game.rules import Rules, read_settings

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u2060\ufe0e\ufe0f"
_PLAIN_MARKS = str.maketrans("‐‑‒–—−“”„«»‘’", '------"""""\'\'', _INVISIBLE)
_BETWEEN_CARDS = re.compile(r"""[\s,;./|()\[\]"'-]+""")
_RANK, _SUIT = "(?:10|[2-9TJQKA])", "[CDHS♣♦♥♠♧♢♡♤❤]"
_CARD_SPELLINGS = tuple(
    re.compile(pattern, re.IGNORECASE) for pattern in (f"{_RANK} ?{_SUIT}", f"{_SUIT} ?{_RANK}")
)
# A dash is a minus sign only where it touches the number after it and not the one before.
_BETWEEN_NUMBERS = re.compile(r"(?<=[0-9])-|- |[\s,;:/|]|\bto\b|\.$")
_NUMBER = re.compile("[-+]?[0-9]{1,9}")
_LONGEST_SETTING = 40


def plain(text: str) -> str:
    """The text without what keyboards and word processors dress it in."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)


def typed_cards(text: str) -> tuple[Card, ...]:
    """Cards with anything usual between them, or nothing: `2c, 10 ♥` or `Q♠A♠`."""
    words = _BETWEEN_CARDS.sub(" ", plain(text))
    for spelling in _CARD_SPELLINGS:
        if not spelling.sub("", words).strip():
            return tuple(Card(name.replace(" ", "")) for name in spelling.findall(words))
    return tuple(map(Card, words.split()))


def typed_numbers(text: str) -> tuple[int, ...]:
    """Scores such as `13 5`, `13-5` or `0, -20`."""
    words = _BETWEEN_NUMBERS.sub(" ", plain(text)).split()
    for word in words:
        if not _NUMBER.fullmatch(word):
            raise ValueError(f"{shown(word)} is not a score; write one number for each player")
    return tuple(map(int, words))


def typed_rules(text: str) -> Rules:
    """A preset and then any changed settings: `two-player, target=50`."""
    tidy = re.sub(" ?[=:] ?", "=", plain(text).lower().strip(" .,;"))
    preset, *assignments = re.split("[,;]", tidy)
    if "=" in preset:
        words = preset.split()
        preset = " ".join(word for word in words if "=" not in word) or "two-player"
        assignments += [word for word in words if "=" in word]
    pairs = [
        pair
        for item in assignments
        for pair in (item.split() if item.count("=") > 1 else [item])
        if pair.strip()
    ]
    if len(longest := max([preset, *pairs], key=len)) > _LONGEST_SETTING:
        raise ValueError(f"{shown(longest)} is neither a preset nor a setting")
    settings = read_settings(pairs)
    if len(settings) < len(pairs):
        raise ValueError("A setting is given twice")
    return Rules.preset(re.sub("[ _-]+", "-", preset.strip()), **settings)
