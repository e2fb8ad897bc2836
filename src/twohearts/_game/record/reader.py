"""Reading a record: what each line says, and in what order lines may come."""

import itertools
import re
from collections.abc import Iterator

from twohearts._game.game import Game
from twohearts._game.record.hand import CardLine, NumberLine, WrittenHand
from twohearts._game.record.model import Record, RecordError, blaming, shown
from twohearts._game.record.players import Roster, read_names
from twohearts._game.record.text import Line, is_first_line, record_lines
from twohearts._game.record.values import plain, typed_cards, typed_numbers, typed_rules
from twohearts._game.rules import Rules

# These bound the work on one line, which keeps the time in step with the length of the text.
_LONGEST_VALUE = 600
_LONGEST_START = 100

_HEADING = re.compile(r"\W*+(?P<key>rules?|players?)\b ?[:：=]? ?(?P<value>.*)", re.IGNORECASE)
_HAND = re.compile(r"\W*+hand[ :#]*+(?P<number>[0-9]{1,9})[^\w#]*+(?:#.*)?", re.IGNORECASE)
_NUMBERS = re.compile(
    r"\W*+(?:(?P<score>scores?)|totals? before)\b ?[:：=]?(?P<value>.*)", re.IGNORECASE
)
_VERB = re.compile(
    r"\b(?:(?P<holds>holds?|held|has)|(?P<passes>pass(?:e[sd])?)|(?P<leads>leads?|led))\b ?[:：]?",
    re.IGNORECASE,
)


def read_record(data: bytes | str) -> Record:
    """Read a record and check every move in it. Any fault raises `RecordError`."""
    first_line, lines = record_lines(data)
    rules, names = _read_heading(first_line, lines)
    game = Game(rules)
    for hand, is_last in _written_hands(lines, rules, Roster(names)):
        hand.add_to(game, may_be_unfinished=is_last)
    return Record(names, game)


def _read_heading(first_line: int, lines: Iterator[Line]) -> tuple[Rules, tuple[str, ...]]:
    """The `rules:` and `players:` lines, in either order."""
    rules, names, last, names_line = None, None, first_line, first_line
    for last, text in itertools.islice(lines, 2):
        heading = _HEADING.fullmatch(text)
        if heading is None:
            break
        with blaming(last):
            if heading["key"].lower().startswith("r"):
                rules = typed_rules(_value(heading["value"]))
            else:
                names, names_line = read_names(heading["value"][:_LONGEST_VALUE]), last
    if rules is None:
        raise RecordError(last, "Expected the rules here, such as 'rules: two-player'")
    if names is None:
        raise RecordError(last, "Expected the players here, such as 'players: South, North'")
    if len(names) != rules.players:
        raise RecordError(
            names_line,
            f"These rules are for {rules.players} players, but this line names {len(names)}. "
            "Put commas between names; for another number, write 'rules: classic, players=3'",
        )
    return rules, names


def _written_hands(
    lines: Iterator[Line], rules: Rules, roster: Roster
) -> Iterator[tuple[WrittenHand, bool]]:
    """Each hand as soon as its lines are read, and whether it is the last."""
    hand = None
    for line in lines:
        with blaming(line.number):
            # A player's line comes first, because a player may be called "hand 1" or "score".
            move = _player_line(line, roster)
            if not move and (start := _HAND.fullmatch(line.text)):
                if hand:
                    yield hand, False
                hand = WrittenHand(rules, roster.names, int(start["number"]) - 1, line.number)
            elif hand is None:
                raise ValueError(f"Expected 'hand 1' here, not {shown(line.text)}")
            elif move:
                hand.add_cards(*move)
            elif numbers := _NUMBERS.fullmatch(line.text):
                written = NumberLine(line.number, _numbers_by_seat(numbers["value"], roster))
                (hand.set_score if numbers["score"] else hand.set_totals)(written)
            elif not _continue_cards(hand, line.text):
                raise ValueError(_why_unknown(line.text, roster))
    if hand:
        yield hand, True


def _player_line(line: Line, roster: Roster) -> tuple[str, CardLine] | None:
    """The verb and the cards of a `holds`, `passes` or `leads` line."""
    verbs = list(_VERB.finditer(line.text[:_LONGEST_START]))
    # The last verb first, since a name may hold one too: "South leads leads: 2C 8C".
    for find_seat in (roster.exact_seat, roster.likely_seat):
        for verb in reversed(verbs):
            seat = find_seat(line.text[: verb.start()].strip())
            if seat is not None:
                cards = typed_cards(_value(line.text[verb.end() :]))
                return str(verb.lastgroup), CardLine(line.number, seat, cards)
    return None


def _numbers_by_seat(text: str, roster: Roster) -> tuple[int, ...]:
    """Numbers in seat order, or each after its player's name: `North 5, South 13`."""
    text = _value(text)
    named = [item.strip().rpartition(" ") for item in re.split("[,;]", plain(text))]
    numbers = {roster.likely_seat(name): number for name, _, number in named}
    if None not in numbers and len(numbers) == len(named) == len(roster.names):
        text = " ".join(numbers[seat] for seat in range(len(named)))
    return typed_numbers(text)


def _continue_cards(hand: WrittenHand, text: str) -> bool:
    """Take a line of nothing but cards as the end of one that a mail program wrapped."""
    try:
        cards = typed_cards(_value(text))
    except ValueError:
        return False
    return hand.extend_last_line(cards)


def _why_unknown(text: str, roster: Roster) -> str:
    if is_first_line(text):
        return "A second record starts here; keep one game in a file"
    if verb := _VERB.search(text[:_LONGEST_START]):
        name = shown(text[: verb.start()].strip())
        return f"{name} is not one of the players ({', '.join(roster.names)})"
    return (
        f"Cannot read {shown(text)}. Expected a line like '{roster.names[0]} leads: 2C 8C', "
        "'score: 13 5' or 'hand 2'; a note starts with #"
    )


def _value(text: str) -> str:
    """What follows a keyword, less any comment."""
    value = text.partition("#")[0]
    if len(value) > _LONGEST_VALUE:
        raise ValueError(f"This line is too long: over {_LONGEST_VALUE} characters")
    return value
