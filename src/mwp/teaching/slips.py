"""Name the slip behind a wrong value, by making each common slip on the right working until one gives that value."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Literal, NamedTuple

from mwp.algebra.answers import Answer
from mwp.algebra.forms import answer_of
from mwp.algebra.tree import AlgebraError, Binary, Expr, Number, Rounding, leaves, nodes
from mwp.teaching.explanation.conversions import constant_factor, converted_unit, measures_in
from mwp.teaching.explanation.explain import Answered
from mwp.teaching.explanation.notation import rounded_to_places
from mwp.teaching.explanation.wording import SIGNS
from mwp.text.answers import agree

Slip = Literal[
    "wrong_operation",
    "wrong_order",
    "stopped_early",
    "idle_number",
    "missed_conversion",
    "wrong_rounding",
    "wrong_unit",
    "missing_part",
]
_MISTAKEN_FOR = {
    "+": "-*/",
    "-": "+*/",
    "*": "+/-",
    "/": "*-+",
    "^": "*",
    "mod": "/",
    "gcd": ["lcm"],
    "lcm": ["gcd", "*"],
}


class Slipped(NamedTuple):
    slip: Slip
    tree: Expr
    number: str = ""  # the one that was not needed


def find_slip(given: Answer, part: Answered) -> Slipped | None:
    if given.number is None:
        return None
    if given.form == "choice":
        given = replace(given, label="")
    for slipped in slips_on(part):
        with suppress(AlgebraError):
            found = answer_of(slipped.tree)
            if found.number is not None and not found.label and agree([found], [replace(given, unit="")]):
                return slipped
    return None


def slips_on(part: Answered) -> Iterator[Slipped]:
    """Each working that one slip gives. The slips that explain a value most surely come first."""
    tree, measures = part.working, measures_in(part.problem, part.question.unit)
    unconverted = partial(_unconverted, measures)
    yield from (Slipped("missed_conversion", one) for one in _with_one_change(tree, unconverted))
    if exact := rounded_to_places(tree, part.question.places):
        assert isinstance(tree, Binary | Rounding)
        yield from (Slipped("wrong_rounding", one) for one in (exact, *_with_one_change(tree, _other_neighbour)))
        tree = exact
    yield from (Slipped("wrong_rounding", one) for one in _with_one_change(tree, _misrounded))
    for step in list(nodes(tree))[1:]:
        if not isinstance(step, Number) and not any(unconverted(step)):
            yield Slipped("stopped_early", step)
    yield from (Slipped("wrong_operation", one) for one in _with_one_change(tree, _other_operations))
    yield from (Slipped("wrong_order", one) for one in _with_one_change(tree, _turned_round))
    used = {leaf.value for leaf in leaves(tree) if isinstance(leaf, Number)}
    for idle in (one for one in part.problem.quantities if one.kind != "article" and one.value not in used):
        leaf = Number.at(idle, idle.value)
        mixed_in = (*(Binary(sign, tree, leaf) for sign in SIGNS), *_with_one_change(tree, partial(_in_place, leaf)))
        yield from (Slipped("idle_number", one, idle.text) for one in mixed_in)


def _with_one_change(tree: Expr, changes: Callable[[Expr], Iterator[Expr]]) -> Iterator[Expr]:
    yield from changes(tree)
    if isinstance(tree, Rounding):
        yield from (replace(tree, operand=one) for one in _with_one_change(tree.operand, changes))
    elif isinstance(tree, Binary):
        yield from (replace(tree, left=one) for one in _with_one_change(tree.left, changes))
        yield from (replace(tree, right=one) for one in _with_one_change(tree.right, changes))


def _unconverted(measures: list[str], node: Expr) -> Iterator[Expr]:
    if isinstance(node, Binary) and (factor := constant_factor(node)):
        if any(converted_unit(unit, factor, measures) for unit in measures):
            yield node.left
    elif isinstance(node, Number) and node.quantity and node.quantity.kind == "mixed":
        large, *_, small = node.quantity.parts  # 1 hour 35 minutes as 36, or as 135
        yield from (Number(value) for value in (large + small, large * 100 + small) if value != node.value)


def _misrounded(node: Expr) -> Iterator[Expr]:
    if isinstance(node, Rounding):
        yield Rounding("ceil" if node.function == "floor" else "floor", node.operand)
        yield node.operand


def _other_neighbour(node: Expr) -> Iterator[Expr]:
    if exact := rounded_to_places(node, 0):
        yield from (Rounding(function, exact) for function in ("ceil", "floor"))


def _other_operations(node: Expr) -> Iterator[Expr]:
    if isinstance(node, Binary):
        for sign, turned in product(_MISTAKEN_FOR.get(node.operator, ()), (False, True)):
            yield Binary(sign, node.right, node.left) if turned else Binary(sign, node.left, node.right)


def _turned_round(node: Expr) -> Iterator[Expr]:
    if isinstance(node, Binary) and node.operator in ("-", "/", "ratio"):
        yield Binary(node.operator, node.right, node.left)


def _in_place(idle: Number, node: Expr) -> Iterator[Expr]:
    if isinstance(node, Number) and node.quantity:
        yield idle
