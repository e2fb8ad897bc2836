"""Reading a record: what each line says, and in what order lines may come."""

import itertools
import re
from collections.abc import Iterator

from twohearts._game.card_words import typed_cards
from twohearts._game.errors import InvalidInput
from twohearts._game.game import Game
from twohearts._game.record.hand import CardLine, NumberLine, WrittenHand
from twohearts._game.record.model import Record, RecordError, Resignation, blaming
from twohearts._game.record.players import Roster, listed_names, read_names, written_name
from twohearts._game.record.resignations import WrittenResignations
from twohearts._game.record.text import Line, is_first_line, record_lines
from twohearts._game.record.values import typed_numbers, typed_rules
from twohearts._game.rules import Rules
from twohearts._game.typed_text import plain, shown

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
_STAND_IN = re.compile(
    r"stand[ -]?in (?:(?P<played>played)|passed for) ?: ?(?P<value>.*)", re.IGNORECASE
)
_RESIGNS = re.compile(
    r"(?P<name>.{1,100}) resign(?:s|ed)(?P<ends>,? and the game end(?:s|ed))?[.! ]*+(?:#.*)?",
    re.IGNORECASE,
)


def read_record(data: bytes | str, *, most_hands: int | None = None) -> Record:
    """Read a record and check every move in it. Any fault raises `RecordError`."""
    first_line, lines = record_lines(data)
    rules, names = _read_heading(first_line, lines)
    game, stand_ins, resignations = Game(rules), [], WrittenResignations(names)
    for hand, is_last in _written_hands(lines, rules, Roster(names), resignations, most_hands):
        hand.add_to(game, may_be_unfinished=is_last)
        stand_ins.append(hand.stand_in)
    resignations.check_all_came_in_time(game)
    told = tuple(stand_ins) if any(map(any, stand_ins)) else ()
    return Record(names, game, told, resignations.in_order, resignations.ended_the_game)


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
    lines: Iterator[Line],
    rules: Rules,
    roster: Roster,
    resignations: WrittenResignations,
    most_hands: int | None,
) -> Iterator[tuple[WrittenHand, bool]]:
    """Each hand as soon as its lines are read, and whether it is the last."""
    hand, count = None, 0
    for line in lines:
        with blaming(line.number):
            if hand and (stand_in := _STAND_IN.fullmatch(line.text)):
                if stand_in["played"]:
                    hand.add_stand_in(line.number, typed_cards(_value(stand_in["value"])), ())
                else:
                    hand.add_stand_in(line.number, (), _seats(stand_in["value"], roster))
                continue
            resigns = _RESIGNS.fullmatch(line.text)
            if resigns and (seat := roster.seat(resigns["name"])) is not None:
                ends = bool(resigns["ends"])
                resignations.add(line.number, Resignation(seat, count), ends_the_game=ends)
                continue
            resignations.check_game_goes_on(line.number)
            # A player's line comes first, because a player may be called "hand 1" or "score".
            move = _player_line(line, roster)
            if not move and (start := _HAND.fullmatch(line.text)):
                if hand:
                    yield hand, False
                if count == most_hands:
                    raise InvalidInput(f"A record can have at most {most_hands} hands here")
                count += 1
                hand = WrittenHand(rules, roster.names, int(start["number"]) - 1, line.number)
            elif hand is None:
                raise InvalidInput(f"Expected 'hand 1' here, not {shown(line.text)}")
            elif move:
                hand.add_cards(*move)
            elif numbers := _NUMBERS.fullmatch(line.text):
                written = NumberLine(line.number, _numbers_by_seat(numbers["value"], roster))
                (hand.set_score if numbers["score"] else hand.set_totals)(written)
            elif not _continue_cards(hand, line.text):
                raise InvalidInput(_why_unknown(line.text, roster))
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


def _seats(text: str, roster: Roster) -> list[int]:
    seats = []
    for name in listed_names(text[:_LONGEST_VALUE]):
        if (seat := roster.seat(written_name(name.strip()))) is None:
            raise InvalidInput(f"{shown(name)} is not one of the players")
        seats.append(seat)
    return seats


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
    except InvalidInput:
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
        raise InvalidInput(f"This line is too long: over {_LONGEST_VALUE} characters")
    return value
