"""The shape first, then its operands (E19 to E30), so that a model settles the two one at a time.

The shape stays a row of separate tokens. As one token, a shape unseen in training could never be written.
"""

from collections.abc import Sequence

from mwp.algebra.tree import PRECEDENCE
from mwp.notations.equation import UNKNOWN
from mwp.notations.linear import NotationError

BLANK = "@"
_SHAPE = frozenset({*PRECEDENCE, "(", ")", UNKNOWN.name, BLANK})


def write_template(tokens: Sequence[str]) -> list[str]:
    shape = [token if token in _SHAPE else BLANK for token in tokens]
    return shape + [token for token in tokens if token not in _SHAPE]


def read_template(tokens: Sequence[str]) -> list[str]:
    operands = [token for token in tokens if token not in _SHAPE]
    shape = tokens[: len(tokens) - len(operands)]
    if not _SHAPE.issuperset(shape) or shape.count(BLANK) != len(operands):
        raise NotationError("A template must be followed by one operand for each blank, and nothing else.")
    remaining = iter(operands)
    return [next(remaining) if token == BLANK else token for token in shape]
