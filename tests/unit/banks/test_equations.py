import pytest

from mwp.algebra.evaluate import evaluate
from mwp.banks.equations import gives, read_supplied
from mwp.banks.keys import read_key
from mwp.text.question.asked import Question


@pytest.mark.parametrize(
    "equation",
    [
        "x=36-9",
        "=36-9",
        "36-9=27(本)",
        "36-9=27 books",
        "36-9=28",
        "4×9=36；36-9=27（本）",
        "x+9=36",
        "1,027-1,000",
        "9x3=27",
        "18÷2/3",
    ],
)
def test_reads_equations_as_teachers_write_them(equation):
    assert evaluate(read_supplied(equation)) == 27


@pytest.mark.parametrize(
    ("equation", "key", "question", "expected"),
    [
        ("10/40", "25", Question(True, "%"), True),
        ("10/40*100", "25%", Question(True, "%"), True),
        ("10/40", "25", Question(True), False),
        ("50/8", "7", Question(True, rounding="ceil"), True),
        ("50/8", "6", Question(True, rounding="ceil"), False),
    ],
)
def test_an_equation_may_leave_the_last_step_unsaid(equation, key, question, expected):
    assert gives(read_supplied(equation), read_key(key), question) is expected
