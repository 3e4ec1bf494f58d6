"""The description of a question, which each language's wording rules fill in."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from mwp.algebra.tree import Binary, Expr
from mwp.text.problem import Problem

Rounding = Literal["ceil", "floor"]


@dataclass(frozen=True, slots=True)
class Question:
    asked: bool  # the text holds a question, an instruction or a blank
    unit: str = ""  # of the answer: 本, "km", "apples", "$", "%"; empty if unknown or none
    fraction: bool = False  # a fraction, a ratio or a probability is wanted
    counts: bool = False  # the answer counts things that come whole
    rounding: Rounding | None = None  # what to do with a fractional count
    per: str = ""  # the unit under the line, where a rate is asked for
    ratio: bool = False  # the answer is written 2:3
    places: int | None = None  # the decimal places to round to; -1 is the nearest ten
    each: tuple["Question", ...] = ()  # one for each value, where a sentence asks for several: 装几盒，还剩几个
    left_over_unit: str = ""  # of a remainder, whose quotient is in `unit`

    def for_each(self, parts: Sequence[Expr | None]) -> list["Question"]:
        """The question as it is put about each of the values that these trees give. A remainder answers two."""
        remainders = [isinstance(part, Binary) and part.operator == "remainder" for part in parts]
        if len(self.each) != len(parts) + sum(remainders):
            unsure = len(parts) + sum(remainders) > 1 and len({one.unit for one in self.each}) > 1
            return [Question(True, places=self.places) if unsure else self] * len(parts)
        each = iter(self.each)
        return [
            replace(next(each), places=self.places, left_over_unit=next(each).unit if remainder else "")
            for remainder in remainders
        ]


def asks_without_words(problem: Problem) -> bool:
    """By a question mark or a colon, which the pieces leave out at the end, or by being bare arithmetic."""
    marks = set("".join(problem.pieces)) - set("() ")
    arithmetic = bool(marks) and marks <= set("+-*/^")
    return arithmetic or any(mark in problem.text for mark in "?？﹖") or problem.text.rstrip().endswith(":")
