"""Numbers and rules, as people type them. A bad one raises `InvalidInput`."""

import re

from twohearts._game.errors import InvalidInput
from twohearts._game.rules import Rules, read_settings
from twohearts._game.typed_text import plain, shown

# A dash is a minus sign only where it touches the number after it and not the one before.
_BETWEEN_NUMBERS = re.compile(r"(?<=[0-9])-|- |[\s,;:/|]|\bto\b|\.$")
_NUMBER = re.compile("[-+]?[0-9]{1,9}")
_LONGEST_SETTING = 40


def typed_numbers(text: str) -> tuple[int, ...]:
    """Scores such as `13 5`, `13-5` or `0, -20`."""
    words = _BETWEEN_NUMBERS.sub(" ", plain(text)).split()
    for word in words:
        if not _NUMBER.fullmatch(word):
            raise InvalidInput(f"{shown(word)} is not a score; write one number for each player")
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
        raise InvalidInput(f"{shown(longest)} is neither a preset nor a setting")
    settings = read_settings(pairs)
    if len(settings) < len(pairs):
        raise InvalidInput("A setting is given twice")
    return Rules.preset(re.sub("[ _-]+", "-", preset.strip()), **settings)
