import pytest

from mwp.algebra.chains import normalise
from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix


def by_value(leaf):
    return leaf.value


@pytest.mark.parametrize(
    ("text", "normal"),
    [
        ("3+2+1", "1 + 2 + 3"),
        ("4-(3-1)-2", "1 + 4 - 2 - 3"),
        ("4/(2/3)", "3 * 4 / 2"),
        ("(4+3)*(2+1)", "(1 + 2) * (3 + 4)"),
        ("ceil((3*2)^1)", "ceil((2 * 3) ^ 1)"),
    ],
)
def test_each_chain_gets_one_order(text, normal):
    assert to_infix(normalise(parse_expression(text), by_value)) == normal


def test_normalising_keeps_the_value_and_settles_at_once(rational_trees):
    for tree in rational_trees:
        normal = normalise(tree, by_value)
        assert evaluate(normal) == evaluate(tree)
        assert normalise(normal, by_value) == normal
