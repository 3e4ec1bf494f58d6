import pytest

from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import AlgebraError, Symbol, from_prefix, leaves, map_leaves, operator_count, to_prefix

EXPR = parse_expression("ceil(a / b) - c * 2")


def test_walks_go_from_left_to_right():
    assert to_prefix(EXPR) == ["-", "ceil", "/", "a", "b", "*", "c", "2"]
    names = iter("pqrs")
    assert leaves(map_leaves(EXPR, lambda _: Symbol(next(names)))) == [Symbol(name) for name in "pqrs"]


def test_rounding_is_not_counted_as_an_operator():
    assert operator_count(EXPR) == 3


def test_prefix_round_trips(rational_trees):
    assert [from_prefix(to_prefix(tree)) for tree in rational_trees] == rational_trees


@pytest.mark.parametrize("tokens", [[], ["+", "1"], ["1", "2"], ["ceil"], ["1/0"], ["?"], [""]])
def test_a_malformed_prefix_is_a_typed_error(tokens):
    with pytest.raises(AlgebraError, match="prefix"):
        from_prefix(tokens)
