"""Pool candidates by exact value. For SEM alone, the order of the pools is the paper's plurality vote."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from mwp.algebra.answers import Answer
from mwp.algebra.evaluate import Value
from mwp.algebra.tree import Expr, operator_count
from mwp.search.candidate import Candidate


@dataclass(frozen=True, slots=True)
class Pool:
    """The candidates that reach one answer."""

    trees: list[Candidate]  # from the tree decoders' beams, likeliest first
    votes: list[Candidate]  # from SEM's members

    @property
    def best(self) -> Candidate:
        """The likeliest tree, else the shortest that a member of SEM wrote."""
        if self.trees:
            return self.trees[0]
        return min(self.votes, key=lambda vote: (operator_count(vote.guess.tree), -vote.guess.log_probability))

    @property
    def answers(self) -> tuple[Answer, ...]:
        return self.best.answers

    @property
    def value(self) -> Value:
        """The first part's deciding number."""
        number = self.answers[0].number
        assert number is not None
        return number

    @property
    def equation(self) -> Expr:
        equation = self.answers[0].equation
        assert equation is not None
        return equation

    @property
    def probability(self) -> float:
        return sum(math.exp(candidate.guess.log_probability) for candidate in self.trees)

    @property
    def mean_log_probability(self) -> float:
        return sum(vote.guess.log_probability for vote in self.votes) / max(len(self.votes), 1)


def pool_by_value(candidates: Iterable[Candidate]) -> list[Pool]:
    """Most votes first. Ties go to the higher log-probability, and then to the earlier member."""
    pools: dict[object, Pool] = defaultdict(lambda: Pool([], []))
    for candidate in candidates:
        pool = pools[tuple(map(_identity, candidate.answers))]
        (pool.votes if candidate.guess.notation else pool.trees).append(candidate)
    return sorted(pools.values(), key=lambda pool: (-len(pool.votes), -pool.mean_log_probability, -pool.probability))


def _identity(answer: Answer) -> str:
    """Rational values must be equal, and irrational ones to nine digits."""
    return f"{answer.number:.9g}" if isinstance(answer.number, float) and not answer.label else answer.value
