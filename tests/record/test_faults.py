"""A fault gets its line's number and its cause, and nothing else ever comes out of the reader."""

import random
import re
import sys

import pytest

from tests.record.samples import FINISHED, SAMPLE, contents, without
from twohearts._game.record import LARGEST_RECORD, RecordError, read_record, write_record

BARE = without(FINISHED, "holds")
# The text, what is replaced in it, by what, and the cause that the changed line must get.
FAULTS = [
    (SAMPLE, "record 1", "record 4", "version 4, from a newer twohearts"),
    (SAMPLE, "two-player-no-trump", "bridge", "unknown rules 'bridge'"),
    (SAMPLE, "target=60", "target=0", "target must be"),
    (SAMPLE, "target=60", "target=60, target=70", "given twice"),
    (SAMPLE, "players: Zoë", "players: West, Zoë", "for 2 players, but this line names 3"),
    (SAMPLE, 'Zoë, "North, Jr."', "Zoë, ZOË", "Two players are called"),
    (SAMPLE, "players: Zoë", "players: \x1b[31m", "control characters"),
    (SAMPLE, "hand 1", "hand 0", "count from 1"),
    (SAMPLE, "hand 1", "hand 4", "totals before: 0 0"),
    (SAMPLE, "hand 2", "hand 5", "Expected hand 2"),
    (SAMPLE, "hand 2", "hand 2\ntotals before: 1 1", "totals before this hand are 3 10"),
    (SAMPLE, "holds: 4C QC", "holds: QC", "must hold 13 cards, not 12"),
    (SAMPLE, "holds: 4C QC", "holds: 3C QC", "3♣ is not in the deck"),
    (SAMPLE, "holds: 2C 6C", "holds: 4C 6C", "4♣ is dealt twice: it is already on line 6"),
    (SAMPLE, "passes: 4S", "passes: 2S", "do not hold the 2♠"),
    (SAMPLE, "passes: 4S", "passes: 4S 6S", "A pass is one card"),
    (SAMPLE, "passes: 4S", "passes: 4S\nZoë passes: 6S", "already on line 8"),
    (SAMPLE, "QC 6C", "QC 4D", "cannot play the 4♦. You must follow suit"),
    (SAMPLE, "QC 6C", "QC 2C", "2♣ is played twice: it is already on line 10"),
    (SAMPLE, "QC 6C", "QC XX", "'XX' is not a card"),
    (SAMPLE, "QC 6C", "QC 6C 8C", "A trick has 2 cards, not 3"),
    (SAMPLE, "QC 6C", "QC", "A trick has 2 cards, not 1"),
    (SAMPLE, "QC 6C", "2H 6H", "Hearts are not broken yet"),
    (SAMPLE, "QC 6C", "QC" * 1000, "too long"),
    (SAMPLE, '"North, Jr." leads: 2C AC', "Zoë leads: AC 2C", "the lowest club opens"),
    (SAMPLE, "Zoë leads: QC 6C", "Zed leads: QC 6C", "'Zed' is not one of the players"),
    (SAMPLE, "Zoë leads: QC 6C", "what a trick", "Cannot read 'what a trick'"),
    (SAMPLE, "score: 3 10", "score: 10 3", "is 3 10, not 10 3"),
    (SAMPLE, "score: 3 10", "score: 3", "must be 2 numbers"),
    (SAMPLE, "score: 3 10", "score: 3 ten", "'ten' is not a score"),
    (SAMPLE, "score: 3 10", "Zoë leads: 2D TH", "this is one more"),
    (SAMPLE, "score: 3 10", "twohearts record 1", "A second record"),
    (SAMPLE, "leads: 6S\n", "leads: 6S\nscore: 0 0\n", "no score yet"),
    (BARE, "QC 6C", "QC 2C", "2♣ is played twice"),
    (BARE, "Zoë leads: QC 6C", '"North, Jr." leads: QC 6C', "Zoë leads here, not North, Jr."),
    (BARE, "passes: 4S", "passes: 6S", "passed to North, Jr., who never plays it"),
    (BARE, "hand 2", "hand 2\nZoë passes: 4C", "no pass in hand 2"),
]


