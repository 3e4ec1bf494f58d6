"""Make a source's equation use the quantities that our reader finds.

One corpus writes 25% as 0.25, another as `25 / 100` or `25 * 0.01`, and 3/4 as two operands. Joining such
pairs gives all sources one convention and shorter trees. The value never changes.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import chain

from mwp.algebra.chains import join_chain, split_chain
from mwp.algebra.evaluate import value_or_none
from mwp.algebra.quantity import CLOCKS, Quantity
from mwp.algebra.tree import Binary, Expr, Number, Rounding, leaves
from mwp.text.problem import Problem

# A number, the factors that spell it and the divisors that do.
_Spelling = tuple[Number, list[Expr], list[Expr]]


def align(equation: Expr, problem: Problem) -> Expr:
    compound = [quantity for quantity in problem.quantities if _is_compound(quantity)]
    return _join(equation, compound) if compound else equation


def operands(problem: Problem) -> set[Fraction]:
    """Every number of the text that an equation may use."""
    return {
        value
        for quantity in problem.quantities
        for value in (quantity.value, *(quantity.parts if _is_compound(quantity) else ()))
    }


def unstated(equation: Expr, problem: Problem) -> set[Fraction]:
    """The equation's numbers that the text does not give."""
    return {leaf.value for leaf in leaves(equation) if isinstance(leaf, Number)} - operands(problem)


def _is_compound(quantity: Quantity) -> bool:
    """Whether a model may use the numbers inside it. Those of 14:50 and of 1 hour 35 minutes are never operands."""
    return quantity.kind == "fraction" or (bool(quantity.parts) and quantity.kind not in ("mixed", *CLOCKS))


def _spellings(quantity: Quantity) -> Iterator[_Spelling]:
    """The products that give the quantity from its parts: 3 / 4, 25 / 100, 25 * 0.01, 120 * 10000."""
    parts = quantity.parts or tuple(map(Fraction, quantity.value.as_integer_ratio()))  # "two-thirds"
    number, first = Number(quantity.value), Number(parts[0])
    if not quantity.value or not first.value or first == number:
        return
    if len(parts) == 1 or parts[1:] == (first.value / quantity.value,):
        yield number, [first], [Number(first.value / quantity.value)]
    if len(parts) == 1 and quantity.kind != "fraction":
        yield number, [first, Number(quantity.value / first.value)], []


def _join(expr: Expr, quantities: list[Quantity]) -> Expr:
    if isinstance(expr, Rounding):
        return Rounding(expr.function, _join(expr.operand, quantities))
    if not isinstance(expr, Binary):
        return expr
    for quantity in quantities:
        if len(quantity.parts) > 2 and _spells_mixed_number(expr, quantity):
            return Number(quantity.value)
    # Innermost first: a pair written side by side belongs together more surely than one far apart.
    expr = Binary(expr.operator, _join(expr.left, quantities), _join(expr.right, quantities))
    if expr.operator not in ("*", "/"):
        return expr
    for number, factors, divisors in chain.from_iterable(map(_spellings, quantities)):
        direct, inverted = split_chain(expr, "*")
        if _holds(direct, factors) and _holds(inverted, divisors):
            expr = join_chain("*", [*_without(direct, factors), number], _without(inverted, divisors))
        elif _holds(inverted, factors) and _holds(direct, divisors) and len(direct) > len(divisors):
            expr = join_chain("*", _without(direct, divisors), [*_without(inverted, factors), number])
    return expr


def _spells_mixed_number(expr: Expr, quantity: Quantity) -> bool:
    """`2 + 1 / 4`, `(2 * 4 + 1) / 4` or `9 / 4` for 2 1/4."""
    spellings = ({*map(Number, quantity.parts)}, {*map(Number.of, quantity.value.as_integer_ratio())})
    return set(leaves(expr)) in spellings and value_or_none(expr) == quantity.value


def _holds(terms: list[Expr], wanted: list[Expr]) -> bool:
    return all(terms.count(term) >= wanted.count(term) for term in wanted)


def _without(terms: list[Expr], unwanted: list[Expr]) -> list[Expr]:
    terms = terms.copy()
    for term in unwanted:
        terms.remove(term)
    return terms
