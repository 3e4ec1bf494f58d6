import json
from pathlib import Path

import pytest

from mwp import Solver

READINGS = map(json.loads, (Path(__file__).parents[1] / "text/reading.jsonl").read_bytes().splitlines())


@pytest.fixture(scope="module")
def solver(bundles):
    return Solver.load(bundles, "cpu")


@pytest.mark.parametrize(
    ("text", "values"),
    [
        *((case["text"], case["exact"]) for case in READINGS if "exact" in case),
        ("3+4", "7"),
        ("1/2 ÷ 1/4", "2"),
        ("12 x 5", "60"),
        ("12x5", "60"),
        ("12 x (2 + 3) =", "60"),
        ("12x(2+3)", "60"),
        ("解方程：2x（1+3）=16", "2"),
        ("2x(1+3)=16", "2"),
        ("20%x(1+3)=8", "10"),
        ("3 x 4 + x = 20", "8"),
        ("Solve 2x + 3 = 11", "4"),
        ("Solve for x: 2x + 3 = 11", "4"),
        ("If 3n + 1 = 10, what is n?", "3"),
        ("解方程：3x+5=20", "5"),
        ("(2 + 3) × 4 = ?", "20"),
        ("计算：12×5", "60"),
        ("1/2+1/3等于多少？", "5/6"),
        ("What is 8^0.5?", "2*sqrt(2)"),
        ("(2) (3+4)×5=", "35"),
        ("（2）（3+4）×5=", "35"),
        ("(3)+4", "7"),
        ("（1）-3+5＝", "2"),
        ("√16/4", "1"),
        ("5-1/2", "9/2"),
        ("2 1/2 + 1", "7/2"),
        ("-2^2", "-4"),
        ("(-2)^2", "4"),
        ("3 - -2", "5"),
        ("2^-1", "1/2"),
        ("2⁻²", "1/4"),
        ("-1/2 + 1", "1/2"),
        ("6/3", "2"),
        ("1/2", "1/2"),
        ("3 × 10^2", "300"),
        ("6 ÷ 2 × 10^2", "300"),
        ("What is 3 x 10^2?", "300"),
        ("∛27 + 2√9", "9"),
        ("√(9+16)", "5"),
        (r"$\sqrt[3]{8} + 2^{1+2}$", "10"),
        (r"$$\frac{\frac{1}{2}}{3} + \frac{1}{6}$$", "1/3"),
        (r"\(6 \div \frac{1+1}{4}\)", "12"),
        (r"$\left\{[2+3]\times 2\right\}-1$", "9"),
        ("2,5 + 1,5", "4"),
        ("31÷7＝（ ）……（ ）", "4 R 3"),
        ("31 ÷ 7 = __ R __", "4 R 3"),
        ("31 ÷ 7 = ( ) ... ( )", "4 R 3"),
        ("What is 23 ÷ 5? Give the quotient and the remainder.", "4 R 3"),
        ("23除以5，商是多少？余数是多少？", "4 R 3"),
        ("What is the remainder when 23 is divided by 5?", "3"),
        ("What is 10 ÷ 3? Round to 2 decimal places.", "333/100"),
        ("Calculate 10 ÷ 3 to the nearest tenth.", "33/10"),
        ("10÷3=（得数保留两位小数）", "333/100"),
        ("10÷3≈（得数保留两位小数）", "333/100"),
        ("Round 347 to the nearest ten.", "350"),
        ("Round 3.456 to the nearest hundredth", "173/50"),
        ("What is 6 × 7? A. 13 B. 36 C. 42 D. 48", "C"),
        ("6×7=（ ） A．13 B．42 C．48", "B"),
        ("<p>6 &times; 7 = ?</p><p>A. 13</p><p>B. 42</p>", "B"),
        ("(1) 3+4= (2) 5×6=", "7;30"),
        ("计算下列各题。（1）3+4＝（2）5×6＝（3）（7-2）×2＝", "7;30;10"),
        ("Work out: a) 3 + 4 b) 5 × 6 c) (7 - 2) × 2", "7;30;10"),
        ("a) 3 + 4 b) 5 × 6 c) 7 - 2", "7;30;5"),
        ("1) 3 + 4 2) 5 × 6", "7;30"),
        ("Calculate (a) 3 + 4 (b) 5 × 6", "7;30"),
        ("①3+4 ②5×6", "7;30"),
        ("3+4=  5×6=", "7;30"),
        ("3 + 4\n100 × 6", "7;600"),
        ("1. 3 + 4\n2. 5 × 6", "7;30"),
        ("(a) 1/2 + 1/4 (b) 2x = 6", "3/4;3"),
        ("(3 + 1) × (5 + 2)", "28"),
        ("3 + 4 = 5 + x", "2"),
        ("3 + 4 = 5 + ?", "2"),
        ("( ) + 5 = 12", "7"),
        ("7×（ ）=56", "8"),
        ("□ - 3 = 9", "12"),
        ("三加五等于几？", "8"),
        ("12的3倍是多少？", "36"),
        ("5除20的商是多少", "4"),
        ("60的2/3是多少？", "40"),
        ("2的5次方是多少", "32"),
        ("What is 20% of 50?", "10"),
        ("What is half of 8?", "4"),
        ("Subtract 5 from 12.", "7"),
        ("What is 5 squared minus 1?", "24"),
        ("What is twenty-one divided by seven?", "3"),
        ("25% + 30%", "11/20"),
        ("<math><msup><mn>2</mn><mn>3</mn></msup><mo>+</mo><msqrt><mn>9</mn></msqrt></math>", "11"),
    ],
)
def test_a_bare_sum_is_computed_without_a_model(solver, text, values):
    solution = solver.solve(text)
    assert [part.value for part in solution.parts] == values.split(";")
    assert (solution.confidence, solution.model, solution.warnings) == (1, "arithmetic", [])


def test_labels_are_no_quantities_of_several_sums(solver):
    solution = solver.solve("(1) 3+4= (2) 5×6=")
    assert [(one.text, one.span[0]) for one in solution.quantities] == [("3", 4), ("4", 6), ("5", 13), ("6", 15)]


def test_a_sum_with_no_value_costs_only_itself(solver):
    solutions = solver.solve_many(["9^9^9^9", "5/(3-3)", "2+2"])
    assert [one.error and one.error.code for one in solutions] == ["too_large", "division_by_zero", None]


@pytest.mark.parametrize(
    "text",
    [
        "What is 12 ÷ 1/2 of 8?",
        "12",
        "3 4",
        "12 x (2+3) = 60",
        "3 + 4 = 7",
        "3 + 4 pens are lost. How many?",
        "3 m + 40 cm = ?",
        "Estimate 49 × 21",
        "2x + 3",
        "x + y = 5\nx - y = 1",
        "8:30 + 45",
        "49的平方根是多少？",
    ],
)
def test_other_texts_go_to_a_model(solver, text):
    assert solver.solve(text).model != "arithmetic"
