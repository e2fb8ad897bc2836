"""A record as people type, save and mail it reads like a clean one."""

import codecs
import re
import textwrap
import unicodedata

import pytest

from tests.record.samples import FINISHED, SAMPLE, contents, without
from twohearts import Deal, Rules
from twohearts._game.record import Record, read_record, write_record
from twohearts._game.record.values import typed_numbers, typed_rules

CLEAN = contents(read_record(SAMPLE))


def respelled(spell):
    return re.sub(r"\b([2-9TJQKA])([CDHS])\b", lambda card: spell(*card.groups()), SAMPLE)


def symbol(suit, symbols="♣♦♥♠"):
    return symbols["CDHS".index(suit)]


def wrapped(line):
    return textwrap.fill(line, 42) if "holds" in line else line


FORMS = {
    "lower case cards": respelled(lambda rank, suit: (rank + suit).lower()),
    "capital keywords": re.sub(
        "holds|leads|hand|score|rules|two|Zoë h", lambda m: m[0].upper(), SAMPLE
    ),
    "tens": respelled(lambda rank, suit: rank.replace("T", "10") + suit),
    "symbols": respelled(lambda rank, suit: rank + symbol(suit)),
    "hollow symbols": respelled(lambda rank, suit: rank + symbol(suit, "♧♢♡♤")),
    "emoji": respelled(lambda rank, suit: rank + symbol(suit, "♣♦❤♠") + "\ufe0f"),
    "suit first": respelled(lambda rank, suit: symbol(suit) + rank),
    "space in a card": respelled(lambda rank, suit: f"{rank} {symbol(suit)}"),
    "no spaces": re.sub("(?<=[CDHS]) (?=[2-9TJQKA][CDHS])", "", SAMPLE),
    "commas": respelled(lambda rank, suit: f"{rank}{suit},"),
    "no-break spaces": SAMPLE.replace(" ", "\u00a0"),
    "tabs and indents": SAMPLE.replace(": ", " :\t").replace("\n", "  \n   "),
    "no colons": SAMPLE.replace(":", ""),
    "curly quotes": SAMPLE.replace('"North, Jr."', "“North, Jr.”"),
    "quotes left off later": SAMPLE.replace('\n"North, Jr."', "\nNorth, Jr."),
    "past tense": SAMPLE.replace("leads", "led").replace("passes", "passed"),
    "numbered tricks": re.sub("(?m)^(?=.* leads)", "7. ", SAMPLE),
    "comments": SAMPLE.replace("\n", " # Zoë leads: QS\n# hand 9\n"),
    "title": "Twohearts record of Friday\n=====\n\n" + SAMPLE,
    "code fence": f"```\n{SAMPLE}```\n",
    "quoted in a reply": "On Friday you wrote:\n" + textwrap.indent(SAMPLE, "> ", lambda _: True),
    "wrapped by mail": "\n".join(map(wrapped, SAMPLE.splitlines())),
    "decomposed accents": unicodedata.normalize("NFD", SAMPLE),
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "CR": SAMPLE.replace("\n", "\r"),
    "end-of-file mark": SAMPLE + "\x1a",
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + SAMPLE.encode("utf-16-be"),
    "mixed encodings": SAMPLE.encode().replace("ë".encode(), b"\xeb", 3),
} | {
    encoding: SAMPLE.encode(encoding)
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
}


@pytest.mark.parametrize("form", FORMS)
def test_it_reads_like_the_clean_one(form):
    assert FORMS[form] != SAMPLE
    assert contents(read_record(FORMS[form])) == CLEAN


def test_one_players_holds_are_enough_when_every_trick_is_there():
    assert contents(read_record(without(FINISHED, "Zoë holds"))) == contents(read_record(FINISHED))


def test_scores_may_name_their_players_in_any_order():
    text = FINISHED.replace('"North, Jr."', "North").replace("3 10", "north 10, Zoë 3")
    assert read_record(text).game.totals == (17, 10)


@pytest.mark.parametrize(
    "listed", ["South and North", "South vs. North", "South; North", "South,North,"]
)
def test_lists_of_players(listed):
    record = read_record(f"twohearts record 1\nplayers: {listed}\nrules: two-player")
    assert record.names == ("South", "North")


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        *((text, (13, 5)) for text in ("13, 5", "13-5", "13 – 5", "13:5", "13 to 5", "+13 5.")),
        ("0 -20", (0, -20)),
        ("−20, 0", (-20, 0)),
    ],
)
def test_scores(text, numbers):
    assert typed_numbers(text) == numbers


@pytest.mark.parametrize(
    "text",
    [
        "Two Player, Target = 50, Queen any time = Yes",
        "two–player target=50 queen_any_time=on",
        "two-player; target: 50; queen-any-time=true.",
        "target=50, queen_any_time=yes",
    ],
)
def test_rules(text):
    assert typed_rules(text) == Rules(target=50, queen_any_time=True)


def test_a_later_hand_says_so():
    held = read_record(SAMPLE).game.deals[0].dealt
    assert "hand 7\ntotals before: 0 0\n" in write_record(Record.of_deal(Deal(Rules(), held, 6)))
