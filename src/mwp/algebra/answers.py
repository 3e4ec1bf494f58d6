"""An answer in any of its seven forms. Solutions, keys, pupils' answers and corrections all hold this one type."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import Expr

TOLERANCE = 1e-4  # the benchmarks' rule
_HALF = 0.500001  # a tie may round either way, whatever the noise of floats
DAY, HALF_DAY = 24 * 60, 12 * 60
_WORD = re.compile(r"[一-鿿]|[^\W一-鿿]+")

Form = Literal["number", "remainder", "clock", "ratio", "yes-no", "name", "choice"]


@dataclass(frozen=True, slots=True)
class Answer:
    form: Form
    number: Value | None  # that decides it: a quotient, minutes since midnight, a difference. A typed "yes" has none
    label: str = ""  # "yes" or "no", the name, or the option's letter
    left_over: Value = Fraction(0)  # of a remainder
    unit: str = ""
    either_half: bool = False  # a clock time that may be before or after noon
    equation: Expr | None = field(default=None, compare=False)  # gives `number`, where the working is known
    step: Fraction = field(default=Fraction(0), compare=False)  # of its last digit, if it may be rounded: 3.33
    working: Expr | None = field(default=None, compare=False)  # of a solution: with its form, and 14:50 as one leaf
    left_over_unit: str = field(default="", compare=False)

    @property
    def value(self) -> str:
        """The same in both languages: `3/4`, `4 R 3`, `16:05`, `2:3`, `yes`, `Mina`, `C`."""
        if self.label or self.number is None:
            return self.label
        match self.form:
            case "remainder":
                return f"{self.number} R {self.left_over}"
            case "clock":
                return "{}:{:02}".format(*divmod(int(self.number), 60))
            case "ratio":
                return "{}:{}".format(*self.number.as_integer_ratio())
        return str(self.number)


def same_answer(one: Answer, other: Answer, *, benchmark: bool = False) -> bool:
    """For two answers in one unit. An option or a ratio also equals its bare value. A `benchmark` rounds nothing."""
    if one.label and other.label:
        named = not benchmark and "name" in (one.form, other.form)
        return one.label.casefold() == other.label.casefold() or (named and _same_name(one.label, other.label))
    forms = {_kind(one), _kind(other)}
    if one.number is None or other.number is None or (len(forms) > 1 and "choice" not in (one.form, other.form)):
        return False
    if "clock" in forms:
        return (one.number - other.number) % (HALF_DAY if one.either_half or other.either_half else DAY) == 0
    if other.unit == "%" != one.unit:
        return same_answer(other, one, benchmark=benchmark)
    percent = one.unit == "%" != other.unit
    rounded = not benchmark and any(
        math.fabs(one.number / scale - other.number) < _HALF * max(one.step / scale, other.step)
        for scale in (1, 100)[: 1 + percent]
    )
    close = rounded or matches(one.number, other.number, percent=percent, benchmark=benchmark)
    return close and matches(one.left_over, other.left_over)


def _kind(answer: Answer) -> Form:
    exact = answer.form == "remainder" and not answer.left_over
    return "number" if exact or answer.form in ("ratio", "choice") else answer.form


def _same_name(one: str, other: str) -> bool:
    """Whether one holds the other, as "the red team wins" holds "Red". The shop A is not the article."""
    short, long = sorted(
        (f" {' '.join(w.casefold() if len(w) > 1 else w for w in _WORD.findall(name))} " for name in (one, other)),
        key=len,
    )
    return short in long


def spread(answers: Sequence[Answer]) -> list[Answer]:
    """With each remainder as two numbers, which may stand for it."""
    return [
        Answer("number", number) if answer.form == "remainder" else answer
        for answer in answers
        for number in (answer.number, answer.left_over)[: 1 + (answer.form == "remainder")]
    ]


def parse_key(key: str) -> Value:
    """The value of `0.75`, `((3)/(4))`, `75%` or `2((3)/(4))`. Raises `AlgebraError` for anything else."""
    return evaluate(parse_expression(key))


def matches(answer: Value, key: Value, *, percent: bool = False, benchmark: bool = False) -> bool:
    """Whether a value agrees with a key's.

    A key gives 25% as 25 or as 0.25, so a `percent` answer may match either. Outside a `benchmark`, small
    values must also agree to one part in a thousand, so that 0.00004 is not 0.00009.
    """
    tolerance = TOLERANCE if benchmark else min(TOLERANCE, math.fabs(key) / 1000)
    return math.fabs(answer - key) <= tolerance or (percent and math.fabs(answer / 100 - key) <= tolerance)
