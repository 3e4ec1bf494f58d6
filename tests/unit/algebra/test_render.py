from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression, parse_sides
from mwp.algebra.render import format_value, to_infix, to_steps
from mwp.algebra.tree import Leaf, from_prefix, nodes


@pytest.mark.parametrize(
    ("prefix", "infix"),
    [
        ("- 50 - 20 5", "50 - (20 - 5)"),
        ("- - 50 20 5", "50 - 20 - 5"),
        ("/ 6 2/3", "6 / (2/3)"),
        ("^ -3 2", "(-3) ^ 2"),
        ("^ ^ 2 3 2", "(2 ^ 3) ^ 2"),
        ("^ 2 ^ 3 2", "2 ^ 3 ^ 2"),
        ("ceil / 50 8", "ceil(50 / 8)"),
    ],
)
def test_brackets(prefix, infix):
    assert to_infix(from_prefix(prefix.split())) == infix


@pytest.mark.parametrize("text", ["25", "0.0004", "-0.5", "1/3", "1/2048"])
def test_a_value_is_a_decimal_only_where_that_is_exact_and_short(text):
    assert format_value(Fraction(text)) == text


@pytest.mark.parametrize("value", [2**0.5 * 1e-7, 2**0.5, -(2**0.5) * 1e15])
def test_an_irrational_value_parses_back(value):
    assert evaluate(parse_expression(format_value(value))) == pytest.approx(value, rel=1e-9)


def test_steps_follow_the_problems_own_kind_of_number():
    assert to_steps(parse_expression("10/40*100")) == ["10 / 40 = 1/4", "1/4 * 100 = 25"]
    assert to_steps(parse_expression("10*25%")) == ["10 * 25% = 2.5"]


def test_any_printed_equation_parses_back_to_the_same_value(rational_trees):
    for tree in rational_trees:
        assert evaluate(parse_expression(to_infix(tree))) == evaluate(tree)


def test_each_operation_has_one_step_and_it_is_true(rational_trees):
    for tree in rational_trees:
        steps = [[evaluate(side) for side in parse_sides(step)] for step in to_steps(tree)]
        assert len(steps) == sum(not isinstance(node, Leaf) for node in nodes(tree))
        assert all(left == right for left, right in steps)
        assert not steps or steps[-1][1] == evaluate(tree)
