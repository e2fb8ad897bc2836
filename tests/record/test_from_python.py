"""Records that a program makes from its own deals."""

import pickle
import random

import pytest
from hypothesis import given

from tests.record.samples import SAMPLE, SAMPLE_2, contents
from tests.support import advance, random_game, random_rules, seeded_rngs
from twohearts import Deal, Record, Rules
from twohearts._game.names import seat_names

NAMES = ["South", "North"]


def played(rules, seed, cards=None, **start):
    rng = random.Random(seed)
    return advance(Deal.shuffled(rules, rng, **start), rng, cards)


@given(seeded_rngs)
def test_any_game_reads_back(rng):
    rules = random_rules(rng)
    record = Record(rules, seat_names(rules.players), random_game(rules, rng, most_hands=2).deals)
    assert contents(Record.read(str(record))) == contents(record)


@pytest.mark.parametrize("text", [SAMPLE, SAMPLE_2], ids=["version 1", "version 2"])
def test_what_was_read_is_written_the_same(text):
    record = Record.read(bytearray(text, "utf-16"))
    assert str(record) == text and record == pickle.loads(pickle.dumps(record))
    assert record != Record(record.rules, record.players, record.deals[:1])


def test_deals_without_numbers_or_totals_are_given_them():
    deals = [played(Rules(), 1), played(Rules(), 2), played(Rules(), 3, cards=5, number=2)]
    record = Record(Rules(), NAMES, iter(deals))
    assert [deal.number for deal in record.deals] == [0, 1, 2]
    assert record.deals[1].totals == deals[0].scores() and deals[1].totals == (0, 0)
    assert [deal.plays for deal in Record.read(str(record)).deals] == [d.plays for d in deals]


def test_playing_on_does_not_change_a_record():
    deal = played(Rules(), 1, cards=3)
    record = Record(Rules(), NAMES, [deal])
    text = str(record)
    for each in (deal, record.deals[0]):
        each.play(each.legal_cards()[0])
    assert str(record) == text


PASSING, BY_TURN, SHORT = Rules(pass_cards=1), Rules(opening="left-of-dealer"), Rules(target=1)


@pytest.mark.parametrize(
    ("rules", "deals", "cause"),
    [
        (Rules(), [played(SHORT, 1)], r"deals\[0\] was dealt under other rules"),
        (Rules(), [played(Rules(), 1, cards=3), played(Rules(), 2)], "unfinished"),
        (Rules(), [played(Rules(), 1), played(Rules(), 2, number=5)], "5, but 1 comes next"),
        (Rules(), [played(Rules(), 1), played(Rules(), 2, totals=(1, 1))], r"totals \(1, 1\)"),
        (Rules(), [played(Rules(), 1, totals=(10**9, 0))], "past 99,999,999"),
        (SHORT, [played(SHORT, 1), played(SHORT, 2)], r"deals\[1\] comes after the game's end"),
        (PASSING, [played(PASSING, 1), played(PASSING, 2)], "pass of hand 0; .* number=1"),
        (BY_TURN, [played(BY_TURN, 1), played(BY_TURN, 2)], "first lead of hand 0"),
    ],
)
def test_deals_that_do_not_follow_on_are_refused(rules, deals, cause):
    with pytest.raises(ValueError, match=cause):
        Record(rules, NAMES, deals)


@pytest.mark.parametrize(
    "names",
    [["South"], ["South", "SOUTH"], ["South", " "], ["South", "x" * 25], ["a", "b\0"], "ab"],
)
def test_names_that_would_not_read_back_are_refused(names):
    with pytest.raises(ValueError, match="players"):
        Record(Rules(), names, [])


def test_names_are_kept_as_they_read_back():
    record = Record(Rules(), [" South\n", "North,  Jr."], [])
    assert record.players == Record.read(str(record)).players == ("South", "North, Jr.")
