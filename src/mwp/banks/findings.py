"""What a worker can tell about one row alone: its key against the model, and its equation against its key."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from mwp.algebra.answers import Answer, spread
from mwp.algebra.forms import answers_of
from mwp.algebra.render import to_infix
from mwp.algebra.tree import AlgebraError
from mwp.banks.equations import gives, read_supplied
from mwp.banks.evidence import weigh
from mwp.banks.keys import read_key
from mwp.banks.workers import SolverSpec
from mwp.inference.ranking import Ranking
from mwp.inference.solution import Solution
from mwp.inference.solver import Solver
from mwp.text.answers import UnreadableAnswer, agree, show
from mwp.text.problem import Problem

Comparison = Literal["agrees", "differs", "miscalculated", "other_form", "no_answer"]


@dataclass(frozen=True)
class Finding:
    fault: str = ""  # the code of what could not be read: the row, its text or its key
    message: str = ""  # of the fault, or of an equation that could not be read
    comparison: Comparison = "no_answer"  # of the key with the model's best answer, or with a bare sum's value
    evidence: Sequence[Sequence[float]] = ()  # an `Evidence` for each question
    reached_by: str = ""  # the equation of a lesser answer of the model's that is the key
    equation: Literal["", "confirms", "contradicts", "unreadable"] = ""  # the row's own, about its key
    equation_answer: str = ""
    problem: str = ""  # equal for duplicates
    trained_on: bool = False
    model_answer: str | None = None
    model_equation: str | None = None
    model_confidence: float | None = None
    model: str | None = None


def examine_chunk(spec: SolverSpec, rows: list[tuple[str, str, str]]) -> list[dict[str, Any]]:
    """Each row is a text, a key and an equation."""
    solver = spec.open()
    found = solver.rank_many(text for text, _, _ in rows)
    return [vars(examine(solver, one, *row[1:])) for one, row in zip(found, rows, strict=True)]


def examine(solver: Solver, ranking: Ranking | Solution, written: str, equation: str) -> Finding:
    solution = solver.solution_of(ranking)
    if isinstance(ranking, Solution):
        assert solution.error
        return Finding(solution.error.code, solution.error.message)
    problem = ranking.problem
    finding = Finding(
        problem=_identity(problem),
        trained_on=ranking.model is not None and ranking.model.seen.has(problem),
        model_answer=solution.display,
        model_equation="; ".join(part.equation for part in solution.parts) or None,
        model_confidence=None if solution.error else solution.confidence,
        model=solution.model,
    )
    try:
        key = read_key(written, equation, problem)
    except UnreadableAnswer as error:
        return replace(finding, fault=f"key_{error.cause}", message=error.message)
    except AlgebraError as error:
        return replace(finding, fault="bad_equation", message=error.message)
    if not solution.error:
        finding = _against_model(finding, key, ranking) if ranking.model else _against_sum(finding, key, ranking)
    return _against_equation(finding, key, equation, problem) if written and equation else finding


def _against_sum(finding: Finding, key: Sequence[Answer], ranking: Ranking) -> Finding:
    if not agree(ranking.best, key):
        verdict = _against_equation(finding, key, finding.model_equation or "", ranking.problem).equation
        if verdict != "confirms":  # as 7 ÷ 2 does a key of 3 R 1
            return replace(finding, comparison="miscalculated" if verdict == "contradicts" else "other_form")
    return replace(finding, comparison="agrees")


def _against_model(finding: Finding, key: Sequence[Answer], ranking: Ranking) -> Finding:
    pairs = list(zip(_by_question(key, ranking), ranking.questions, strict=False))
    evidence = [one for own, (asked, ranked) in pairs if (one := weigh(own, ranked, asked.problem))]
    if agree(ranking.best, key):
        return replace(finding, comparison="agrees", evidence=evidence)
    if len(evidence) < len(ranking.questions):
        return replace(finding, comparison="other_form")
    reaching = [next((one for one in ranked if agree(one.pool.answers, own)), None) for own, (_, ranked) in pairs]
    reached_by = "; ".join(to_infix(one.pool.equation) for one in reaching if one) if all(reaching) else ""
    return replace(finding, comparison="differs", evidence=evidence, reached_by=reached_by)


def _by_question(key: Sequence[Answer], ranking: Ranking) -> list[Sequence[Answer]]:
    """The key's values for each question, or nothing where they do not come out even."""
    if len(ranking.questions) == 1:
        return [key]
    values = iter(spread(key))
    if len(spread(key)) != len(spread(ranking.best)):
        return []
    return [[next(values) for _ in spread(ranked[0].pool.answers)] for _, ranked in ranking.questions]


def _against_equation(finding: Finding, key: Sequence[Answer], equation: str, problem: Problem) -> Finding:
    try:
        tree = read_supplied(equation, problem, key)
        if (confirms := gives(tree, key, problem)) is None:
            return finding
    except AlgebraError as error:
        return replace(finding, equation="unreadable", message=error.message)
    shown = "; ".join(show(answer, problem.language, question=problem.stem) for answer in answers_of(tree))
    return replace(finding, equation="confirms" if confirms else "contradicts", equation_answer=shown)


def _identity(problem: Problem) -> str:
    read = problem.pieces, [quantity.value for quantity in problem.quantities], problem.options
    return hashlib.blake2b(ascii(read).encode(), digest_size=8).hexdigest()
