"""Take the conversion factors out of a source's equation, so that a model learns trees over quantities.

`3 * 100 - 40` becomes `3 - 40`, and `1 * 60 + 35` one leaf. A rewriting is kept only if dimension analysis turns it
back into the source's value.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import islice, product

from mwp.algebra.answers import HALF_DAY, Answer, same_answer
from mwp.algebra.chains import join_chain, split_chain
from mwp.algebra.forms import answer_of, join_parts, operands_of, split_parts
from mwp.algebra.quantity import CLOCKS, Quantity
from mwp.algebra.tree import THEN, AlgebraError, Binary, Expr, Leaf, Number, Rounding, leaves, map_leaves
from mwp.corpus.example import Conversion
from mwp.corpus.questions import pair_parts
from mwp.corpus.sources.align import operands
from mwp.text.operands import point_at_quantities
from mwp.text.problem import Problem
from mwp.text.question import read_question
from mwp.text.units.conversion import Converter

_MOST_REWRITINGS = 200
_COMMON_FACTORS = (10, 12, 60, 100, 1000)  # these may be factors even where the text has the same number


def without_factors(equation: Expr, problem: Problem) -> tuple[Expr, Conversion]:
    """The equation as it is taught, and what became of its units."""
    sources: list[Expr] = []
    taught: list[Expr] = []
    resolved: list[Expr] = []
    outcomes: set[Conversion] = {""}
    for asked, tree in pair_parts(problem, equation):
        parts = operands_of(tree, THEN)
        for part, question in zip(parts, read_question(asked).for_each(parts), strict=True):
            sources += split_parts(part, sources)
            converter = Converter(asked, question)
            if converter.needed or any(quantity.kind == "mixed" for quantity in asked.quantities):
                part, outcome = _rewritten(part, asked, converter, answer_of(sources[-1]), resolved)
                outcomes.add(outcome)
            taught.append(part)
            resolved += split_parts(point_at_quantities(part, asked), resolved)
    if outcomes == {""}:
        return equation, ""
    return join_parts(taught), "unrecognised" if "unrecognised" in outcomes else "recognised"


def _rewritten(
    part: Expr, problem: Problem, converter: Converter, gold: Answer, earlier: Sequence[Expr]
) -> tuple[Expr, Conversion]:
    restated, stated = _restated(part, problem), operands(problem)
    rewritings = (_joined(tree, problem) for tree in islice(_droppings(restated, stated), _MOST_REWRITINGS))
    for tree in sorted(rewritings, key=lambda tree: len(leaves(tree))):
        try:
            (resolved,) = split_parts(point_at_quantities(tree, problem), earlier)
            if same_answer(answer_of(converter(resolved)[0]), replace(gold, either_half=True)):
                return tree, "" if tree == part else "recognised"
        except AlgebraError:
            continue
    return part, "unrecognised"


def _restated(tree: Expr, problem: Problem) -> Expr:
    """A source may write 2:50 as 14:50, 上午8时 as 8, and 1 hour 30 minutes as 1.5."""
    stated = {quantity.value for quantity in problem.quantities}

    def spells(leaf: Number, quantity: Quantity) -> bool:
        if quantity.kind in CLOCKS:
            minutes = leaf.value if leaf.clock else leaf.value * 60
            return minutes - quantity.value in (-HALF_DAY, 0, HALF_DAY)
        fractional = leaf.value.denominator > 1 and quantity.kind == "mixed"
        return fractional and quantity.parts[0] == int(leaf.value) and quantity.value / leaf.value in _COMMON_FACTORS

    def restate(leaf: Leaf) -> Leaf:
        if not isinstance(leaf, Number) or leaf.value in stated:
            return leaf
        return next((Number.at(one, one.value) for one in problem.quantities if spells(leaf, one)), leaf)

    return map_leaves(tree, restate)


def _droppings(tree: Expr, stated: set[Fraction]) -> Iterator[Expr]:
    """The tree without each set of its possible factors, the barest first."""

    def is_factor(side: Expr) -> bool:
        return all(
            isinstance(leaf, Number) and leaf.value != 1 and (leaf.value not in stated or leaf.value in _COMMON_FACTORS)
            for leaf in leaves(side)
        )

    if isinstance(tree, Rounding):
        yield from (Rounding(tree.function, operand) for operand in _droppings(tree.operand, stated))
    elif isinstance(tree, Binary):
        if tree.operator in ("*", "/") and is_factor(tree.right):
            yield from _droppings(tree.left, stated)
        if tree.operator == "*" and is_factor(tree.left):
            yield from _droppings(tree.right, stated)
        sides = (islice(_droppings(side, stated), _MOST_REWRITINGS) for side in (tree.left, tree.right))
        yield from (Binary(tree.operator, *pair) for pair in product(*sides))
    else:
        yield tree


def _joined(tree: Expr, problem: Problem) -> Expr:
    """With the `1 + 35` that is left of `1 * 60 + 35` as its one quantity."""
    if isinstance(tree, Rounding):
        return Rounding(tree.function, _joined(tree.operand, problem))
    if not isinstance(tree, Binary):
        return tree
    if tree.operator not in ("+", "-"):
        return Binary(tree.operator, _joined(tree.left, problem), _joined(tree.right, problem))
    direct, inverted = ([_joined(term, problem) for term in terms] for terms in split_chain(tree, "+"))
    for terms, quantity in product((direct, inverted), problem.quantities):
        parts = list(map(Number, quantity.parts))
        adds_up = len(parts) > 1 and quantity.kind in ("mixed", "multiple")
        if adds_up and all(terms.count(part) >= parts.count(part) for part in parts):
            for part in parts:
                terms.remove(part)
            terms.append(Number(quantity.value))
    return join_chain("+", direct, inverted)
