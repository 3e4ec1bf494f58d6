"""What a search yields, and the small interface that it searches through."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol

from mwp.algebra.evaluate import Value
from mwp.algebra.tree import Expr
from mwp.text.tokens import Array

System = Literal["ad", "sem", "combined"]
SYSTEMS: tuple[System, ...] = ("ad", "sem", "combined")


class Graphs(Protocol):
    """Runs one named part of a network."""

    def __call__(self, name: str, /, *inputs: Array) -> Sequence[Array]: ...


@dataclass(frozen=True, slots=True)
class Candidate:
    equation: Expr
    value: Value
    log_probability: float
    notation: str = ""  # the SEM member that wrote it; empty for the tree decoder


@dataclass(frozen=True, slots=True)
class Proposal:
    """One system's valid candidates for one problem."""

    candidates: tuple[Candidate, ...]
    voters: int = 1  # SEM's members, counting those whose vote was invalid
    doubt: float = 0.0  # the tree decoder's probability that the text deserves no answer
