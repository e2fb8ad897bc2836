import pytest

from twohearts._game.typed_text import as_cell


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1", "\tx", "\rx", "＝1", "\u200b=1"]
)
def test_a_formula_stays_text_in_a_spreadsheet(text):
    assert as_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["007", "1/2", "1e5", "NA", "nan", "None", "TRUE"])
def test_a_name_does_not_become_a_number_or_a_missing_value(text):
    assert as_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "South", "1.txt", "Nancy", "Anne-Marie", "a=b", "'Bo", "Zoë"])
def test_other_text_is_left_alone(text):
    assert as_cell(text) == text
