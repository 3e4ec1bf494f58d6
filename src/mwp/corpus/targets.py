"""What a model is taught to write: an equation whose leaves name operands (`N2`) and constants (`C1`)."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import cycle

from mwp.algebra.chains import normalise
from mwp.algebra.tree import Expr, Leaf, Number, Rounding, Symbol, map_leaves, nodes, operator_count
from mwp.search.beam import MAX_OPERATORS
from mwp.text.operands import Convention, Operand, slot_names


def bind(equation: Expr, operands: Sequence[Operand], convention: Convention) -> Expr | None:
    """The equation over leaf names, in canonical order, or None where a model could not write it.

    An outer `ceil` or `floor` is left out: the solver adds it from the question's wording.
    """
    equation = unrounded(equation)
    names = _names_by_value(operands, convention)
    if operator_count(equation) > MAX_OPERATORS:
        return None
    for node in nodes(equation):
        if isinstance(node, Rounding | Symbol) or (isinstance(node, Number) and node.value not in names):
            return None

    def name(leaf: Leaf) -> Symbol:
        assert isinstance(leaf, Number)
        return Symbol(next(names[leaf.value]))

    return normalise(map_leaves(equation, name), _rank)


def unrounded(equation: Expr) -> Expr:
    return equation.operand if isinstance(equation, Rounding) else equation


def _names_by_value(operands: Sequence[Operand], convention: Convention) -> dict[Fraction, Iterator[str]]:
    """A value's uses take its names in turn, so that `6 * 6` points at both sixes of the text."""
    plain: dict[Fraction, list[str]] = defaultdict(list)
    doubtful: dict[Fraction, list[str]] = defaultdict(list)
    for name, operand in zip(slot_names(len(operands)), operands, strict=True):
        (doubtful if operand.part or operand.kind == "article" else plain)[operand.value].append(name)
    constants = {value: [f"C{index}"] for index, value in enumerate(convention.constant_values, 1)}
    whole = {value: names for value, names in constants.items() if value == 1}  # the 1 of 1 - 1/4 is no numerator
    return {value: cycle(names) for value, names in (constants | doubtful | whole | plain).items()}


def _rank(leaf: Leaf) -> int:
    """Operands in the text's order, then constants."""
    assert isinstance(leaf, Symbol)
    return int(leaf.name[1:]) + (1000 if leaf.name[0] == "C" else 0)
