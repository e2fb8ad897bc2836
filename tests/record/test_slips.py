"""Where the cause of a fault may lie on another line, the error names that line."""

import pytest

from tests.harness.slips import LEFT_OUT, PRESETS, measure
from tests.record.samples import TYPED
from twohearts import Rules
from twohearts._game.record import RecordError, read_record

CLEAN = (TYPED / "clean.txt").read_text()


def fault_of(text):
    with pytest.raises(RecordError) as raised:
        read_record(text)
    return raised.value


@pytest.mark.parametrize("kind", LEFT_OUT)
@pytest.mark.parametrize("preset", PRESETS)
def test_no_slip_is_lost_and_few_lines_are_named(preset, kind):
    found = measure(Rules.preset(preset), LEFT_OUT[kind], slips=40)
    assert found.lost == 0
    assert found.blamed > 20
    assert found.lines_given < 3 * 40


def test_tricks_in_seat_order_are_blamed_on_the_first():
    fault = fault_of((TYPED / "seat-order.txt").read_bytes())
    assert fault.lines == (6,)
    assert "seat order" in fault.cause


def test_one_first_trick_the_wrong_way_round_is_blamed_itself():
    fault = fault_of(CLEAN.replace("2C AC", "AC 2C"))
    assert str(fault) == "Line 6: The lowest club opens the hand: the first card must be the 2♣"


def test_of_a_card_played_twice_the_line_that_can_be_mended_is_blamed():
    fault = fault_of(CLEAN.replace("6C 4C", "AH 4C"))
    assert fault.lines == (8, 16)
    assert str(fault).startswith("Line 8: The A♥ is played twice: it is also on line 16")


def test_a_game_that_is_over_too_soon_names_the_slips_that_would_explain_it():
    fault = fault_of(CLEAN.replace("two-player", "two-player, target=15") + "hand 2")
    assert fault.lines == (19, 2, 17)
    assert fault.cause.endswith("All would agree if the Q♠ on line 17 were the 4♦")


def test_totals_that_disagree_name_the_slip():
    fault = fault_of(CLEAN + "hand 2\ntotals before: 2 4")
    assert fault.lines == (20, 17)
