"""An equation as a person types it, turned into the slots that the notations write."""

from fractions import Fraction

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_sides
from mwp.algebra.tree import AlgebraError, Binary, Expr, Leaf, Number, Symbol, leaves, map_leaves
from mwp.notations.equation import isolate


def read_typed(text: str) -> tuple[Expr, dict[str, Number]]:
    """The expression over `N1, N2, ...`, and each slot's number. Equal values share their first slot."""
    sides = [map_leaves(side, _without_sign) for side in parse_sides(text)]
    expr = _solved(sides)
    evaluate(expr)  # refuses an equation that has no value
    numbers = dict.fromkeys(leaf for side in sides for leaf in leaves(side) if isinstance(leaf, Number))
    legend = {f"N{index}": number for index, number in enumerate(numbers, 1)}
    slots: dict[Leaf, Symbol] = {number: Symbol(slot) for slot, number in legend.items()}
    return map_leaves(expr, slots.__getitem__), legend


def _without_sign(leaf: Leaf) -> Expr:
    if isinstance(leaf, Number) and leaf.value < 0:
        return Binary("-", Number(Fraction(0)), Number(-leaf.value, leaf.percent))
    return leaf


def _solved(sides: list[Expr]) -> Expr:
    if len(sides) == 1:
        return sides[0]
    unknowns = [(leaf, at) for at, side in enumerate(sides) for leaf in leaves(side) if isinstance(leaf, Symbol)]
    if len(sides) > 2 or len(unknowns) != 1:
        raise AlgebraError("bad_equation", "An equation needs one '=' and one unknown that appears once.")
    [(unknown, at)] = unknowns
    return isolate(unknown, sides[at], sides[1 - at])
