"""What a member proposes, and the small interfaces that it is asked and searches through."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Literal, Protocol, TypeVar

from mwp.algebra.answers import Answer
from mwp.algebra.tree import Expr
from mwp.text.problem import Problem
from mwp.text.tokens import Array

System = Literal["ad", "sem", "combined"]
SYSTEMS: tuple[System, ...] = ("ad", "sem", "combined")


@dataclass(frozen=True, slots=True)
class Guess:
    """A tree over the problem's quantities, as a member wrote it."""

    tree: Expr
    log_probability: float
    notation: str = ""  # the SEM member that wrote it; empty for a tree decoder
    rounds: bool = False  # whether its writer could have rounded, had it wanted to


@dataclass(frozen=True, slots=True)
class Candidate:
    """A guess, once units and form have made it one answer for each value asked."""

    guess: Guess
    answers: tuple[Answer, ...]


Item = TypeVar("Item", Guess, Candidate)


@dataclass(frozen=True)
class Proposal(Generic[Item]):
    """One system's guesses at one question, or those of them that have a value."""

    items: tuple[Item, ...]
    voters: int = 1  # SEM's members, counting those whose vote was invalid
    doubt: float = 0.0  # a tree decoder's probability that the text deserves no answer


class Proposer(Protocol):
    """A tree decoder, SEM, or several members behind a router."""

    def __call__(self, problems: Sequence[Problem], /) -> list[Proposal[Guess]]: ...


class Graphs(Protocol):
    """Runs one named part of a network."""

    def __call__(self, name: str, /, *inputs: Array) -> Sequence[Array]: ...
