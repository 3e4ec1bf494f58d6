"""A tree as a row of tokens, in infix or postfix. `=` is an ordinary operator here, so equations share it."""

from collections.abc import Sequence
from functools import partial, reduce

from mwp.algebra.parse import parse_sides
from mwp.algebra.render import needs_brackets, to_infix
from mwp.algebra.tree import PRECEDENCE, AlgebraError, Binary, Expr, Symbol


class NotationError(AlgebraError):
    """Tokens that spell no expression, or an expression that the notations cannot spell."""

    def __init__(self, message: str) -> None:
        super().__init__("bad_equation", message)


def write_infix(expr: Expr) -> list[str]:
    if not isinstance(expr, Binary):
        return [to_infix(expr)]
    left, right = write_infix(expr.left), write_infix(expr.right)
    if needs_brackets(expr.left, expr.operator, on_right=False):
        left = ["(", *left, ")"]
    if needs_brackets(expr.right, expr.operator, on_right=True):
        right = ["(", *right, ")"]
    return [*left, expr.operator, *right]


def read_infix(tokens: Sequence[str]) -> Expr:
    # The parser forgives people a unary sign or an implied `*`. From a model, either is a lost token.
    after_operand = False
    for token in tokens:
        fits = (token == ")" or token in PRECEDENCE) if after_operand else (token == "(" or token.isidentifier())
        if not fits:
            raise NotationError("Operands and operators must alternate.")
        after_operand = token != "(" and token not in PRECEDENCE
    return reduce(partial(Binary, "="), parse_sides(" ".join(tokens)))


def write_postfix(expr: Expr) -> list[str]:
    if not isinstance(expr, Binary):
        return [to_infix(expr)]
    return [*write_postfix(expr.left), *write_postfix(expr.right), expr.operator]


def read_postfix(tokens: Sequence[str]) -> Expr:
    stack: list[Expr] = []
    for token in tokens:
        if token not in PRECEDENCE:
            stack.append(Symbol(token))
        elif len(stack) < 2:
            raise NotationError(f"{token!r} lacks an operand.")
        else:
            stack[-2:] = [Binary(token, *stack[-2:])]
    if len(stack) != 1:
        raise NotationError("The tokens do not form one expression.")
    return stack[0]


def reverse(tokens: Sequence[str]) -> list[str]:
    """Brackets are not swapped, and reversed postfix is not prefix: the right operand comes first."""
    return list(reversed(tokens))
