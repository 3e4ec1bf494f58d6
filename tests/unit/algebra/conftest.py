from fractions import Fraction

import pytest

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.tree import Number, nodes


@pytest.fixture
def rational_trees(random_trees):
    """Random trees that have an exact value, over every kind of number that prints differently."""
    leaves = [Number(Fraction(text)) for text in ("0", "1", "2", "7", "-3", "2.5", "2/3", "-1/7")]
    leaves.append(Number(Fraction(1, 4), percent=True))
    trees = random_trees(leaves, count=400, most=7, operations=[*"++--**//^", "ceil", "floor"])
    exact = [tree for tree in trees if all(isinstance(value_or_none(node), Fraction) for node in nodes(tree))]
    assert len(exact) > 200
    return exact
