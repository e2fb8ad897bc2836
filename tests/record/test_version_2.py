"""Records that tell of a resignation or a stand-in."""

import random
import re

import pytest

from tests.record.samples import AWKWARD_NAMES, FINISHED, SAMPLE, SAMPLE_2, contents
from tests.support import advance, random_game
from twohearts import Rules
from twohearts._game.deal import shuffled_hands
from twohearts._game.game import Game
from twohearts._game.outcome import Outcome
from twohearts._game.record import (
    LARGEST_RECORD,
    MOST_HANDS,
    Record,
    RecordError,
    Resignation,
    read_record,
    write_record,
)
from twohearts._game.stand_in import StandInMoves


def all_by_stand_ins(deal):
    return StandInMoves(frozenset(c for _, c in deal.plays), frozenset(range(deal.rules.players)))


def test_the_version_2_sample_still_reads_and_is_written_the_same():
    record = read_record(SAMPLE_2)
    assert record.stand_ins[0] == StandInMoves(frozenset({"2S", "2H", "4H"}))
    assert (len(record.stand_ins[1].cards), record.stand_ins[1].passes) == (17, {1})
    assert record.resignations == (Resignation(1, after=1), Resignation(0, after=2))
    assert record.outcome == Outcome("resignation", (2, 3, 1))
    assert write_record(record) == SAMPLE_2


def test_with_nothing_to_tell_it_is_version_1():
    record = read_record(SAMPLE)
    assert (record.stand_ins, record.outcome) == ((), None)
    assert (
        write_record(Record.of_game(record.players, record.game, (StandInMoves(),) * 3)) == SAMPLE
    )


def test_a_game_resigned_before_any_hand_reads_back():
    record = Record.of_game(("South", "North"), Game(Rules()), (), (Resignation(0, 0),), True)
    assert read_record(write_record(record)).outcome == Outcome("resignation", (2, 1))


def test_a_game_that_goes_on_ranks_whoever_resigned_last():
    game = random_game(Rules.preset("classic", target=30), random.Random(1))
    record = Record.of_game(tuple("ABCD"), game, resignations=(Resignation(game.winner, 0),))
    outcome = read_record(write_record(record)).outcome
    assert (outcome.reason, outcome.ranking[game.winner]) == ("target", 4)


def test_between_two_a_typed_resignation_ends_the_game():
    assert read_record(SAMPLE + "zoë resigned.").outcome == Outcome("resignation", (2, 1))


def test_running_out_of_time_is_told_apart_from_resigning():
    text = SAMPLE_2.replace("South resigns", "South runs out of time")
    record = read_record(text.replace("runs", "ran"))
    assert [resignation.timed_out for resignation in record.resignations] == [False, True]
    assert (record.outcome, str(record)) == (Outcome("timeout", (2, 3, 1)), text)


@pytest.mark.parametrize("name", AWKWARD_NAMES)
def test_an_awkward_name_can_resign_and_have_a_stand_in(name):
    game = random_game(Rules(pass_cards=1), random.Random(1), most_hands=1)
    for other in {"South", "resigns", "leads"} - {name}:
        told = (all_by_stand_ins(game.deals[0]),), (Resignation(0, 1),), True
        record = Record.of_game((name, other), game, *told)
        assert contents(read_record(write_record(record))) == contents(record)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (SAMPLE_2 + "hand 3", "Line 63: The game has ended with the resignation on line 62"),
        (SAMPLE_2.replace("South resigns", "West, Jr. resigns"), "Line 62: .* on line 32"),
        (SAMPLE_2.replace('for: "West, Jr."', "for: Zed"), "Line 58: 'Zed' is not one of"),
        (SAMPLE + "stand-in played: 3C", "Line 51: The 3♣ is not played in this hand"),
        (FINISHED + "stand-in passed for: Zoë", "Line 42: Zoë passes nothing in this hand"),
        (FINISHED.replace("=60", "=15") + "Zoë resigns", "Line 42: The game is already over"),
    ],
    ids=lambda value: value if len(value) < 90 else "",
)
def test_a_fault_gets_its_line_and_cause(text, message):
    with pytest.raises(RecordError, match=message):
        read_record(text)


@pytest.mark.parametrize("players", range(2, 7))
def test_the_most_hands_with_the_longest_names_are_written_within_the_largest_size(players):
    rules, rng = Rules(players=players, pass_cards=4, hold_hand=False), random.Random(1)
    game = Game(rules, MOST_HANDS, (-(10**8),) * players)
    deal = advance(game.deal(shuffled_hands(rules, rng)), rng)
    names = tuple(chr(0x1F600 + seat) * 24 for seat in range(players))
    resigned = tuple(Resignation(seat, 0) for seat in range(players - 1))
    text = write_record(Record.of_game(names, game, (all_by_stand_ins(deal),), resigned))
    hand = re.sub("totals before.*\n", "", text[text.index("\nhand") :])
    assert len(text.encode()) + MOST_HANDS * len(hand.encode()) < LARGEST_RECORD


def test_a_bound_on_hands_binds_only_where_it_is_asked_for():
    assert len(read_record(SAMPLE, most_hands=3).game.deals) == 3
    with pytest.raises(RecordError, match="Line 43: A record can have at most 2 hands"):
        read_record(SAMPLE, most_hands=2)
