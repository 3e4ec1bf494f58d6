"""Make a candidate answer the question as it was put: in percent, in plain 元, or in whole vans."""

import re
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.chains import split_chain
from mwp.algebra.evaluate import Value, value_or_none
from mwp.algebra.tree import Binary, Expr, Leaf, Number, Rounding, leaves, map_leaves, nodes
from mwp.search.candidate import Candidate, Proposal
from mwp.text.problem import Problem, Quantity
from mwp.text.question.asked import Question

_HUNDRED = Number(Fraction(100))
_SCALING = frozenset({10, 12, 100, 1000})  # constants with which a model does its own scaling
_SCALE = re.compile(r"[万亿]|(?<=[少几])[百千](?![米克])|[少几]打|thousand|[mb]illion|lakh|crore|dozen", re.IGNORECASE)


def finish(proposal: Proposal, problem: Problem, question: Question) -> Proposal:
    multiples = [quantity for quantity in problem.quantities if quantity.kind == "multiple" and quantity.parts]
    if question.unit != "%" and not question.rounding and not multiples:
        return proposal
    finished = (_finished(candidate, problem, question, multiples) for candidate in proposal.candidates)
    return replace(proposal, candidates=tuple(filter(None, finished)))


def _finished(
    candidate: Candidate, problem: Problem, question: Question, multiples: list[Quantity]
) -> Candidate | None:
    whole: Candidate | None = candidate
    if multiples:
        whole = _rewritten(candidate, _in_full(candidate.equation, problem, question, multiples))
    if whole and question.unit == "%" and not _in_points(whole.equation, whole.value, problem):
        return _rewritten(whole, Binary("*", whole.equation, _HUNDRED))
    if whole and question.rounding and whole.value != int(whole.value):
        return _rewritten(whole, Rounding(question.rounding, whole.equation))
    return whole


def _rewritten(candidate: Candidate, equation: Expr) -> Candidate | None:
    value = value_or_none(equation)
    return None if value is None else replace(candidate, equation=equation, value=value)


def _in_full(equation: Expr, problem: Problem, question: Question, multiples: list[Quantity]) -> Expr:
    """Put back what a model dropped by taking only the 3 of 3元5角, or the 12 of 12万元 when plain 元 are asked for."""
    used = {leaf.value for leaf in leaves(equation) if isinstance(leaf, Number)}
    plain = {quantity.value for quantity in problem.quantities}
    constants = used - plain - {part for quantity in multiples for part in quantity.parts}
    wants_ones = _asks_for_ones(problem, question) and constants.isdisjoint(_SCALING)
    full: dict[Leaf, Expr] = {}
    for quantity in multiples:
        first, *rest = quantity.parts
        if first in (0, *plain) or (first == 1 and leaves(equation).count(Number(first)) > 1):
            continue  # the leaf may be another number, or the constant of 1万 × (1 + 5%)
        if (rest or wants_ones) and used.isdisjoint([quantity.value, *rest]):
            full[Number(first)] = Number(quantity.value)
    return map_leaves(equation, lambda leaf: full.get(leaf, leaf))


def _asks_for_ones(problem: Problem, question: Question) -> bool:
    """Whether the answer has a unit, and no word of scale stands outside the quantities."""
    within = sum(len(_SCALE.findall(quantity.text)) for quantity in problem.quantities if quantity.text != "dozen")
    return question.unit not in ("", "%") and len(_SCALE.findall(question.unit + problem.text)) == within


def _in_points(equation: Expr, value: Value, problem: Problem) -> bool:
    """Whether a percentage already stands as 25, not as 0.25. Corpora give either, so models do too."""
    plain = [quantity.value for quantity in problem.quantities]
    if 100 in plain and leaves(equation).count(_HUNDRED) > plain.count(_HUNDRED.value):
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
    if not isinstance(expr, Binary) or expr.operator == "^":
        return int(isinstance(expr, Number) and expr.value in points)
    if expr.operator in "+-":
        return min(_degree(expr.left, points), _degree(expr.right, points))
    above, below = (sum(_degree(term, points) for term in terms) for terms in split_chain(expr, "*"))
    return above - below
