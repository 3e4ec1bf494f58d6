"""Corpora leave a percentage's 100 and a 万 in or out as they like, so models do too. A tree is set right here."""

import re
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.chains import split_chain
from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.forms import is_form
from mwp.algebra.tree import Binary, Expr, Leaf, Number, leaves, map_leaves, nodes
from mwp.text.numbers.chinese_numerals import SCALES
from mwp.text.problem import Problem
from mwp.text.question.asked import Question
from mwp.text.units.conversion import Converter

_HUNDRED = Number(Fraction(100))
_SCALING = frozenset({10, 12, 100, 1000})  # constants with which a model does its own scaling
_SCALES = {word: SCALES[word] for word in "万亿"}  # the 千 of 千米 is part of its unit
_LEAST_OWN_SCALE = 1000  # with so large a constant, a model has reached 万 or 亿 by itself
_SCALE = re.compile(r"[万亿]|(?<=[少几])[百千](?![米克])|[少几]打|thousand|[mb]illion|lakh|crore|dozen", re.IGNORECASE)


def in_full(tree: Expr, problem: Problem, question: Question) -> Expr:
    """Put back what a model dropped by taking only the 3 of 3元5角, or the 12 of 12万元 when plain 元 are asked for."""
    if not (multiples := [one for one in problem.quantities if one.kind == "multiple" and one.parts]):
        return tree
    used = {leaf.value for leaf in leaves(tree) if isinstance(leaf, Number)}
    plain = {quantity.value for quantity in problem.quantities}
    constants = used - plain - {part for quantity in multiples for part in quantity.parts}
    wants_ones = _asks_for_ones(problem, question) and constants.isdisjoint(_SCALING)
    full: dict[Leaf, Expr] = {}
    for quantity in multiples:
        first, *rest = quantity.parts
        if first in (0, *plain) or (first == 1 and leaves(tree).count(Number(first)) > 1):
            continue  # the leaf may be another number, or the constant of 1万 × (1 + 5%)
        if (rest or wants_ones) and used.isdisjoint([quantity.value, *rest]):
            full[Number(first)] = Number.at(quantity, quantity.value)
    return map_leaves(tree, lambda leaf: full.get(leaf, leaf))


def in_asked_scale(tree: Expr, problem: Problem, question: Question) -> Expr:
    """Where 万元 are asked for and the tree uses plain 元, it is worked in ones and then divided."""
    if not (scale := _SCALES.get(question.unit[:1])):
        return tree
    unit, numbers = question.unit[1:], [leaf for leaf in leaves(tree) if isinstance(leaf, Number)]
    uses_ones = any(one.quantity and (one.quantity.value, one.quantity.unit) == (one.value, unit) for one in numbers)
    scaled_already = any(not one.quantity and one.value >= _LEAST_OWN_SCALE for one in numbers)
    if not uses_ones or scaled_already or is_form(tree):
        return tree
    in_ones, _ = Converter(problem, replace(question, unit=unit))(map_leaves(tree, _whole_multiple))
    return Binary("/", in_ones, Number.of(scale))


def in_points(tree: Expr, problem: Problem) -> Expr:
    """A percentage as 25, not as 0.25."""
    return tree if _is_in_points(tree, evaluate(tree), problem) else Binary("*", tree, _HUNDRED)


def _whole_multiple(leaf: Leaf) -> Expr:
    quantity = leaf.quantity if isinstance(leaf, Number) else None
    return Number.at(quantity, quantity.value) if quantity and quantity.kind == "multiple" else leaf


def _asks_for_ones(problem: Problem, question: Question) -> bool:
    """Whether the answer has a unit, and no word of scale stands outside the quantities."""
    within = sum(len(_SCALE.findall(quantity.text)) for quantity in problem.quantities if quantity.text != "dozen")
    return question.unit not in ("", "%") and len(_SCALE.findall(question.unit + problem.text)) == within


def _is_in_points(equation: Expr, value: Value, problem: Problem) -> bool:
    plain = [quantity.value for quantity in problem.quantities]
    scaled = _HUNDRED in split_chain(equation, "*")[0]
    if scaled and 100 in plain and leaves(equation).count(_HUNDRED) > plain.count(_HUNDRED.value):
        return True
    points = {quantity.value * 100 for quantity in problem.quantities if quantity.kind == "percent"}
    if _degree(equation, (points | {_HUNDRED.value}) - set(plain)) > 0:
        return True
    # English texts may leave the sign out ("rose from 20 to 35 percent"), and then no ratio is taken.
    is_ratio = any(isinstance(node, Binary) and node.operator == "/" for node in nodes(equation))
    uses_share = any(isinstance(leaf, Number) and leaf.percent for leaf in leaves(equation))
    return problem.language == "en" and not is_ratio and not uses_share and not -1 <= value <= 1


def _degree(expr: Expr, points: set[Fraction]) -> int:
    """The power of "percentage points" in the expression's dimension."""
    if not isinstance(expr, Binary) or expr.operator not in ("+", "-", "*", "/"):
        return int(isinstance(expr, Number) and expr.value in points)
    if expr.operator in "+-":
        return min(_degree(expr.left, points), _degree(expr.right, points))
    above, below = (sum(_degree(term, points) for term in terms) for terms in split_chain(expr, "*"))
    return above - below
