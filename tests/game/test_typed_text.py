import pytest

from twohearts._game.typed_text import as_cell


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\tx", "\rx", "＝1", "\u200b=1"]
)
def test_a_formula_stays_text_in_a_spreadsheet(text):
    assert as_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "South", "Anne-Marie", "a=b", "'Bo", "Zoë"])
def test_other_text_is_left_alone(text):
    assert as_cell(text) == text
