"""Equations with the unknown inside, solved into a tree over their own numbers: `(20 - 5) / 3`, not `5`.

A model learns to point at a problem's numbers, so the numbers must survive. An unknown that occurs once is
freed by undoing each operation. Otherwise sympy collects its powers, with a letter in each number's place.
sympy cannot be interrupted, so what it is given is bounded first.
"""

import operator
from fractions import Fraction
from typing import Any

from mwp.algebra.answers import matches
from mwp.algebra.chains import join_chain
from mwp.algebra.evaluate import Value, evaluate, value_or_none
from mwp.algebra.forms import answers_of
from mwp.algebra.parse import parse_sides
from mwp.algebra.render import decimal_places, to_infix
from mwp.algebra.tree import (
    AlgebraError,
    Binary,
    Expr,
    Number,
    Symbol,
    is_arithmetic,
    leaves,
    map_leaves,
    operator_count,
)

MAX_OPERATIONS = 10  # on an unknown that occurs more than once
MAX_RADICAL_BITS = 400  # past this, `exact_text` leaves roots as they were written

_ZERO, _ONE, _TWO, _FOUR, _HALF = (Number(Fraction(value)) for value in (0, 1, 2, 4, "1/2"))
_UNDO = {"+": "-", "-": "+", "*": "/", "/": "*"}
_APPLY = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv, "^": operator.pow}


def read_equation(text: str) -> Expr:
    """The tree that gives the answer of `3*5`, `x=3*5`, `3*5=15`, `x=3*5=15` or `3*x+5=20`."""
    sides = parse_sides(text)
    if len(sides) == 1:
        answers_of(sides[0])  # one with no value fails here
        return sides[0]
    if any(map(_unknowns, sides[:2])):
        sides[:2] = [solve_for_unknown(*sides[:2])]
    answer = max(sides, key=operator_count)
    value = evaluate(answer)
    if not all(agrees(value, evaluate(side)) for side in sides):
        raise AlgebraError("bad_equation", "The two sides of the equation have different values.")
    return answer


def agrees(value: Value, stated: Value) -> bool:
    """Whether a stated result is the value, exactly or rounded to two or more decimal places."""
    places = decimal_places(stated) if isinstance(stated, Fraction) else None
    return matches(value, stated) or ((places or 0) > 1 and round(Fraction(value), places) == stated)


def solve_for_unknown(left: Expr, right: Expr) -> Expr:
    """The solution of a linear or quadratic equation. Of two solutions, exactly one must be positive."""
    unknowns = _unknowns(left) + _unknowns(right)
    if len(set(unknowns)) != 1:
        raise AlgebraError("bad_equation", f"The equation must have one unknown, not {len(set(unknowns))}.")
    if len(unknowns) > 1:
        roots = _roots(Binary("-", left, right))
    else:
        roots = [isolate(*((left, right) if _unknowns(left) else (right, left)), unknowns[0])]
        if Symbol in (type(left), type(right)):
            return roots[0]
    solutions = {evaluate(root): root for root in roots if _satisfies(root, left, right)}
    if len(solutions) > 1:
        solutions = {value: root for value, root in solutions.items() if value > 0}
    if len(solutions) != 1:
        raise AlgebraError("no_solution", "The equation has no single solution.")
    return solutions.popitem()[1]


def exact_text(expr: Expr) -> str:
    """The value with its roots simplified, such as `2*sqrt(2)` for `8 ^ 0.5`, or a plain fraction."""
    if isinstance(value := evaluate(expr), Fraction):
        return str(value)
    if not is_arithmetic(expr) or _radical_bits(expr) > MAX_RADICAL_BITS:
        return to_infix(expr)
    import sympy

    def build(node: Expr) -> Any:
        value = evaluate(node)
        if isinstance(node, Binary) and isinstance(value, float):
            return _APPLY[node.operator](build(node.left), build(node.right))
        return sympy.Rational(*value.as_integer_ratio())

    return str(build(expr)).replace("**", "^")


def _radical_bits(expr: Expr) -> int:
    """A bound on the size of the integers that simplifying can meet."""
    value = evaluate(expr)
    if isinstance(value, Fraction) or not isinstance(expr, Binary):
        return sum(part.bit_length() for part in value.as_integer_ratio())
    growth = max(map(abs, evaluate(expr.right).as_integer_ratio())) if expr.operator == "^" else 1
    return _radical_bits(expr.left) * growth + _radical_bits(expr.right)


