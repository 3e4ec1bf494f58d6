"""A solution, with the same fields in Python, JSON and HTTP."""

import hashlib
import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from mwp.algebra.answers import Form
from mwp.algebra.evaluate import Value
from mwp.algebra.quantity import Quantity
from mwp.algebra.render import to_infix, to_steps
from mwp.algebra.unknown import exact_text
from mwp.inference.answering import Asked
from mwp.inference.ranking import Ranking
from mwp.search.confidence import Ranked
from mwp.search.vote import Pool
from mwp.teaching.explanation.explain import Answered, explain
from mwp.text.answers import show
from mwp.text.problem import Problem
from mwp.text.question import Question

MAX_ALTERNATIVES = 4
LEAST_ALTERNATIVE = 0.001  # its confidence

_BETWEEN_PARTS = {"zh": "；", "en": "; "}
_DECIMAL_COMMA = re.compile(r"(?<![\d,.])\d++,(\d\d?)(?![,.]?\d)")  # 2,5 but not 1,200 or the list 2,5,8


@dataclass(frozen=True)
class Notice:
    """An error or a warning."""

    code: str
    message: str


@dataclass(frozen=True)
class ReadQuantity:
    text: str
    value: str  # exact and plain: 25% is "1/4"
    span: tuple[int, int]


@dataclass(frozen=True)
class Alternative:
    answer: float
    exact: str
    equation: str
    confidence: float
    display: str = ""
    steps: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Part:
    """One value that the problem asks for."""

    form: Form
    value: str  # the same in both languages
    unit: str | None
    display: str
    equation: str  # gives the number that decides it
    confidence: float


@dataclass(frozen=True)
class Solution:
    id: str
    answer: float | None = None
    exact: str | None = None
    unit: str | None = None
    display: str | None = None
    equation: str | None = None
    steps: list[str] = field(default_factory=list)
    confidence: float = 0.0
    quantities: list[ReadQuantity] = field(default_factory=list)
    alternatives: list[Alternative] = field(default_factory=list)
    warnings: list[Notice] = field(default_factory=list)
    model: str | None = None
    error: Notice | None = None
    parts: list[Part] = field(default_factory=list)
    explanation: list[str] = field(default_factory=list)  # a sentence for each step, then the answer

    def to_dict(self) -> dict[str, Any]:
        """Plain values, as JSON has them."""
        return vars(self) | {
            "steps": list(self.steps),
            "explanation": list(self.explanation),
            "quantities": [vars(one) | {"span": list(one.span)} for one in self.quantities],
            "alternatives": [vars(one) | {"steps": list(one.steps)} for one in self.alternatives],
            "warnings": [vars(one).copy() for one in self.warnings],
            "parts": [vars(one).copy() for one in self.parts],
            "error": self.error and vars(self.error).copy(),
        }


def declined(
    text: str,
    error: Notice,
    quantities: Sequence[Quantity] = (),
    model: str | None = None,
    confidence: float = 0.0,
) -> Solution:
    return Solution(
        _identify(text, model), confidence=confidence, quantities=_read(quantities), model=model, error=error
    )


def solved(ranking: Ranking) -> Solution:
    """`answer`, `exact`, `unit`, `equation` and the alternatives are those of the first part's deciding number."""
    problem, chosen = ranking.problem, [(asked, ranked[0]) for asked, ranked in ranking.questions]
    values = answered(ranking)
    parts = list(map(_part, values, (best.confidence for _, best in chosen for _ in best.pool.answers)))
    runners_up = (one for one in ranking.answers[1 : 1 + MAX_ALTERNATIVES] if one.confidence >= LEAST_ALTERNATIVE)
    others = [_alternative(one, chosen[0][0]) for one in runners_up]
    first = ranking.answers[0].pool
    steps = (step for answer in ranking.best if answer.equation for step in to_steps(answer.equation))
    doubted = values if ranking.model else ()  # a bare sum asks without words
    warnings = (
        one for value in doubted for one in _warnings(value.answer.number or Fraction(0), value.question, problem)
    )
    return Solution(
        id=_identify(
            problem.text, ranking.model_id, *(one.equation for one in parts), *(one.equation for one in others)
        ),
        answer=float(first.value),
        exact=_exact(first),
        equation=parts[0].equation,
        confidence=round(math.prod(best.confidence for _, best in chosen), 4),
        unit=parts[0].unit,
        display=_BETWEEN_PARTS[problem.language].join(part.display for part in parts),
        steps=list(dict.fromkeys(steps) if len(parts) > 1 else steps),
        quantities=_read(problem.quantities),
        alternatives=others,
        warnings=list(dict.fromkeys(warnings)),
        model=ranking.model_id,
        parts=parts,
        explanation=explain(problem, values),
    )


def answered(ranking: Ranking) -> list[Answered]:
    """The best answer for each value asked."""
    return [value for asked, ranked in ranking.questions for value in _values(ranked[0], asked)]


def _values(ranked: Ranked, asked: Asked) -> list[Answered]:
    problem, answers = asked.problem, ranked.pool.answers
    questions = asked.question.for_each([answer.working for answer in answers])
    return [
        Answered(problem, one, answer, show(answer, problem.language, fraction=one.fraction, question=problem.stem))
        for one, answer in zip(questions, answers, strict=True)
    ]


def doubts(solution: Solution) -> list[Notice]:
    """The warnings that speak against its answer, whatever its confidence."""
    return [warning for warning in solution.warnings if warning.code != "no_question"]


def _part(part: Answered, confidence: float) -> Part:
    answer, display = part.answer, part.display
    assert answer.equation
    value = exact_text(answer.equation) if isinstance(answer.number, float) and not answer.label else answer.value
    return Part(answer.form, value, answer.unit or None, display, to_infix(answer.equation), round(confidence, 4))


def _alternative(ranked: Ranked, asked: Asked) -> Alternative:
    pool, confidence = ranked.pool, round(ranked.confidence, 4)
    display, steps = _values(ranked, asked)[0].display, to_steps(pool.equation)
    return Alternative(float(pool.value), _exact(pool), to_infix(pool.equation), confidence, display, steps)


def _exact(pool: Pool) -> str:
    return str(pool.value) if isinstance(pool.value, Fraction) else exact_text(pool.equation)


def _warnings(value: Value, question: Question, problem: Problem) -> list[Notice]:
    warnings = []
    starts = {quantity.span[0] for quantity in problem.quantities if problem.language == "en"}
    if comma := next((one for one in _DECIMAL_COMMA.finditer(problem.text) if one.start(1) in starts), None):
        warnings.append(Notice("decimal_comma", f"{comma[0]} was read as two numbers. Write a decimal with a point."))
    if not question.asked:
        warnings.append(Notice("no_question", "The text does not seem to ask a question."))
    if question.counts and value < 0:
        warnings.append(Notice("negative_count", "The answer is a count, but it is negative."))
    if question.counts and value != int(value):
        warnings.append(Notice("fractional_count", "The answer is a count, but it is not a whole number."))
    return warnings


def _read(quantities: Sequence[Quantity]) -> list[ReadQuantity]:
    return [ReadQuantity(quantity.text, str(quantity.value), quantity.span) for quantity in quantities]


def _identify(*parts: str | None) -> str:
    """Equal solutions have equal ids, so that reruns agree and votes on one solution add up."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:20]
