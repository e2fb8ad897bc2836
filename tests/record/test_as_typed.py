"""A record as people type, save and mail it reads like a clean one."""

import codecs
import re
import textwrap
import unicodedata

import pytest

from tests.record.samples import FINISHED, SAMPLE, SAMPLE_2, contents, without
from twohearts import Card, Deal, Rules
from twohearts._game.record import Record, read_record, write_record
from twohearts._game.record.numbers import typed_numbers
from twohearts._game.record.rule_words import typed_rules
from twohearts._game.rules import PRESETS
from twohearts._game.wording import rules_title

CLEAN = contents(read_record(SAMPLE))
HOLDS = "\n".join(
    f"{name} holds: {' '.join(Rules(players=3).deck[at::3])}" for at, name in enumerate("ABC")
)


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
    "tabs for spaces": SAMPLE.replace(" ", "\t"),
    "a tab before a colon": SAMPLE.replace(":", "\t:"),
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
    "cards in words": respelled(lambda rank, suit: f"{Card(rank + suit).name},"),
    "suits in words": respelled(
        lambda rank, suit: f"{rank} of {Card(rank + suit).name.split()[2]}"
    ),
    "rules by their title": SAMPLE.replace("two-player-no-trump", "Two-player, no trumps"),
    "no first line": without(SAMPLE, "twohearts"),
    "a title for a first line": SAMPLE.replace("twohearts record 1", "Players of Friday\nRules!"),
    "a title below the first line": SAMPLE.replace("rules:", "Friday, at home\nrules:"),
    "no version": SAMPLE.replace("record 1", "record"),
    "no first line, in a reply": textwrap.indent(without(SAMPLE, "twohearts"), "> "),
    "no line for the first hand": without(SAMPLE, "hand 1"),
    "rounds": SAMPLE.replace("hand ", "Round "),
    "deals": re.sub("hand (.)", r"Deal no. \1:", SAMPLE),
    "games": re.sub("hand (.)", r"== Game #\1 of 3 ==", SAMPLE),
    "a game of rounds": SAMPLE.replace("hand 1", "Game 1\nRound 1"),
    "hands in words": SAMPLE.replace("hand 1", "First deal")
    .replace("hand 2", "Hand two")
    .replace("hand 3", "next round"),
    "plays": SAMPLE.replace("leads:", "plays"),
    "leads with": SAMPLE.replace("leads:", "leads with"),
    "hands without numbers": re.sub("hand .", "Deal:", SAMPLE),
    "each line in curly quotes": re.sub("(?m)^.+$", r"“\g<0>”", SAMPLE),
    "other verbs": SAMPLE.replace("holds", "was dealt").replace("passes", "gave"),
    "CRLF": SAMPLE.replace("\n", "\r\n"),
    "CR": SAMPLE.replace("\n", "\r"),
    "end-of-file mark": SAMPLE + "\x1a",
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + SAMPLE.encode("utf-16-be"),
} | {encoding: SAMPLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-32", "cp1252")}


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
    "listed", ["South and North", "South vs. North", "South; North", "South,North,", "South North"]
)
def test_lists_of_players(listed):
    record = read_record(f"twohearts record 1\nplayers: {listed}\nrules: two-player")
    assert record.players == ("South", "North")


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
        "Two-player Hearts, house rules, to 50, queen_any_time=yes",
        "Hearts for two to 50; queen_any_time: yes",
        "2 players (target 50, queen any time yes)",
        "two-player, target, 50, queen_any_time, TRUE",
    ],
)
def test_rules(text):
    assert typed_rules(text).rules == Rules(target=50, queen_any_time=True)


@pytest.mark.parametrize("preset", PRESETS)
def test_rules_by_their_title_on_the_page(preset):
    rules = Rules.preset(preset)
    assert typed_rules(f"{rules_title(rules)}, to {rules.target}").rules == rules


@pytest.mark.parametrize("rules", ["Classic Hearts", "classic, 3 players", "Classic for 3 players"])
@pytest.mark.parametrize("listed", ["A, B and C", "A, B, and C", "A B C"])
def test_a_table_of_three(rules, listed):
    record = read_record(f"rules: {rules}\nplayers: {listed}\nhand 1\n{HOLDS}")
    assert (record.players, record.game.rules) == (tuple("ABC"), Rules.preset("classic", players=3))


def test_a_wrapped_stand_in_line():
    text = SAMPLE_2.replace("9C 9D TH", "9C 9D\nTH")
    assert text != SAMPLE_2
    assert contents(read_record(text)) == contents(read_record(SAMPLE_2))


def test_a_later_hand_says_so():
    held = read_record(SAMPLE).game.deals[0].dealt
    assert "hand 7\ntotals before: 0 0\n" in write_record(Record.of_deal(Deal(Rules(), held, 6)))
