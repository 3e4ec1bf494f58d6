"""Seeded properties of the one answer type."""

import random
from fractions import Fraction

import pytest

from mwp.algebra.answers import Answer
from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.text.answers import agree, read_answer, show
from tests.stand_in import solver_proposing

MAKERS = {
    "number": lambda rng: Answer("number", Fraction(rng.randint(-999, 9999), rng.choice([1, 1, 4, 7, 10]))),
    "remainder": lambda rng: Answer("remainder", Fraction(rng.randint(0, 99)), left_over=Fraction(rng.randint(1, 30))),
    "clock": lambda rng: Answer("clock", Fraction(rng.randrange(1440))),
    "ratio": lambda rng: Answer("ratio", Fraction(rng.randint(1, 60), rng.randint(1, 60))),
    "yes-no": lambda rng: Answer("yes-no", None, rng.choice(["yes", "no"])),
    "name": lambda rng: Answer("name", None, rng.choice(["Mina", "Shop B", "甲店", "the red team", "小雨"])),
    "choice": lambda rng: Answer("choice", None, rng.choice("ABCDE")),
}
LENGTHS = {"mm": 1, "cm": 10, "m": 1000, "km": 10**6, "inches": Fraction("25.4"), "feet": Fraction("304.8")}
TIMES = {"秒": 1, "分钟": 60, "小时": 3600, "天": 86400}


@pytest.mark.parametrize("form", MAKERS)
def test_every_form_prints_and_parses_back(form):
    rng = random.Random(0)
    for _ in range(150):
        answer, other = MAKERS[form](rng), MAKERS[form](rng)
        for printed in (answer.value, show(answer, "en"), show(answer, "zh")):
            back = read_answer(printed, ratio=form == "ratio")
            assert (back.form, back.value) == (form, answer.value), printed
            assert agree([back], [answer])
        assert agree([other], [answer]) == (other.value == answer.value)


@pytest.mark.parametrize(
    ("one", "other", "equal"),
    [
        ("4 R 3", "4r3", True),
        ("4 R 3", "4……3", True),
        ("4 R 3", "4盒余3个", True),
        ("4 R 3", "4 R 2", False),
        ("4 R 3", "4", False),
        ("16:05", "4:05 p.m.", True),
        ("16:05", "下午4时5分", True),
        ("16:05", "4:05", True),
        ("16:05", "4:05 a.m.", False),
        ("3 m", "300 cm", True),
        ("3 m", "3 cm", False),
        ("3 m", "3 kg", False),
        ("3 m", "3", True),
        ("1 hour 35 minutes", "95 minutes", True),
        ("2:3", "4:6", True),
        ("25%", "0.25", True),
    ],
)
def test_spellings_of_one_answer_agree(one, other, equal):
    assert agree([read_answer(one)], [read_answer(other)]) == agree([read_answer(other)], [read_answer(one)]) == equal


def test_two_numbers_may_stand_for_a_remainder():
    assert agree([read_answer("4 R 3")], [read_answer("4"), read_answer("3")])
    assert not agree([read_answer("4 R 3")], [read_answer("3"), read_answer("4")])


@pytest.mark.parametrize(
    ("sizes", "wording"),
    [
        (LENGTHS, "A rope of {} {} is joined to one of {} {}. How many {} long is it now?"),
        (TIMES, "先用了{}{}，又用了{}{}，一共用了多少{}？"),
    ],
)
def test_a_change_of_units_leaves_the_answer_equal(sizes, wording):
    rng, expected = random.Random(0), {}
    for _ in range(60):
        (a, b), (one, other, asked) = rng.sample(range(2, 500), 2), rng.choices([*sizes], k=3)
        expected[wording.format(a, one, b, other, asked)] = (a, b, Fraction(a * sizes[one] + b * sizes[other]))
    solver = solver_proposing({text: [f"{a} + {b}"] for text, (a, b, _) in expected.items()})
    for solution, (_, _, total) in zip(solver.solve_many(expected), expected.values(), strict=True):
        assert Fraction(solution.exact) * sizes[solution.unit] == total
        assert agree(
            [Answer("number", Fraction(solution.exact), unit=solution.unit)],
            [Answer("number", total, unit=next(iter(sizes)))],
        )


def test_each_parts_equation_evaluates_to_its_deciding_number():
    rng, deciding, trees = random.Random(0), {}, {}
    for _ in range(40):
        a, b = sorted(rng.sample(range(3, 59), 2), reverse=True)
        for text, tree, number in [
            (f"{a} figs go {b} to a box. How many boxes, and what is left?", f"remainder({a}, {b})", a // b),
            (f"It is 14:{a:02}. What is the time in {b} minutes?", f"14:{a:02} + {b}", 840 + a + b),
            (f"There are {a} cats and {b} dogs. What is their ratio?", f"ratio({a}, {b})", Fraction(a, b)),
            (f"Al has ${b}, and a bat costs ${a}. Can he buy it?", f"{b} >= {a}", a - b),
            (f"Al has {b} figs. Bo has {a} figs. Who has more?", f"most({b}, {a})", a - b),
            (f"Al has {a} figs and eats {b}. How many are left? A. 99 B. {a - b} C. 98", f"{a} - {b}", a - b),
        ]:
            trees[text], deciding[text] = [tree], number
    solutions = solver_proposing(trees).solve_many(trees)
    assert [evaluate(parse_expression(one.parts[0].equation)) for one in solutions] == [*deciding.values()]
    assert {one.parts[0].form for one in solutions} == set(MAKERS) - {"number"}