def _unknowns(expr: Expr) -> list[Symbol]:
    return [leaf for leaf in leaves(expr) if isinstance(leaf, Symbol)]


def _satisfies(root: Expr, left: Expr, right: Expr) -> bool:
    if (value := value_or_none(root)) is None:
        return False
    number = Number(Fraction(value))
    one, other = (
        value_or_none(map_leaves(side, lambda leaf: number if isinstance(leaf, Symbol) else leaf))
        for side in (left, right)
    )
    return one is not None and other is not None and matches(one, other, benchmark=True)


def isolate(side: Expr, other: Expr, unknown: Symbol) -> Expr:
    """Undo the outermost operation on the unknown's side, until the unknown, which occurs once, stands alone."""
    match side:
        case Symbol():
            return other
        case Binary("^", base, exponent) if unknown in leaves(base):
            return isolate(base, Binary("^", other, Binary("/", _ONE, exponent)), unknown)
        case Binary(sign, left, right) if sign in _UNDO and unknown in leaves(left):
            return isolate(left, Binary(_UNDO[sign], other, right), unknown)
        case Binary("+" | "*" as sign, left, right):
            return isolate(right, Binary(_UNDO[sign], other, left), unknown)
        case Binary("-" | "/" as sign, left, right):
            return isolate(right, Binary(sign, left, other), unknown)
    raise _not_quadratic()


def _roots(zero: Expr) -> list[Expr]:
    """The candidates for where `zero` vanishes."""
    import sympy

    unknown = sympy.Symbol("x")
    letters: dict[Expr, Any] = {}

    def build(node: Expr) -> Any:
        if not _unknowns(node):
            evaluate(node)  # a part with no value fails here, with its own cause
            return letters.setdefault(node, sympy.Symbol(f"n{len(letters):02}"))
        if isinstance(node, Symbol):
            return unknown
        if not isinstance(node, Binary) or node.operator not in _APPLY or (node.operator == "^" and node.right != _TWO):
            raise _not_quadratic()
        return _APPLY[node.operator](build(node.left), 2 if node.operator == "^" else build(node.right))

    def tree(term: Any) -> Expr:
        if term.is_Add or term.could_extract_minus_sign():
            terms = sorted(sympy.Add.make_args(term), key=str)
            added = [tree(part) for part in terms if not part.could_extract_minus_sign()]
            return join_chain("+", added or [_ZERO], [tree(-t) for t in terms if t.could_extract_minus_sign()])
        if term.is_Mul:
            return join_chain("*", [tree(factor) for factor in term.args], [])
        if term.is_Pow:
            return join_chain("*", [tree(term.base)] * int(term.exp), [])
        return Number(Fraction(int(term))) if term.is_Integer else numbers[term]

    if _operations(zero) > MAX_OPERATIONS + 1:
        message = f"An unknown that occurs more than once may go through at most {MAX_OPERATIONS} operations."
        raise AlgebraError("too_large", message)
    numerator = sympy.together(build(zero)).as_numer_denom()[0]
    numbers = {letter: node for node, letter in letters.items()}
    coefficients = [sympy.factor_terms(term) for term in sympy.Poly(numerator, unknown).all_coeffs()]
    if len(coefficients) > 3:
        raise _not_quadratic()
    while coefficients and evaluate(tree(coefficients[0])) == 0:
        del coefficients[0]
    if len(coefficients) < 2:
        return []
    if evaluate(tree(coefficients[0])) < 0:
        coefficients = [-term for term in coefficients]
    if len(coefficients) == 2:
        slope, minus_constant = tree(coefficients[0]), tree(-coefficients[1])
        return [minus_constant if coefficients[0] == 1 else Binary("/", minus_constant, slope)]
    a, minus_b, c = tree(coefficients[0]), tree(-coefficients[1]), tree(coefficients[2])
    radical = Binary("^", Binary("-", Binary("^", minus_b, _TWO), join_chain("*", [_FOUR, a, c], [])), _HALF)
    return [Binary("/", Binary(sign, minus_b, radical), Binary("*", _TWO, a)) for sign in "+-"]


def _operations(expr: Expr) -> int:
    """How many operations the unknown goes through. A square counts its base twice."""
    if not isinstance(expr, Binary) or not _unknowns(expr):
        return 0
    return 1 + _operations(expr.left) * (2 if expr.operator == "^" else 1) + _operations(expr.right)


def _not_quadratic() -> AlgebraError:
    return AlgebraError("bad_equation", "The equation must be linear or quadratic in its unknown.")
