import pytest

from zerotable.wording.cells import text_cell


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\tx", "\rx", "＝1"])
def test_text_that_could_be_a_formula_is_marked_as_text(text):
    assert text_cell(text) == f"'{text}"


@pytest.mark.parametrize("text", ["", "Driving", "a=b", "Zoë's 2×9", "'quoted"])
def test_other_text_is_left_alone(text):
    assert text_cell(text) == text
