"""Rule 16: a seat that has resigned is left out when the lowest total is sought."""

import dataclasses
import random

import pytest

from tests.store.samples import DATA
from tests.support import advance
from tests.table.sitting import seats_for
from twohearts import Deal, Record, Rules
from twohearts._table import events, new_setup
from twohearts._table.opening import seated_draft
from twohearts._table.replays import import_record, moves_of

EAST_TIES_ONLY_WITH_SOUTH = (13, (0, 15, 11, 0), (4, 3, 2, 1))
THE_REST_TIE = (13, (-10, 26, 26, 26), None)


def after_a_hand(target, totals):
    """South has resigned, and a hand leaves these totals."""
    rules, rng = Rules.preset("classic", target=target), random.Random(0)
    deal, seats = advance(Deal.shuffled(rules, rng), rng), seats_for("a", "b", "c", "d")
    before = tuple(total - score for total, score in zip(totals, deal.scores(), strict=True))
    draft = seated_draft(
        dataclasses.replace(new_setup(rules, seats), opening_totals=before), seats, 0
    )
    for fact in (events.Resigned(0), *moves_of(deal)):
        draft.add("person", fact)
    return draft


def rankings(table):
    """At the table, in its record, and in that record uploaded."""
    record = Record.read(str(table.record()))
    assert str(record) == str(table.record())
    outcomes = (table.outcome, record.outcome, import_record(record, "a", 0).table.outcome)
    return {outcome and outcome.ranking for outcome in outcomes}


@pytest.mark.parametrize(("target", "totals", "ranking"), [EAST_TIES_ONLY_WITH_SOUTH, THE_REST_TIE])
def test_only_those_who_play_on_can_tie_or_win(target, totals, ranking):
    draft = after_a_hand(target, totals)
    draft.end_if_decided()
    assert rankings(draft.table) == {ranking}


def test_a_game_that_ended_in_three_firsts_keeps_that_ending():
    draft = after_a_hand(*THE_REST_TIE[:2])
    draft.end("target")
    assert str(draft.table.record()).startswith("twohearts record 2")
    assert rankings(draft.table) == {(4, 1, 1, 1)}


@pytest.mark.parametrize("case", [EAST_TIES_ONLY_WITH_SOUTH, THE_REST_TIE])
def test_a_game_that_went_on_reads_back_whole(case):
    draft, rng = after_a_hand(*case[:2]), random.Random(1)
    for move in moves_of(advance(Deal.shuffled(draft.table.rules, rng, number=1), rng)):
        draft.add("person", move)
    assert len(Record.read(str(draft.table.record())).deals) == 2


def test_the_sample_of_version_3_goes_on_where_version_2_ended():
    text = (DATA / "record-v3.txt").read_text("utf-8")
    assert (str(Record.read(text)), Record.read(text).outcome) == (text, None)
    assert Record.read(text.replace("record 3", "record 2")).outcome.ranking == (4, 1, 1, 1)
