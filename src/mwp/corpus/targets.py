"""What a model is taught to write: a tree whose leaves name operands (`N2`), constants (`C1`) and earlier answers."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import cycle

from mwp.algebra.chains import normalise
from mwp.algebra.tree import Binary, Expr, Leaf, Number, Rounding, Symbol, map_leaves, nodes, operator_count
from mwp.search.beam import MAX_OPERATORS
from mwp.text.operands import Convention, Operand, slot_names
from mwp.text.symbols import Symbols

_ONE = Number(Fraction(1))


def bind(equation: Expr, operands: Sequence[Operand], convention: Convention, symbols: Symbols) -> Expr | None:
    """The equation over leaf names, in canonical order, or None where a model with those symbols cannot write it."""
    names = _names_by_value(operands, convention)

    def name(leaf: Leaf) -> Leaf:
        return Symbol(next(names[leaf.value])) if isinstance(leaf, Number) and leaf.value in names else leaf

    equation = writable(equation, symbols)
    if any(isinstance(node, Symbol) and node.name not in symbols.earlier for node in nodes(equation)):
        return None
    target = map_leaves(_as_operators(normalise(map_leaves(equation, name), _rank)), name)
    for node in nodes(target):
        if isinstance(node, Number) or (isinstance(node, Binary) and node.operator not in symbols.operators):
            return None
    return target if operator_count(target) <= MAX_OPERATORS else None


def writable(equation: Expr, symbols: Symbols) -> Expr:
    """A model that cannot round leaves an outer `ceil` or `floor` to the question's wording."""
    return equation.operand if isinstance(equation, Rounding) and "ceil" not in symbols.operators else equation


def _as_operators(expr: Expr) -> Expr:
    """`ceil(a / b)` as the operator `ceil` on a and b."""
    match expr:
        case Rounding(function, Binary("/", left, right)):
            return Binary(function, _as_operators(left), _as_operators(right))
        case Rounding(function, operand):
            return Binary(function, _as_operators(operand), _ONE)
        case Binary(operator, left, right):
            return Binary(operator, _as_operators(left), _as_operators(right))
    return expr


def _names_by_value(operands: Sequence[Operand], convention: Convention) -> dict[Fraction, Iterator[str]]:
    """A value's uses take its names in turn, so that `6 * 6` points at both sixes of the text."""
    plain: dict[Fraction, list[str]] = defaultdict(list)
    doubtful: dict[Fraction, list[str]] = defaultdict(list)
    for name, operand in zip(slot_names(len(operands)), operands, strict=True):
        (doubtful if operand.part or operand.quantity.kind == "article" else plain)[operand.value].append(name)
    constants = {value: [f"C{index}"] for index, value in enumerate(convention.constant_values, 1)}
    whole = {value: names for value, names in constants.items() if value == 1}  # the 1 of 1 - 1/4 is no numerator
    return {value: cycle(names) for value, names in (constants | doubtful | whole | plain).items()}


def _rank(leaf: Leaf) -> int:
    """Earlier answers, operands in the text's order, then constants."""
    return int(leaf.name[1:]) + 1000 * "#NC".index(leaf.name[0]) if isinstance(leaf, Symbol) else 0
