"""Chains of `+ -` and of `* /`. One order for each chain gives a model one target instead of many."""

from collections.abc import Callable
from functools import partial, reduce

from mwp.algebra.forms import operands_of
from mwp.algebra.tree import Binary, Expr, Leaf, Rounding, leaves

INVERSE = {"+": "-", "*": "/"}
_CHAIN = {"+": "+", "-": "+", "*": "*", "/": "*"}
_SYMMETRIC = ("gcd", "lcm", "max", "min", "most", "least", "==")


def split_chain(expr: Expr, operator: str) -> tuple[list[Expr], list[Expr]]:
    """The terms that `operator` (`+` or `*`) joins, and those that its inverse joins."""
    if not isinstance(expr, Binary) or _CHAIN.get(expr.operator) != operator:
        return [expr], []
    direct, inverted = split_chain(expr.left, operator)
    more_direct, more_inverted = split_chain(expr.right, operator)
    if expr.operator != operator:
        more_direct, more_inverted = more_inverted, more_direct
    return direct + more_direct, inverted + more_inverted


def join_chain(operator: str, direct: list[Expr], inverted: list[Expr]) -> Expr:
    expr = direct[0]
    for term in direct[1:]:
        expr = Binary(operator, expr, term)
    for term in inverted:
        expr = Binary(INVERSE[operator], expr, term)
    return expr


def normalise(expr: Expr, rank: Callable[[Leaf], int]) -> Expr:
    """Rewrite each chain as `a + b - c - d` or `a * b / c / d`, with its terms in the order of their leaves."""
    if isinstance(expr, Rounding):
        return Rounding(expr.function, normalise(expr.operand, rank))
    if not isinstance(expr, Binary):
        return expr

    def ordered(terms: list[Expr]) -> list[Expr]:
        normalised = (normalise(term, rank) for term in terms)
        return sorted(normalised, key=lambda term: sorted(map(rank, leaves(term))))

    if expr.operator in _SYMMETRIC:
        return reduce(partial(Binary, expr.operator), ordered(operands_of(expr, expr.operator)))
    if expr.operator not in _CHAIN:
        return Binary(expr.operator, normalise(expr.left, rank), normalise(expr.right, rank))
    direct, inverted = split_chain(expr, _CHAIN[expr.operator])
    return join_chain(_CHAIN[expr.operator], ordered(direct), ordered(inverted))
