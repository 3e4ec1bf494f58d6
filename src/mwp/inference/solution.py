"""A solution, with the same fields in Python, JSON and HTTP."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from mwp.algebra.evaluate import Value
from mwp.algebra.render import decimal_places, format_value, to_infix, to_steps
from mwp.algebra.unknown import exact_text
from mwp.search.confidence import Ranked
from mwp.text.problem import Language, Problem, Quantity
from mwp.text.question import Question, display

MAX_ALTERNATIVES = 4

_DECIMAL_COMMA = re.compile(r"(?<![\d,.])\d+,\d\d?(?![,.]?\d)")  # 2,5 but not 1,200 or the list 2,5,8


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

    def to_dict(self) -> dict[str, Any]:
        """Plain values, as JSON has them."""
        return vars(self) | {
            "steps": list(self.steps),
            "quantities": [vars(one) | {"span": list(one.span)} for one in self.quantities],
            "alternatives": [vars(one).copy() for one in self.alternatives],
            "warnings": [vars(one).copy() for one in self.warnings],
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


def solved(problem: Problem, question: Question, ranking: Sequence[Ranked], model: str) -> Solution:
    best, *others = map(_alternative, ranking[: 1 + MAX_ALTERNATIVES])
    pool = ranking[0].pool
    return Solution(
        id=_identify(problem.text, model, *(one.equation for one in (best, *others))),
        **vars(best),
        unit=question.unit or None,
        display=_display(pool.value, question, problem.language),
        steps=to_steps(pool.equation),
        quantities=_read(problem.quantities),
        alternatives=others,
        warnings=_warnings(pool.value, question, problem),
        model=model,
    )


def _alternative(ranked: Ranked) -> Alternative:
    value, equation = ranked.pool.value, ranked.pool.equation
    exact = str(value) if isinstance(value, Fraction) else exact_text(equation)
    return Alternative(float(value), exact, to_infix(equation), round(ranked.confidence, 4))


def _display(value: Value, question: Question, language: Language) -> str:
    if isinstance(value, Fraction) and question.fraction and value.denominator <= 1000:
        return display(str(value), question.unit, language)
    simple = isinstance(value, Fraction) and value.denominator <= 100 and question.unit not in ("%", "$")
    if simple or (isinstance(value, Fraction) and decimal_places(value, 6) is not None):
        return display(format_value(value), question.unit, language)
    return "≈" + display(
        f"{float(value):.2f}" if abs(float(value)) >= 1 else f"{float(value):.3g}", question.unit, language
    )


def _warnings(value: Value, question: Question, problem: Problem) -> list[Notice]:
    warnings = []
    if problem.language == "en" and (comma := _DECIMAL_COMMA.search(problem.text)):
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
