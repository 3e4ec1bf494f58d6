"""Which steps of a working only change a unit."""

from collections.abc import Iterable
from fractions import Fraction

from mwp.algebra.quantity import CLOCKS
from mwp.algebra.tree import Binary, Expr, Number
from mwp.teaching.explanation.amounts import is_measure
from mwp.teaching.explanation.wording import MINUTES
from mwp.text.problem import Problem
from mwp.text.units.table import factor_between


def measures_in(problem: Problem, asked: str) -> list[str]:
    """The convertible units that the problem names, with the one `asked` for first."""
    words = [asked]
    for quantity in problem.quantities:
        words += [MINUTES[problem.language]] if quantity.kind in CLOCKS else [quantity.unit, quantity.per]
    return [word for word in dict.fromkeys(words) if word and is_measure(word)]


def constant_factor(node: Expr) -> Fraction | None:
    """What the step multiplies by, if that is no number of the text: 1/60 for `90 / 60`."""
    match node:
        case Binary("*" | "/" as sign, _, Number(value, quantity=None)) if value:
            return value if sign == "*" else 1 / value
    return None


def converted_unit(unit: str, factor: Fraction, measures: Iterable[str]) -> str:
    """The one of the `measures` that the factor turns the unit into, or ""."""
    return next((other for other in measures if factor != 1 and factor_between(unit, other) == factor), "")
