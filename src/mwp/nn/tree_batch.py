"""A batch of gold trees as flat index arrays, so that the decoder takes a whole level of nodes at once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch
from torch import Tensor

from mwp.nn.transfer import send
from mwp.text.tokens import Array


@dataclass(frozen=True)
class Level:
    """The nodes at one depth: the left children of the level above, then its right children."""

    problems: Tensor  # [nodes], the problem of each
    seats: Tensor  # [nodes], which of its problem's nodes at this depth each is
    seat_count: int
    parents: Tensor  # [operators], the places in this level that hold an operator
    operators: Tensor  # [operators]
    left_subtrees: Tensor  # [operators], rows of the subtree table


@dataclass(frozen=True)
class TreeBatch:
    """The subtree table holds the leaves first, then the operators by rising height."""

    leaves: tuple[Tensor, Tensor]  # problem and choice
    merges: list[tuple[Tensor, Tensor, Tensor]]  # for each height: operator, left row, right row
    levels: list[Level]
    choices: Tensor  # [all nodes], the gold choices, level after level
    earlier: Tensor  # [all nodes, longest tree], the choices before each in pre-order, and then 0

    def used(self, choices: int) -> Tensor:
        """[all nodes, choices]: the leaves that a search would have chosen by then."""
        return self.earlier.new_zeros(len(self.earlier), choices, dtype=torch.bool).scatter_(1, self.earlier, True)


def batch_trees(trees: Sequence[tuple[int, ...]], operators: int, device: torch.device) -> TreeBatch:
    """Each tree is its choices in pre-order, where the first so many choices are `operators`."""
    sizes = np.array([len(tree) for tree in trees])
    roots = sizes.cumsum() - sizes
    choice = np.concatenate(trees)
    problem = np.repeat(np.arange(len(trees)), sizes)
    height, right, seat = np.concatenate([_shape(tuple(c < operators for c in tree)) for tree in trees]).T
    right = right + roots[problem]  # the left child is always the next node
    row = np.argsort(np.argsort(height, kind="stable"))

    def tensor(array: Array) -> Tensor:
        return send(array, device)

    leaves, *by_height = (np.flatnonzero(height == level) for level in range(height.max() + 1))
    merges = [(tensor(choice[at]), tensor(row[at + 1]), tensor(row[right[at]])) for at in by_height]
    levels, order, nodes = [], [], roots
    while len(nodes):
        parents = np.flatnonzero(height[nodes])
        at = nodes[parents]
        seats = (tensor(seat[nodes]), int(seat[nodes].max()) + 1)
        levels.append(Level(tensor(problem[nodes]), *seats, tensor(parents), tensor(choice[at]), tensor(row[at + 1])))
        order.append(nodes)
        nodes = np.concatenate([at + 1, right[at]])
    nodes = np.concatenate(order)
    before = np.minimum(roots[problem[nodes], None] + np.arange(sizes.max()), nodes[:, None])
    earlier = np.where(before < nodes[:, None], choice[before], 0)
    leaf_choices = (tensor(problem[leaves]), tensor(choice[leaves]))
    return TreeBatch(leaf_choices, merges, levels, tensor(choice[nodes]), tensor(earlier))


@cache
def _shape(is_operator: tuple[bool, ...]) -> Array:
    """For each node in pre-order: its height, its right child, and its number among the nodes of its depth."""
    shape = np.zeros((len(is_operator), 3), np.int64)
    seats = [0] * len(is_operator)

    def visit(node: int, depth: int) -> int:
        shape[node, 2] = seats[depth]
        seats[depth] += 1
        if not is_operator[node]:
            return node + 1
        right = visit(node + 1, depth + 1)
        end = visit(right, depth + 1)
        shape[node, :2] = 1 + max(shape[node + 1, 0], shape[right, 0]), right
        return end

    visit(0, 0)
    return shape
