import random
from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression, parse_sides
from mwp.algebra.render import to_infix
from mwp.algebra.tree import AlgebraError


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2+3*4", "14"),
        ("50-20-5", "25"),
        ("2^3^2", "512"),
        ("2**3", "8"),
        ("-2^2", "-4"),
        ("2^-1*4", "2"),
        ("80*25%", "20"),
        (".5+1.", "3/2"),
        ("2 1/4", "9/4"),
        ("3(1/2)", "7/2"),
        ("2((3)/(4))", "11/4"),
        ("6/1(1/2)", "4"),
        ("3*(1/2)", "3/2"),
        ("2(3+4)", "14"),
        ("（１２－２）×３÷[2+3]", "6"),
        ("ceil(50/8)+floor(50/8)", "13"),
    ],
)
def test_values(text, value):
    assert evaluate(parse_expression(text)) == Fraction(value)


def test_an_equation_has_sides():
    assert [to_infix(side) for side in parse_sides("3x+5=20")] == ["3 * x + 5", "20"]


@pytest.mark.parametrize("text", ["", "1+", "(1", "1)", "()", "*2", "1 2", "1=1", "5²", "__import__('os')"])
def test_unreadable_text_is_a_typed_error(text):
    with pytest.raises(AlgebraError) as raised:
        parse_expression(text)
    assert raised.value.code == "bad_equation"


@pytest.mark.parametrize(("text", "limit"), [("9" * 5000, "2000 characters"), ("1+" * 300 + "1", "400 numbers")])
def test_a_refusal_names_the_limit(text, limit):
    with pytest.raises(AlgebraError, match=limit):
        parse_expression(text)


def test_the_deepest_input_allowed_does_not_overflow_the_stack():
    assert evaluate(parse_expression("-" * 399 + "1")) == -1
    with pytest.raises(AlgebraError):
        parse_expression("(" * 400)


def test_any_text_gives_a_value_or_a_typed_error():
    rng = random.Random(0)
    codes = set()
    for _ in range(3000):
        try:
            evaluate(parse_expression("".join(rng.choices([*"0199.%+-*/^() x", "ceil"], k=rng.randint(1, 9)))))
        except AlgebraError as error:
            codes.add(error.code)
    assert {"bad_equation"} <= codes <= {"bad_equation", "division_by_zero", "not_real", "too_large"}
