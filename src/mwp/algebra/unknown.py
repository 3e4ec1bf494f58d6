"""Equations with the unknown inside, solved into a tree over their own numbers: `(20 - 5) / 3`, not `5`.

A model learns to point at a problem's numbers, so the numbers must survive. An unknown that occurs once is
freed by undoing each operation. Otherwise sympy solves the equation with a letter in each number's place.
"""

from fractions import Fraction

from mwp.algebra.parse import parse_sides
from mwp.algebra.tree import AlgebraError, Binary, Expr, Number, Symbol, leaves

_ONE = Number(Fraction(1))


def read_equation(text: str) -> Expr:
    """The tree that gives the answer of `3*5`, `x=3*5`, `3*5=15` or `3*x+5=20`."""
    sides = parse_sides(text)
    if len(sides) > 1 and _unknowns(sides[0]) + _unknowns(sides[1]):
        return solve_for_unknown(sides[0], sides[1])
    return sides[0]


def solve_for_unknown(left: Expr, right: Expr) -> Expr:
    if len(_unknowns(left) + _unknowns(right)) != 1:
        raise AlgebraError("bad_equation", "The unknown must occur once.")
    return _isolate(left, right) if _unknowns(left) else _isolate(right, left)


def _unknowns(expr: Expr) -> list[Symbol]:
    return [leaf for leaf in leaves(expr) if isinstance(leaf, Symbol)]


def _isolate(side: Expr, other: Expr) -> Expr:
    while isinstance(side, Binary):
        if _unknowns(side.left):
            undo = {"+": "-", "-": "+", "*": "/", "/": "*", "^": "^"}[side.operator]
            side, other = (
                side.left,
                Binary(undo, other, Binary("/", _ONE, side.right) if undo == "^" else side.right),
            )
        elif side.operator in "+*":
            side, other = side.right, Binary("-" if side.operator == "+" else "/", other, side.left)
        elif side.operator in "-/":
            side, other = side.right, Binary(side.operator, side.left, other)
        else:
            break
    if not isinstance(side, Symbol):
        raise AlgebraError("bad_equation", "The unknown may not be in an exponent, ceil() or floor().")
    return other
