"""Make a source's equation use the quantities that our reader finds.

One corpus writes 25% as 0.25, another as `25 / 100` or `25 * 0.01`, and 3/4 as two operands. Joining such
pairs gives all sources one convention and shorter trees. The value never changes.
"""

from fractions import Fraction

from mwp.algebra.chains import join_chain, split_chain
from mwp.algebra.tree import Binary, Expr, Number, Rounding, leaves
from mwp.text.problem import Problem, Quantity

# A number, the factors that spell it and the divisors that do.
_Spelling = tuple[Number, list[Expr], list[Expr]]


def align(equation: Expr, problem: Problem) -> Expr:
    spellings = [spelling for quantity in problem.quantities for spelling in _spellings(quantity)]
    return _join(equation, spellings) if spellings else equation


def operands(problem: Problem) -> set[Fraction]:
    """Every number of the text that an equation may use."""
    return {value for quantity in problem.quantities for value in (quantity.value, *quantity.parts)}


def unstated(equation: Expr, problem: Problem) -> set[Fraction]:
    """The equation's numbers that the text does not give."""
    return {leaf.value for leaf in leaves(equation) if isinstance(leaf, Number)} - operands(problem)


def _spellings(quantity: Quantity) -> list[_Spelling]:
    value = quantity.value
    if quantity.kind == "percent":
        points = Number(value * 100)
        whole = Number(value)
        return [(whole, [points], [Number(Fraction(100))]), (whole, [points, Number(Fraction(1, 100))], [])]
    if quantity.kind == "fraction":
        top, bottom = (
            quantity.parts[-2:] if len(quantity.parts) > 1 else map(Fraction, value.as_integer_ratio())
        )
        if bottom and top / bottom == value:
            return [(Number(value), [Number(top)], [Number(bottom)])]
    return []


def _join(expr: Expr, spellings: list[_Spelling]) -> Expr:
    if isinstance(expr, Rounding):
        return Rounding(expr.function, _join(expr.operand, spellings))
    if not isinstance(expr, Binary):
        return expr
    # Innermost first: a pair written side by side belongs together more surely than one far apart.
    expr = Binary(expr.operator, _join(expr.left, spellings), _join(expr.right, spellings))
    if expr.operator not in "*/":
        return expr
    for number, factors, divisors in spellings:
        direct, inverted = split_chain(expr, "*")
        if _holds(direct, factors) and _holds(inverted, divisors):
            expr = join_chain("*", [*_without(direct, factors), number], _without(inverted, divisors))
        elif _holds(inverted, factors) and _holds(direct, divisors) and len(direct) > len(divisors):
            expr = join_chain("*", _without(direct, divisors), [*_without(inverted, factors), number])
    return expr


def _holds(terms: list[Expr], wanted: list[Expr]) -> bool:
    return all(terms.count(term) >= wanted.count(term) for term in wanted)


def _without(terms: list[Expr], unwanted: list[Expr]) -> list[Expr]:
    terms = terms.copy()
    for term in unwanted:
        terms.remove(term)
    return terms
