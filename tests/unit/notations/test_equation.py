import pytest

from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import Binary, Symbol, nodes
from mwp.notations.equation import UNKNOWN, lowest_equation, most_direct_equation
from mwp.notations.linear import write_infix


def shifts(left, right, path=""):
    """Every equation with its path, straight from the definition."""
    yield path, Binary("=", left, right)
    if isinstance(left, Binary) and left.operator != "^":
        a, b = left.left, left.right
        for_a, for_b = {
            "+": (Binary("-", right, b), Binary("-", right, a)),
            "-": (Binary("+", right, b), Binary("-", a, right)),
            "*": (Binary("/", right, b), Binary("/", right, a)),
            "/": (Binary("*", right, b), Binary("/", a, right)),
        }[left.operator]
        yield from shifts(a, for_a, path + "L")
        yield from shifts(b, for_b, path + "R")


def height(expr):
    return 1 + max(height(expr.left), height(expr.right)) if isinstance(expr, Binary) else 0


def fewest_direct(expr):
    return -sum(isinstance(node, Binary) and node.operator in "+*" for node in nodes(expr))


@pytest.mark.parametrize(("choose", "cost"), [(lowest_equation, height), (most_direct_equation, fewest_direct)])
def test_the_choice_agrees_with_an_exhaustive_search(choose, cost, random_trees):
    for expr in random_trees([Symbol("N1"), Symbol("N2"), Symbol("N3")], count=200, most=10):
        *_, best = min((cost(each), len(path), path, each) for path, each in shifts(expr, UNKNOWN))
        assert choose(expr) == best


@pytest.mark.parametrize(("text", "equation"), [("a+b", "a+b=X"), ("a-b", "a=X+b"), ("(a-b)^c", "(a-b)^c=X")])
def test_a_shift_must_gain_something_and_stops_at_a_power(text, equation):
    assert "".join(write_infix(most_direct_equation(parse_expression(text)))) == equation
