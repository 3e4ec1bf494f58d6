"""Practice problems. Each has the original's trees over new numbers, and gets its answer as any solution does."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from mwp.algebra.forms import join_parts, operands_of, split_parts
from mwp.algebra.parse import plain_equation
from mwp.algebra.tree import THEN, AlgebraError, Expr
from mwp.algebra.unknown import read_equation
from mwp.errors import MwpError
from mwp.inference.answering import Asked, answers_to
from mwp.inference.arithmetic import compute_sums
from mwp.inference.ranking import Ranking
from mwp.inference.solution import Notice, Part, Solution, answered, doubts, solved
from mwp.search.candidate import Candidate, Guess
from mwp.search.confidence import Ranked
from mwp.search.vote import Pool
from mwp.teaching.explanation.amounts import with_fractions
from mwp.teaching.vary import moved, renumberings
from mwp.text.admission import Refusal, admit
from mwp.text.operands import point_at_quantities
from mwp.text.problem import Problem
from mwp.text.question.parts import split_questions
from mwp.text.reader import read_problem
from mwp.text.units.table import unit_named

MAX_VARIANTS = 100
SURE_FROM = 0.9  # one wrong tree spoils every key of a worksheet

_NEEDS_OPTIONS = re.compile(
    r"下[面列]|以下|哪|选[项择]|\b(?:which|following|these|below|choose|pick|select|option)", re.IGNORECASE
)

_Plan = Sequence[tuple[Guess, float]]  # for each question, its tree and the confidence in it


@dataclass(frozen=True)
class Variant:
    text: str
    answer: float
    equation: str
    parts: list[Part]
    display: str
    explanation: list[str]

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"parts": [vars(one).copy() for one in self.parts], "explanation": list(self.explanation)}


@dataclass(frozen=True)
class Practice:
    variants: list[Variant] = field(default_factory=list)
    error: Notice | None = None  # why there are none


def check_count(count: int) -> None:
    if not 1 <= count <= MAX_VARIANTS:
        raise MwpError("bad_count", f"The count must be from 1 to {MAX_VARIANTS}, not {count}.")


def from_solution(ranking: Ranking | Solution, solution: Solution, count: int, seed: int) -> Practice:
    if isinstance(ranking, Solution) or solution.error:
        return Practice(error=solution.error)
    if solution.confidence < SURE_FROM or doubts(solution):
        doubt = f"Its confidence is {solution.confidence:.0%}, and {SURE_FROM:.0%} is needed."
        cause = next((warning.message for warning in doubts(solution)), doubt)
        return Practice(
            error=Notice("low_confidence", f"The model is unsure of this problem. {cause} Give its equation.")
        )
    return _practice(ranking, count, seed)


def from_equation(text: str, equation: str, count: int, seed: int) -> Practice:
    """No model is asked. Raises `AlgebraError` for an equation that cannot be read or has no value."""
    try:
        problem = admit(text)
    except Refusal as refusal:
        return Practice(error=Notice(refusal.code, refusal.message))
    parts = operands_of(point_at_quantities(_read(equation), problem), THEN)
    if len(parts) < (questions := len(split_questions(problem))):
        raise AlgebraError("bad_equation", f"The text asks {questions} questions. Join their equations with `;`.")
    trees = [*parts[: questions - 1], join_parts(parts[questions - 1 :])]
    return _practice(
        compute_sums(problem) or _worked(problem, [(Guess(tree, 0.0), 1.0) for tree in trees]), count, seed
    )


def _read(equation: str) -> Expr:
    """The m of `12 / 4 = 3 m` is no unknown."""
    working, last = equation.rstrip()[:-1], equation.rstrip()[-1]
    return read_equation(
        plain_equation(working if re.search(r"=[\d.\s]+$", working) and unit_named(last) else equation)
    )


def _practice(ranking: Ranking, count: int, seed: int) -> Practice:
    problem = ranking.problem
    if problem.options and _NEEDS_OPTIONS.search(problem.stem):
        return Practice(
            error=Notice("no_variants", "The question depends on its options, which new numbers would spoil.")
        )
    if variants := list(islice(_variants(ranking, seed), count)):
        return Practice(variants)
    return Practice(error=Notice("no_variants", "No other numbers were found with which the problem stays as it is."))


def _variants(ranking: Ranking, seed: int) -> Iterator[Variant]:
    problem = ranking.problem
    plan = [(ranked[0].pool.best.guess, ranked[0].confidence) for _, ranked in ranking.questions]
    trees, workings = [guess.tree for guess, _ in plan], [part.working for part in answered(ranking)]
    if problem.options:
        problem = read_problem(problem.stem.rstrip(), problem.language)
    if is_sum := bool(compute_sums(problem)):  # its trees hold bare numbers
        trees, workings = (
            [point_at_quantities(with_fractions(tree, problem), problem) for tree in own] for own in (trees, workings)
        )
    for new in renumberings(problem, trees, workings, seed):
        with suppress(AlgebraError):
            guesses = [(Guess(moved(one.tree, problem, new), 0.0, rounds=one.rounds), sure) for one, sure in plan]
            solution = solved((is_sum and compute_sums(new)) or _worked(new, guesses))
            assert solution.answer is not None and solution.equation and solution.display
            yield Variant(
                new.text, solution.answer, solution.equation, solution.parts, solution.display, solution.explanation
            )


def _worked(problem: Problem, plan: _Plan) -> Ranking:
    ranking, earlier = Ranking(problem, [], None), tuple[Expr, ...]()
    if len(stems := split_questions(problem)) != len(plan):
        raise AlgebraError("bad_equation", "The equation does not fit the text's questions.")
    for stem, (guess, confidence) in zip(stems, plan, strict=True):
        asked = Asked(stem, earlier)
        candidate = Candidate(guess, answers_to(asked, guess.tree, rounds=guess.rounds))
        ranking.questions.append((asked, [Ranked(Pool([candidate], []), confidence)]))
        earlier += tuple(split_parts(guess.tree, earlier))
    return ranking
