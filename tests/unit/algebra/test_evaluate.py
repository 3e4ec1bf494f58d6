from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate, value_or_none
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import AlgebraError, Number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1+0.2", "3/10"),
        ("(4/9)^0.5", "2/3"),
        ("8^(-2/3)", "1/4"),
        ("1^(9^99)", "1"),
        ("ceil((2^0.5)^2)", "2"),
        ("floor((3^0.5)^2)", "3"),
    ],
)
def test_rational_results_are_exact(text, value):
    result = evaluate(parse_expression(text))
    assert isinstance(result, Fraction)
    assert result == Fraction(value)


def test_an_irrational_result_is_a_float():
    assert evaluate(parse_expression("2^0.5")) == pytest.approx(1.41421356237)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("9^9^9^9", "too_large"),
        ("(1/9)^9^9", "too_large"),
        ("(2^0.5)^9^9", "too_large"),
        ("10^200*10^200", "too_large"),
        ("9" * 400, "too_large"),
        ("5/(3-3)", "division_by_zero"),
        ("0^-1", "division_by_zero"),
        ("(-4)^0.5", "not_real"),
        ("x+1", "bad_equation"),
    ],
)
def test_an_expression_without_a_value_is_a_typed_error(text, code):
    expr = parse_expression(text)
    with pytest.raises(AlgebraError) as raised:
        evaluate(expr)
    assert raised.value.code == code
    assert value_or_none(expr) is None


def test_values_agree_with_sympy(rational_trees, to_sympy):
    for tree in rational_trees:
        assert to_sympy(Number(evaluate(tree))) == to_sympy(tree)
