import pytest

from mwp.algebra.render import to_infix
from mwp.algebra.tree import AlgebraError
from mwp.banks.equations import gives, read_supplied
from mwp.text.admission import admit
from mwp.text.answers import read_answers

BOOKS = admit("4 shelves hold 9 books each. 5 are borrowed. How many books are left?")
PLUMS = "A box holds 6 rows of 8 plums. a) How many plums? b) How many are left if 15 are eaten?"
SHARE, VANS = "What percent of 40 is 10?", "50 pupils, 8 to a van. How many vans are needed?"
BOXES = "27个苹果，每6个装一盒，可以装几盒，还剩几个？"


@pytest.mark.parametrize(
    "equation",
    [
        "x=4*9-5",
        "=4x9-5",
        "4×9-5=31(本)",
        "4×9-5=31 books",
        "4×9-5=32",
        "4×9-5\n=36-5\n=31",
        "4×9=36；36-5=31（本）",
        "解：4×9=36（本） 36-5=31（本），答：还剩31本。",
        "4×9=36 36-5=31",
        "①4×9=36\n②36-5=31",
        "4 x 9 = 35, 35 - 5 = 30",
        "4*9; #1-5",
        "x+5=4*9; x=36-5; x=31",
    ],
)
def test_reads_equations_as_teachers_write_them(equation):
    assert to_infix(read_supplied(equation, BOOKS)) == "4 * 9 - 5"


@pytest.mark.parametrize(
    ("text", "equation", "key", "expected"),
    [
        (SHARE, "10/40", "25", True),
        (SHARE, "10/40*100", "25%", True),
        ("What is a quarter of 1?", "10/40", "25", False),
        ("What is left of 1,027?", "1,027-1,000", "27", True),
        (VANS, "50/8", "7", True),
        (VANS, "50/8", "6", False),
        (VANS, "50÷8=6……2, 6+1=7", "7", True),
        (BOXES, "27÷6=4(盒)……3(个)", "4盒，还剩3个", True),
        (BOXES, "27÷6", "4……3", True),
        (BOXES, "27÷6", "4……2", False),
        (PLUMS, "6*8=48; 10+5=15; 48-15=33", "48; 33", True),
        (PLUMS, "6*8=48; 48-15=33", "48; 32", False),
        (PLUMS, "6*8-15", "48; 33", None),
        ("Bags weigh 1.2 kg and 2.3 kg. How many kg is that?", "1.2+2.3", "3 kg 500 g", True),
        ("It starts at 2:50 p.m. and lasts 75 minutes. When does it end?", "2:50+75", "16:05", True),
        ("There are 8 cats and 12 dogs. What is their ratio?", "8:12=2:3", "2:3", True),
        ("Buses leave every 12 and 18 minutes. When do they meet?", "lcm(12, 18)", "36", True),
        ("一本书18元，小雨有50元，买3本够吗？", "18×3=54(元)", "不够", None),
        ("一本书18元，小雨有50元，买3本够吗？", "18×3=54(元)，50>=54", "够", False),
        ("7 packs hold 6 cards each. How many cards? A. 13 B. 42", "7*6", "A", False),
    ],
)
def test_an_equation_may_leave_the_last_step_unsaid(text, equation, key, expected):
    problem = admit(text)
    answers = read_answers(key, problem)
    assert gives(read_supplied(equation, problem, answers), answers, problem) is expected


def test_steps_that_double_the_tree_are_refused():
    with pytest.raises(AlgebraError, match="at most"):
        read_supplied("; ".join(f"{2**n}+{2**n}" for n in range(4, 50)), BOOKS)
