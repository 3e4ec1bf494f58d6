import pytest

from mwp.errors import MwpError
from mwp.feedback.corrections import read_correction, read_corrections

PENS = "Three pens and a 15 cent clip cost 96 cents. What does a pen cost?"


@pytest.mark.parametrize(
    ("text", "typed", "stored"),
    [
        (PENS, "(96-15)/3", "(96 - 15) / 3"),
        (PENS, "3x + 15 = 96", "(96 - 15) / 3"),
        (PENS, "（96－15）÷3＝27", "(96 - 15) / 3"),
        ("A film lasts 9 hours. How many minutes is that?", "9*60", "9 * 60"),
        ("What is 35% of 90?", "90*35%", "90 * 35%"),
        ("What is 35% of 90?", "90*35/100", "90 * 35 / 100"),
        ("一本书99页，看了十一分之九，看了多少页？", "99*9/11", "99 * 9 / 11"),
        ("50 pupils, 9 to a van. How many vans are needed?", "ceil(50/9)", "ceil(50 / 9)"),
    ],
)
def test_a_correction_is_stored_as_the_solver_prints_it(text, typed, stored):
    assert read_correction(text, typed) == stored == read_correction(text, stored)


@pytest.mark.parametrize(
    ("text", "typed", "code"),
    [
        (PENS, "27", "unknown_number"),
        (PENS, "81 / 3", "unknown_number"),
        (PENS, "20 + 7", "unknown_number"),
        (PENS, "96 - 15 = 80", "bad_equation"),
        (PENS, "", "bad_equation"),
        ("How much is a pen?", "1 + 2", "no_numbers"),
        (PENS + "\0", "96 - 15", "bad_text"),
        (PENS + "\ud800", "96 - 15", "bad_text"),
    ],
)
def test_what_no_model_could_learn_is_refused(text, typed, code):
    with pytest.raises(MwpError) as raised:
        read_correction(text, typed)
    assert raised.value.code == code


@pytest.mark.parametrize("line", [b"{", b"[]", b'{"text": "Add 1 and 2."}', b'{"text": 1, "equation": 2}', b"\xff"])
def test_a_bad_line_is_named_by_its_number(line):
    with pytest.raises(MwpError, match="Line 2: A row must be a JSON object"):
        read_corrections([b"\n", line])
