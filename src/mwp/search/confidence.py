"""From pooled candidates to ranked answers, each with its chance of being right.

A log-linear model scores each value, and also "none of these"; the softmax is the confidence. A value's form
is evidence and never a filter: textbook answers tend to be round, but users' need not be.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from mwp.algebra.answers import Answer
from mwp.algebra.render import decimal_places
from mwp.algebra.tree import Binary, Expr, Number, Rounding, nodes
from mwp.search.candidate import Candidate, Proposal
from mwp.search.vote import Pool, pool_by_value
from mwp.text.problem import Problem
from mwp.text.question.asked import Question

Features = dict[str, float]

# What the weights are before any fitting, and what fitting pulls them towards.
PRIOR: Mapping[str, float] = {
    "log_probability": 1.0,
    "none.log_rest": 1.0,
    "log_share": 1.0,
    "no_option": -4.0,
    "none.negative_count": 3.0,
}
_FLOOR = 1e-4  # keeps the logarithms of unproposed values finite


@dataclass(frozen=True, slots=True)
class Evidence:
    pools: list[Pool]
    features: list[Features]  # for each pool, and last for "none of these"


@dataclass(frozen=True, slots=True)
class Ranked:
    pool: Pool
    confidence: float


def gather(
    problem: Problem,
    question: Question,
    trees: Proposal[Candidate] | None,
    votes: Proposal[Candidate] | None,
    *,
    twin: bool = False,
) -> Evidence:
    """Pool what the tree decoder, SEM's members or both proposed. `twin`: the model was trained on this wording."""
    pools = pool_by_value(candidate for proposal in (trees, votes) if proposal for candidate in proposal.items)
    features = [_form(pool, problem, question) | _use(pool.best.guess.tree, problem) for pool in pools]
    none: Features = {"none": 1.0, "none.no_question": float(not question.asked), "none.twin": float(twin)}
    none["none.quantities"] = min(len(problem.quantities), 8) / 4
    if trees:
        probabilities = [pool.probability for pool in pools]
        for row, probability in zip(features, probabilities, strict=True):
            row |= {"log_probability": math.log(probability + _FLOOR), "probability": probability}
        none["none.log_rest"] = math.log(max(1 - sum(probabilities), 0) + _FLOOR)
        none["none.doubt"] = trees.doubt
        # A likely tree that counts fewer than none says that the text takes away more than there is.
        none["none.negative_count"] = sum(pool.probability for pool in pools if question.counts and pool.value < 0)
    if votes:
        for row, pool in zip(features, pools, strict=True):
            share = len(pool.votes) / votes.voters
            row |= {"share": share, "log_share": math.log(share + 0.01), "fluency": pool.mean_log_probability}
        none["none.invalid_votes"] = 1 - len(votes.items) / votes.voters
    return Evidence(pools, [*features, none])


def rank(evidence: Evidence, weights: Mapping[str, float]) -> list[Ranked]:
    """Most confident first; ties keep the vote's order."""
    scores = [sum(weights.get(name, 0) * value for name, value in row.items()) for row in evidence.features]
    chances = _softmax(scores)
    return sorted(map(Ranked, evidence.pools, chances), key=lambda ranked: -ranked.confidence)


def _form(pool: Pool, problem: Problem, question: Question) -> Features:
    """Of several values, the mean of their features."""
    features: Features = defaultdict(float)
    for answer in pool.answers:
        for name in _traits(answer, question):
            features[f"form.{name}"] += 1 / len(pool.answers)
    if problem.options and pool.answers[0].form != "choice":
        features["no_option"] = 1.0
    return dict(features)


def _use(tree: Expr, problem: Problem) -> Features:
    """How the tree treats the text's numbers. A decoder chooses leaf by leaf, and never sees the whole."""
    numbers, clash = [], False
    for node in nodes(tree):
        if isinstance(node, Number):
            numbers.append(node)
        elif isinstance(node, Binary) and node.operator in ("+", "-"):
            clash |= len({_unit(node.left), _unit(node.right)} - {""}) > 1
    stated = [number.quantity.span for number in numbers if number.quantity]
    unused = sum(one.span not in stated and one.kind != "article" for one in problem.quantities)
    return {
        "use.unused": min(unused, 2),
        "use.repeated": min(len(stated) - len(set(stated)), 2),
        "use.constants": min(len(numbers) - len(stated), 2),
        "use.leaves": min(len(numbers), 8) / 4,
        "use.clashing_units": clash,
    }


def _unit(node: Expr) -> str:
    return node.quantity.unit if isinstance(node, Number) and node.quantity else ""


def _traits(answer: Answer, question: Question) -> list[str]:
    value = answer.number
    if value is None or answer.form in ("yes-no", "name", "remainder"):
        return [answer.form]
    if value <= 0:
        form = "not_positive"
    elif isinstance(answer.equation, Rounding):
        form = "rounded"
    elif not isinstance(value, Fraction):
        form = "other"
    elif value.denominator == 1:
        form = "whole"
    elif decimal_places(value, 2):
        form = "short_decimal"
    else:
        form = "simple_fraction" if value.denominator <= 30 else "other"
    traits = [form] if answer.form == "number" else [form, answer.form]
    if question.counts and value != int(value):
        traits.append("fractional_count")
    if (question.fraction and 0 < value < 1) or (question.unit == "%" and 0 < value <= 100):
        traits.append("share_of_a_whole")
    return traits


def _softmax(scores: Sequence[float]) -> list[float]:
    highest = max(scores)
    weights = [math.exp(score - highest) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
