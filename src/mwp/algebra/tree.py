"""The expression tree that corpora, models and solutions all share."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache

from mwp.algebra.quantity import CLOCKS, Quantity
from mwp.errors import MwpError

OPERATORS = ("+", "-", "*", "/", "^")
FUNCTIONS = ("mod", "gcd", "lcm", "max", "min")
FORMS = ("remainder", "ratio", "most", "least", ">=", ">", "==")  # only at a part's root; see `mwp.algebra.forms`
THEN = ";"  # between the parts of an answer
PRECEDENCE = {THEN: -2, ">=": -1, ">": -1, "==": -1, "=": 0, "+": 1, "-": 1, "*": 2, "/": 2, "^": 3}
CALLS = tuple(name for name in (*FUNCTIONS, *FORMS) if name not in PRECEDENCE)  # written as `name(a, b)`


class AlgebraError(MwpError):
    """An expression that cannot be read, or that has no value."""


@dataclass(frozen=True, slots=True)
class Number:
    value: Fraction
    percent: bool = field(default=False, compare=False)  # print 1/4 as 25%
    clock: bool = field(default=False, compare=False)  # a time of day, in minutes since midnight
    quantity: Quantity | None = field(default=None, compare=False)  # where the text states it; None for a constant

    @classmethod
    def of(cls, value: int | str) -> "Number":
        return cls(Fraction(value))

    @classmethod
    def at(cls, quantity: Quantity, value: Fraction) -> "Number":
        """A leaf for the quantity's own value, or for one of its parts."""
        whole = value == quantity.value
        return cls(value, whole and quantity.kind == "percent", whole and quantity.kind in CLOCKS, quantity)


@dataclass(frozen=True, slots=True)
class Symbol:
    """A named leaf: an unknown (`x`), an earlier answer (`#1`), an operand's slot (`N1`), or a constant (`C1`)."""

    name: str


@dataclass(frozen=True, slots=True)
class Binary:
    operator: str
    left: "Expr"
    right: "Expr"


@dataclass(frozen=True, slots=True)
class Rounding:
    function: str  # "ceil" or "floor"
    operand: "Expr"


Leaf = Number | Symbol
Expr = Number | Symbol | Binary | Rounding


def nodes(expr: Expr) -> Iterator[Expr]:
    """Every node, in pre-order."""
    pending = [expr]
    while pending:
        node = pending.pop()
        yield node
        if isinstance(node, Binary):
            pending += (node.right, node.left)
        elif isinstance(node, Rounding):
            pending.append(node.operand)


def leaves(expr: Expr) -> list[Leaf]:
    """The leaves, from left to right."""
    return [node for node in nodes(expr) if isinstance(node, Leaf)]


def operator_count(expr: Expr) -> int:
    return sum(isinstance(node, Binary) for node in nodes(expr))


def is_arithmetic(expr: Expr) -> bool:
    """Whether it has only the papers' five operators."""
    return all(
        isinstance(node, Leaf) or (isinstance(node, Binary) and node.operator in OPERATORS) for node in nodes(expr)
    )


def map_leaves(expr: Expr, replace: Callable[[Leaf], Expr]) -> Expr:
    """The same tree with each leaf replaced, from left to right."""
    if isinstance(expr, Binary):
        return Binary(expr.operator, map_leaves(expr.left, replace), map_leaves(expr.right, replace))
    if isinstance(expr, Rounding):
        return Rounding(expr.function, map_leaves(expr.operand, replace))
    return replace(expr)


def to_prefix(expr: Expr) -> list[str]:
    """Pre-order tokens. A number is one token, written as an exact fraction."""
    return [_token(node) for node in nodes(expr)]


def from_prefix(tokens: Iterable[str]) -> Expr:
    """The inverse of `to_prefix`."""
    stack: list[Expr] = []
    try:
        for token in reversed(list(tokens)):
            if token in PRECEDENCE or token in CALLS:
                stack.append(Binary(token, stack.pop(), stack.pop()))
            elif token in ("ceil", "floor"):
                stack.append(Rounding(token, stack.pop()))
            else:
                stack.append(_leaf(token))
        (expr,) = stack
    except (IndexError, ValueError, ZeroDivisionError):
        raise AlgebraError("bad_equation", "The tokens do not form one prefix expression.") from None
    return expr


@lru_cache(maxsize=10_000)
def _leaf(token: str) -> Leaf:
    return Symbol(token) if token[0].isalpha() or token[0] == "#" else Number(Fraction(token))


def _token(node: Expr) -> str:
    match node:
        case Number(value):
            return str(value)
        case Symbol(name):
            return name
        case Binary(operator):
            return operator
        case Rounding(function):
            return function
