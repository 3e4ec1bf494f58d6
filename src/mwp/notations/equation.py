"""`expression = X`, with operations shifted across the equals sign (E5 to E12).

A shift undoes the outermost operation of one side. Shifting again, towards X, brings the expression back.
So decoding needs no solver, and it never divides by a zero that the expression only multiplied by.
"""

from collections.abc import Iterator
from typing import NamedTuple

from mwp.algebra.tree import Binary, Expr, Symbol, nodes
from mwp.notations.linear import NotationError

UNKNOWN = Symbol("X")

_OPPOSITE = {"+": "-", "-": "+", "*": "/", "/": "*"}  # `^` would need a root or a logarithm
_DIRECT = ("+", "*")


class _Equation(NamedTuple):
    left: Expr
    right: Expr
    right_height: int
    gain: int  # how many more `+` and `*` it has than the unshifted equation


def lowest_equation(expr: Expr) -> Expr:
    """The equation with the lowest tree."""
    heights = _heights(expr)
    best = min(_equations(expr, heights), key=lambda each: max(heights[id(each.left)], each.right_height))
    return Binary("=", best.left, best.right)


def most_direct_equation(expr: Expr) -> Expr:
    """The equation with the most `+` and `*`."""
    best = max(_equations(expr, _heights(expr)), key=lambda each: each.gain)
    return Binary("=", best.left, best.right)


def read_equation(equation: Expr) -> Expr:
    if not isinstance(equation, Binary) or equation.operator != "=":
        raise NotationError("An equation needs an '='.")
    if UNKNOWN in nodes(equation.left):
        raise NotationError("X must be on the right.")
    return isolate(UNKNOWN, equation.right, equation.left)


def isolate(unknown: Symbol, side: Expr, other: Expr) -> Expr:
    """What `unknown` equals, given `side = other` and its one appearance, which is in `side`."""
    if list(nodes(side)).count(unknown) != 1:
        raise NotationError(f"{unknown.name} must appear exactly once.")
    while side != unknown:
        if not isinstance(side, Binary) or side.operator not in _OPPOSITE:
            raise NotationError(f"{unknown.name} may stand only inside + - * and /.")
        side, other = _shift(side, other, keep_left=unknown in nodes(side.left))
    return other


def _shift(side: Binary, other: Expr, *, keep_left: bool) -> tuple[Expr, Binary]:
    """Rewrite `a op b = other` so that `a`, or else `b`, stands alone."""
    if keep_left:
        return side.left, Binary(_OPPOSITE[side.operator], other, side.right)
    if side.operator in _DIRECT:
        return side.right, Binary(_OPPOSITE[side.operator], other, side.left)
    return side.right, Binary(side.operator, side.left, other)


def _equations(expr: Expr, heights: dict[int, int]) -> Iterator[_Equation]:
    """Every shift path, in the order that breaks ties: fewest shifts, then left before right."""
    queue = [_Equation(expr, UNKNOWN, 0, 0)]
    for equation in queue:
        yield equation
        side = equation.left
        if isinstance(side, Binary) and side.operator in _OPPOSITE:
            for keep_left, moved in ((True, side.right), (False, side.left)):
                left, right = _shift(side, equation.right, keep_left=keep_left)
                height = 1 + max(equation.right_height, heights[id(moved)])
                gain = equation.gain + (right.operator in _DIRECT) - (side.operator in _DIRECT)
                queue.append(_Equation(left, right, height, gain))


def _heights(expr: Expr) -> dict[int, int]:
    """Each node's height, by `id`: hashing a node would walk its whole subtree."""
    heights: dict[int, int] = {}
    for node in reversed(list(nodes(expr))):
        below = max(heights[id(node.left)], heights[id(node.right)]) if isinstance(node, Binary) else -1
        heights[id(node)] = below + 1
    return heights
