"""A labelled problem, from any source."""

from dataclasses import dataclass
from typing import Literal

from mwp.algebra.tree import Expr
from mwp.text.problem import Problem

Split = Literal["train", "valid", "test"]


@dataclass(frozen=True, slots=True)
class Example:
    id: str  # unique within a language
    source: str
    split: Split
    problem: Problem
    equation: Expr | None  # over plain numbers; None where the text deserves no answer, or with a `fault`
    key: str = ""  # the source's own answer, as written; empty where it has none to trust
    fault: str = ""  # why the source's row could not be read
