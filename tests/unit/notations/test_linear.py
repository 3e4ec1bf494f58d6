import pytest

from mwp.algebra.parse import parse_expression
from mwp.notations.linear import read_infix, write_infix


@pytest.mark.parametrize("text", ["a-b-c", "a+(b+c)", "a*(b/c)", "(a+b)*c", "a+b*c", "a^b^c", "(a^b)^c"])
def test_infix_keeps_exactly_the_brackets_that_shape_the_tree(text):
    expr = parse_expression(text)
    assert write_infix(expr) == list(text)
    assert read_infix(list(text)) == expr


def test_spare_brackets_are_harmless():
    assert read_infix(list("((a)+(b*c))")) == parse_expression("a+b*c")
