"""A labelled problem, from any source."""

from dataclasses import dataclass
from typing import Literal

from mwp.algebra.answers import Answer
from mwp.algebra.tree import Expr
from mwp.text.problem import Problem

Split = Literal["train", "valid", "test"]
# Whether ingest could take the source's own conversion factors out. Empty where there were none to take.
Conversion = Literal["", "recognised", "unrecognised"]


@dataclass(frozen=True, slots=True)
class Example:
    id: str  # unique within a language
    source: str
    split: Split
    problem: Problem
    equation: Expr | None  # as taught, with no conversion factors; None where no answer is due, or with a `fault`
    key: str = ""  # the source's own answer, as written; empty where it has none to trust
    fault: str = ""  # why the source's row could not be read
    answers: tuple[Answer, ...] = ()  # that the source's own equation gives; rows made only to train on have none
    kind: str = ""  # of school problem, where the source says
    origin: str = ""  # the id of the row that this is a copy of
    conversion: Conversion = ""

    @property
    def family(self) -> str:
        """Shared by a row and its copies."""
        return self.origin or self.id
