"""The description of a question, which each language's wording rules fill in."""

from dataclasses import dataclass
from typing import Literal

from mwp.text.problem import Problem

Rounding = Literal["ceil", "floor"]


@dataclass(frozen=True, slots=True)
class Question:
    asked: bool  # the text holds a question, an instruction or a blank
    unit: str = ""  # of the answer: 本, "km", "apples", "$", "%"; empty if unknown or none
    fraction: bool = False  # a fraction, a ratio or a probability is wanted
    counts: bool = False  # the answer counts things that come whole
    rounding: Rounding | None = None  # what to do with a fractional count


def asks_without_words(problem: Problem) -> bool:
    """By a question mark or a colon, which the pieces leave out at the end, or by being bare arithmetic."""
    marks = set("".join(problem.pieces)) - set("() ")
    arithmetic = bool(marks) and marks <= set("+-*/^")
    return arithmetic or any(mark in problem.text for mark in "?？﹖") or problem.text.rstrip().endswith(":")
