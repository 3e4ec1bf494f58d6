"""Problems that are solved alike: their likely trees have one shape, and their problem vectors point one way."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

import numpy as np

from mwp.algebra.chains import split_chain
from mwp.algebra.forms import operands_of
from mwp.algebra.tree import Binary, Expr, Rounding
from mwp.text.tokens import Array

Shapes = Mapping[str, float]  # the chance of each

_UNORDERED = ("gcd", "lcm", "max", "min", "most", "least", "==")


def shape(tree: Expr) -> str:
    """The operations without their numbers. `3 + 4 * 5` and `2 * 6 + 9` have one shape."""
    if isinstance(tree, Rounding):
        return f"{tree.function}({shape(tree.operand)})"
    if not isinstance(tree, Binary):
        return "n"
    for direct, inverse in ("+-", "*/"):
        if tree.operator in (direct, inverse):
            joined, inverted = (sorted(map(shape, terms)) for terms in split_chain(tree, direct))
            return f"({inverse.join([direct.join(joined), *inverted])})"
    if tree.operator in _UNORDERED:
        return f"{tree.operator}({','.join(sorted(map(shape, operands_of(tree, tree.operator))))})"
    return f"{tree.operator}({shape(tree.left)},{shape(tree.right)})"


class ShapeIndex:
    def __init__(self, problems: Sequence[Shapes]) -> None:
        self._size = len(problems)
        self._chances: dict[str, dict[int, float]] = defaultdict(dict)
        for row, shapes in enumerate(problems):
            for name, chance in shapes.items():
                self._chances[name][row] = chance

    def overlap(self, shapes: Shapes) -> Array:
        """[problems]: the chance that each has the same shape as a problem with these."""
        chances = np.zeros(self._size)
        for name, chance in shapes.items():
            rows = self._chances.get(name, {})
            chances[list(rows)] += chance * np.array(list(rows.values()))
        return chances


def likeness(overlap: Array, vectors: Array, vector: Array) -> Array:
    """[problems], from 0 to 1. The vectors have length 1, or are zero."""
    return np.clip((overlap + np.maximum(vectors @ vector, 0)) / 2, 0, 1)
