import pytest

from mwp.errors import MwpError
from mwp.feedback.corrections import read_correction, read_corrections

PENS = "Three pens and a 15 cent clip cost 96 cents. What does a pen cost?"
EGGS = "27 eggs go into boxes of 6. How many boxes are filled, and how many eggs are left over?"
BOOKS = "一本书18元，小雨有50元，买3本够吗？"
MATCH = "A match starts at 2:50 p.m. and lasts 75 minutes. When does it end?"
PLUMS = "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?"
ROPE = "A rope of 12 m is cut into 4 equal pieces. How long is each?"
BEADS = "A bag has 8 red and 12 blue beads. What is the ratio of red to blue?"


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
        (EGGS, "remainder(27,6)", "remainder(27, 6)"),
        (EGGS, "27÷6=4……3", "remainder(27, 6)"),
        (BOOKS, "50 >= 18*3", "50 >= 18 * 3"),
        (BOOKS, "18×3≤50", "50 >= 18 * 3"),
        (MATCH, "14:50 + 75", "14:50 + 75"),
        (MATCH, "14*60+50+75 = 4:05 p.m.", "14:50 + 75"),
        (MATCH, "2:50 + 75", "2:50 + 75"),
        (PLUMS, "6*8; #1 - 15", "6 * 8; #1 - 15"),
        (PLUMS, "6x8=48 plums; 48-15=33", "6 * 8; #1 - 15"),
        (ROPE, "12 / 4 = 3 m", "12 / 4"),
        (ROPE, "12 = 4n", "12 / 4"),
        (BEADS, "8:12 = 2:3", "ratio(8, 12)"),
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
        (ROPE, "12 / 4 = 4 m", "bad_equation"),
        (EGGS, "27 / 6 = 4 R 2", "bad_equation"),
        (MATCH, "13:50 + 75", "unknown_number"),
        (PLUMS, "6*8; #2 - 15", "bad_equation"),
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
