"""Reading `--seats`: who is a person, who is a bot, and what looks like a slip of the hand."""

import difflib
import re
from collections.abc import Iterator, Sequence

from twohearts._arena.open_hand import OPEN_HAND
from twohearts._bots.arguments import BRACKETS
from twohearts._bots.loading import BUILT_IN
from twohearts._game.names import clean_name, same_name, seat_names
from twohearts._table import OWNER, Seat

_BOT = r"[^\s,(]+:[^\s,(]+"
_ENTRY = re.compile(
    rf'\s*(?:"(?P<person>[^"]*)"|(?P<bot>{_BOT}(?:\s*{BRACKETS}|\(.*)?)|(?P<word>[^,]*))'
    r"\s*(?P<more>,|\Z)",
    re.DOTALL,
)
_SHORT_LEVEL = 4


def read_seats(listed: str | None, players: int, level: str) -> tuple[Seat, ...]:
    """Computers at `level` fill the seats that are not listed."""
    usual = seat_names(players)
    entries = list(_entries(listed or usual[0]))
    if len(entries) > players:
        raise ValueError(
            f"these rules have {players} seats, not {len(entries)}; "
            "for three to six, add --rules classic --set players=N"
        )
    entries += [Seat("", level)] * (players - len(entries))
    people = [entry.name for entry in entries if entry.player]
    if not people:
        raise ValueError("name at least one person; `twohearts arena` plays computers alone")
    if len({name.casefold() for name in people}) < len(people):
        raise ValueError("two people cannot have the same name")
    return tuple(
        entry
        if entry.player
        else Seat(f"{name} 2" if _is_taken(name, people) else name, entry.level)
        for entry, name in zip(entries, usual, strict=True)
    )


def _entries(listed: str) -> Iterator[Seat]:
    """A computer has no name yet."""
    for found in _ENTRY.finditer(listed):
        if found["bot"]:
            yield Seat("", found["bot"].strip())
        elif found["person"] is not None:
            yield Seat(clean_name(found["person"]), player=OWNER)
        else:
            yield _level_or_person(clean_name(found["word"]))
        if not found["more"]:
            return


def _level_or_person(word: str) -> Seat:
    if word.lower() in BUILT_IN:
        return Seat("", word.lower())
    if word.lower() == OPEN_HAND:
        raise ValueError(f"{OPEN_HAND} sees every card, so it plays only in the arena")
    if level := next((level for level in BUILT_IN if _is_slip_for(level, word)), None):
        raise ValueError(
            f"{word!r} is no level: did you mean {level}? To seat a person of that name, "
            f"put it in double quotes: --seats '\"{word}\",{level}'"
        )
    return Seat(word, player=OWNER)


def _is_slip_for(level: str, word: str) -> bool:
    """Whether the word is a letter off, and does not look like a name: Hardy, Ward, Ricky."""
    typed = word.lower()
    blocks = difflib.SequenceMatcher(None, typed, level).get_matching_blocks()
    if max(len(typed), len(level)) - sum(block.size for block in blocks) > 1:
        return False
    is_name = word.istitle() and (len(level) <= _SHORT_LEVEL or typed[0] != level[0])
    return sorted(typed) == sorted(level) or not (is_name or word.title() in seat_names(4))


def _is_taken(name: str, people: Sequence[str]) -> bool:
    return any(same_name(name, person) for person in people)
