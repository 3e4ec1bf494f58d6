import random
from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.algebra.tree import AlgebraError, leaves
from mwp.algebra.unknown import exact_text, read_equation


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        *((text, "3 * 5") for text in ("3*5", "x=3*5", "3*5=x", "3*5=15", "15=3*5", "x=3*5=15")),
        ("10/3=3.33", "10 / 3"),
        ("3*x+5=20", "(20 - 5) / 3"),
        ("20=35-x", "35 - 20"),
        ("60/x=12", "60 / 12"),
        ("x^2=49", "49 ^ (1 / 2)"),
        ("7x+4=3x+20", "(20 - 4) / (7 - 3)"),
        ("x+3x=20", "20 / (1 + 3)"),
    ],
)
def test_the_tree_keeps_the_equations_own_numbers(text, tree):
    assert to_infix(read_equation(text)) == tree


@pytest.mark.parametrize(
    ("text", "value"),
    [("x*(x+3)=40", 5), ("90/(12+x)=60/(12-x)", "12/5"), ("(x+1)^2=x^2+9", 4), ("2x*x+x=(1+1)*x*x+6", 6)],
)
def test_an_unknown_that_occurs_twice(text, value):
    assert evaluate(read_equation(text)) == Fraction(value)


def test_random_linear_equations_are_solved_over_their_own_numbers():
    rng = random.Random(0)
    for _ in range(30):
        a, b, c, d = rng.sample(range(2, 99), 4)
        tree = read_equation(f"{a}*(x+{b})={c}*x-{d}")
        assert evaluate(tree) == Fraction(a * b + d, c - a)
        assert {leaf.value for leaf in leaves(tree)} - {0} == {a, b, c, d}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3*5=16", "different values"),
        ("x+y=3", "one unknown"),
        ("3*x", "no value"),
        ("x+1=x+2", "no single"),
        ("x=x", "no single"),
        ("0*x=5", "no single"),
        ("x*(5-x)=6", "no single"),
        ("x*x+9=0", "no single"),
        ("2^x=8", "linear or quadratic"),
        ("ceil(x)=3", "linear or quadratic"),
        ("x*x*x=8", "linear or quadratic"),
        ("(x+1)^999999=x", "linear or quadratic"),
        ("*".join(f"(x+{n})" for n in range(40)) + "=1", "at most 10 operations"),
        ("x+9^9^9^9=x*2", "300 digits"),
    ],
)
def test_other_equations_are_refused(text, cause):
    with pytest.raises(AlgebraError, match=cause):
        read_equation(text)


@pytest.mark.parametrize(
    ("text", "exact"),
    [
        ("6/8", "3/4"),
        ("2^0.5", "sqrt(2)"),
        ("1+8^0.5", "1 + 2*sqrt(2)"),
        ("2^0.5*2^0.5", "2"),
        ("5^(1/3)", "5^(1/3)"),
        ("12345^0.123456789", "12345 ^ 0.123456789"),
        ("(0.5^0.5)^1000000000000", "(0.5 ^ 0.5) ^ 1000000000000"),
        ("2^(2^0.5)", "2 ^ 2 ^ 0.5"),
    ],
)
def test_exact_text_simplifies_what_is_small(text, exact):
    assert exact_text(parse_expression(text)) == exact
