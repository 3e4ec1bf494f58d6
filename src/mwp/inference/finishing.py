"""Make a candidate answer the question as it was put: in percent, or in whole vans. The equation shows both."""

from dataclasses import replace
from fractions import Fraction

from mwp.algebra.chains import split_chain
from mwp.algebra.evaluate import value_or_none
from mwp.algebra.tree import Binary, Expr, Number, Rounding, leaves, nodes
from mwp.search.candidate import Candidate, Proposal
from mwp.text.asking import Question
from mwp.text.problem import Problem

_HUNDRED = Number(Fraction(100))


def finish(proposal: Proposal, problem: Problem, question: Question) -> Proposal:
    if question.unit != "%" and not question.rounding:
        return proposal
    finished = (_finished(candidate, problem, question) for candidate in proposal.candidates)
    return replace(proposal, candidates=tuple(filter(None, finished)))


def _finished(candidate: Candidate, problem: Problem, question: Question) -> Candidate | None:
    equation: Expr = candidate.equation
    if question.unit == "%" and not _in_points(candidate, problem):
        equation = Binary("*", equation, _HUNDRED)
    elif question.rounding and candidate.value != int(candidate.value):
        equation = Rounding(question.rounding, equation)
    else:
        return candidate
    value = value_or_none(equation)
    return None if value is None else replace(candidate, equation=equation, value=value)


def _in_points(candidate: Candidate, problem: Problem) -> bool:
    """Whether a percentage already stands as 25, not as 0.25. Corpora give either, so models do too."""
    equation, plain = candidate.equation, [quantity.value for quantity in problem.quantities]
    if 100 in plain and leaves(equation).count(_HUNDRED) > plain.count(_HUNDRED.value):
        return True
    points = {quantity.value * 100 for quantity in problem.quantities if quantity.kind == "percent"}
    if _degree(equation, (points | {_HUNDRED.value}) - set(plain)) > 0:
        return True
    # English texts may leave the sign out ("rose from 20 to 35 percent"), and then no ratio is taken.
    is_ratio = any(isinstance(node, Binary) and node.operator == "/" for node in nodes(equation))
    uses_share = any(isinstance(leaf, Number) and leaf.percent for leaf in leaves(equation))
    return problem.language == "en" and not is_ratio and not uses_share and abs(candidate.value) > 1


def _degree(expr: Expr, points: set[Fraction]) -> int:
    """The power of "percentage points" in the expression's dimension."""
    if not isinstance(expr, Binary) or expr.operator == "^":
        return int(isinstance(expr, Number) and expr.value in points)
    if expr.operator in "+-":
        return min(_degree(expr.left, points), _degree(expr.right, points))
    above, below = (sum(_degree(term, points) for term in terms) for terms in split_chain(expr, "*"))
    return above - below