@pytest.mark.parametrize(("text", "old", "new", "cause"), FAULTS, ids=[f[3] for f in FAULTS])
def test_a_fault_gets_its_line_and_cause(text, old, new, cause):
    line = text[: text.index(old)].count("\n") + new.rstrip("\n").count("\n") + 1
    with pytest.raises(RecordError, match=f"^Line {line}: .*{re.escape(cause)}"):
        read_record(text.replace(old, new, 1).replace("\n", "\r\n").encode())


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "Line 1: This is empty"),
        (b"{\\rtf1 hello}", "Line 1: This is rich text"),
        (bytes(range(256)), "Line 1: This is not a game record"),
        (SAMPLE.encode("utf-16-le"), "Line 1: .*UTF-16 with no byte-order mark"),
        (SAMPLE.encode("utf-16-be"), "Line 1: .*UTF-16 with no byte-order mark"),
        (b"%PDF-1.7\n%\x81\x8d\x90", "Line 1: This is a PDF"),
        (b"x" * (LARGEST_RECORD + 1), "Line 1: This is too large"),
        ("♠" * (LARGEST_RECORD // 2), "Line 1: This is too large"),
        (without(SAMPLE, "rules:"), "Line 4: Expected the rules"),
        (without(SAMPLE, "players:"), "Line 4: Expected the players"),
        (SAMPLE.replace("rules:", "target: 50\nrules:"), "Line 2: Expected the rules"),
        ("rules:,two-player\nplayers:,,North", "Line 2: .* but this line names 1"),
        ("Friday\nrules: classic\nhand 1", "Line 3: Expected the players"),
        ('"twohearts record";"4"\nrules:;classic', "Line 1: This record is version 4"),
        ("rules: Classic Hearts, house rules\nplayers: A, B, C, D", "Line 1: Say which rules"),
        ("rules: classic\nplayers: A, B, C", "Line 2: The rules on line 1 are for 4 players"),
        ('rules:,two-player\nplayers:,A,B\n"A leads:","2C","XX"', "Line 3: 'XX' is not a card"),
        ("rules:;two-player\nplayers:;A;B\nC;leads;2C;4C", "Line 3: 'C' is not one of the"),
        (without(SAMPLE, "hand 2"), "Line 25: .*Is 'hand 2' missing"),
        (without(SAMPLE, "passes: 4S"), "Line 9: .*'Zoë passes: ...' is missing"),
        (without(SAMPLE, "6S 6H"), "Line 21: Hand 1 has 12 of its 13 tricks; only the last"),
        (without(SAMPLE, "holds"), "Line 44: Hand 3 has 2 of its 13 tricks; .* needs a 'holds'"),
        (SAMPLE.replace("=60", "=10"), "Line 25: The game is already over: Zoë has won"),
        (without(FINISHED, '" holds').replace("4C QC AC", "2D QC AC"), "Line 6: Zoë holds the 2♦"),
    ],
    ids=lambda value: value if len(value) < 90 and isinstance(value, str) else "",
)
def test_a_fault_of_the_whole(data, message):
    with pytest.raises(RecordError, match=message):
        read_record(data)


def mutated(data, rng):
    for _ in range(rng.randint(1, 3)):
        at, source = rng.randrange(len(data)), rng.randrange(len(data))
        piece = rng.choice([b"", rng.randbytes(2), data[source : source + rng.randrange(30)]])
        data = data[:at] + piece + data[at + rng.choice([0, 1, 3, 25]) :]
    return data


def test_damaged_records_are_refused_cleanly_or_read_as_valid_games():
    rng, messages, accepted = random.Random(1), [], 0
    for _ in range(2000):
        data = rng.choice([SAMPLE, BARE]).encode(rng.choice(["utf-8", "utf-8", "utf-16"]))
        try:
            record = read_record(mutated(data, rng))
        except RecordError as error:
            messages.append(str(error))
        else:
            accepted += 1
            assert contents(read_record(write_record(record))) == contents(record)
    assert accepted > 10
    assert [
        m for m in messages if not re.fullmatch(r"Line \d+: [^\x00-\x1f\x7f-\x9f]{1,500}", m)
    ] == []


def calls_to_read(text):
    calls = []
    sys.setprofile(lambda *_: calls.append(None))
    try:
        read_record(text)
    finally:
        sys.setprofile(None)
    return len(calls)


def test_work_grows_in_step_with_the_number_of_hands():
    heading, hand = FINISHED.replace("target=60", "target=1000, hold_hand=no").split("hand 1")
    hand = hand[: hand.index("hand 2")]
    few, many = (
        calls_to_read(heading + "".join(f"hand {n + 1}{hand}" for n in range(count)))
        for count in (10, 80)
    )
    assert many < 8.1 * few
