"""Pool candidates by exact value. For SEM alone, the order of the pools is the paper's plurality vote."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from mwp.algebra.evaluate import Value
from mwp.algebra.tree import Expr, operator_count
from mwp.search.candidate import Candidate


@dataclass(frozen=True, slots=True)
class Pool:
    """The candidates that reach one value."""

    value: Value
    trees: list[Candidate]  # from A&D's beam
    votes: list[Candidate]  # from SEM's members

    @property
    def probability(self) -> float:
        return sum(math.exp(candidate.log_probability) for candidate in self.trees)

    @property
    def mean_log_probability(self) -> float:
        return sum(vote.log_probability for vote in self.votes) / max(len(self.votes), 1)

    @property
    def equation(self) -> Expr:
        """The tree decoder's likeliest, else the shortest that a member wrote."""
        if self.trees:
            return self.trees[0].equation
        return min(self.votes, key=lambda vote: (operator_count(vote.equation), -vote.log_probability)).equation


def pool_by_value(candidates: Iterable[Candidate]) -> list[Pool]:
    """Most votes first. Ties go to the higher log-probability, and then to the earlier member."""
    groups: dict[object, list[Candidate]] = defaultdict(list)
    for candidate in candidates:
        groups[_identity(candidate.value, groups)].append(candidate)
    pools = [
        Pool(group[0].value, [one for one in group if not one.notation], [one for one in group if one.notation])
        for group in groups.values()
    ]
    return sorted(pools, key=lambda pool: (-len(pool.votes), -pool.mean_log_probability, -pool.probability))


def _identity(value: Value, known: Iterable[object]) -> object:
    """Rational values must be equal, and irrational ones within a relative 1e-9."""
    if not isinstance(value, float):
        return value.as_integer_ratio()  # hashes far faster than a Fraction
    return next((other for other in known if isinstance(other, float) and math.isclose(other, value)), value)
