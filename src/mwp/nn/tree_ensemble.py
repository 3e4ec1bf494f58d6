"""Several tree solvers that search as one: each token's probability is the mean of theirs.

A vector of the ensemble is its members' vectors side by side. So search, export and a bundle's graphs are the
same as for one solver.
"""

import math
from collections.abc import Iterable, Iterator, Sequence

import torch
from torch import Tensor, nn

from mwp.nn.tree_decoder import TreeSolver


class TreeEnsemble(nn.Module):
    def __init__(self, members: Sequence[TreeSolver], first: int = 0) -> None:
        """Members are numbered from `first`, so that a part of an ensemble keeps its weights' names."""
        super().__init__()
        self.members = nn.ModuleDict({str(index): member for index, member in enumerate(members, first)})
        self.width = members[0].encoder.width

    def encode(self, tokens: Tensor, features: Tensor, mask: Tensor, positions: Tensor) -> tuple[Tensor, ...]:
        return _joined(member.encode(tokens, features, mask, positions) for member, _ in self._shares())

    def choose(
        self, goals: Tensor, states: Tensor, mask: Tensor, choices: Tensor, usable: Tensor, unused: Tensor
    ) -> tuple[Tensor, ...]:
        log_probs, contexts = zip(
            *(
                member.choose(own_goals, own_states, mask, own_choices, usable, unused)
                for member, (own_goals, own_states, own_choices) in self._shares(goals, states, choices)
            ),
            strict=True,
        )
        stacked = torch.stack(log_probs)  # [members, batch, beam, choices]
        highest = stacked.amax(0)
        mean = highest + (stacked - highest).exp().sum(0).log() - math.log(len(self.members))
        return mean, torch.cat(contexts, -1)

    def split(self, goal: Tensor, context: Tensor, operator: Tensor) -> tuple[Tensor, ...]:
        return _joined(member.split(*own) for member, own in self._shares(goal, context, operator))

    def merge(self, operator: Tensor, left: Tensor, right: Tensor) -> tuple[Tensor, ...]:
        return _joined(member.merge(*own) for member, own in self._shares(operator, left, right))

    def turn(self, aim: Tensor, left: Tensor) -> tuple[Tensor, ...]:
        return _joined(member.turn(*own) for member, own in self._shares(aim, left))

    def _shares(self, *vectors: Tensor) -> Iterator[tuple[TreeSolver, list[Tensor]]]:
        """Each member, with its own part of each vector."""
        for index, member in enumerate(self.members.values()):
            assert isinstance(member, TreeSolver)
            own = slice(index * self.width, (index + 1) * self.width)
            yield member, [vector[..., own] if len(self.members) > 1 else vector for vector in vectors]


def _joined(outputs: Iterable[tuple[Tensor, ...]]) -> tuple[Tensor, ...]:
    return tuple(torch.cat(parts, -1) for parts in zip(*outputs, strict=True))
