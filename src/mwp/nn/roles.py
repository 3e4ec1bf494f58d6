"""A side task for the encoder: say what the gold tree does with each number.

The decoder teaches the encoder about a number mostly where it picks it. This teaches it about every number at once,
the idle ones too, and so a short training goes further.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from torch import Tensor, nn
from torch.nn import functional

from mwp.nn.transfer import send
from mwp.text.symbols import ROUNDINGS
from mwp.text.tokens import Array, Reading, Vocabulary

UNUSED, UNKNOWN = 0, -100
_PARENTS = {"+": 0, "-": 0, "*": 1, "/": 1}  # any other operator, or none, is 2
_ROLES = 1 + 3 * 2 * 2


class Roles(nn.Linear):
    def __init__(self, width: int) -> None:
        super().__init__(width, _ROLES)

    def loss(self, operands: Tensor, roles: Sequence[Array]) -> Tensor:
        """For the operands' states [batch, operands, width]: a problem's sum, as L_seq is."""
        gold = np.full(operands.shape[:2], UNKNOWN)
        for row, own in zip(gold, roles, strict=True):
            row[: len(own)] = own
        logits, targets = self(operands).flatten(0, 1).float(), send(gold.ravel(), operands.device)
        return functional.cross_entropy(logits, targets, ignore_index=UNKNOWN, reduction="sum") / len(roles)


def roles_in(tree: Sequence[int], reading: Reading, vocabulary: Vocabulary) -> Array:
    """For each operand's first use: its parent's kind, whether it is subtracted, and whether it divides."""
    operators, fixed, choices = vocabulary.symbols.operators, vocabulary.fixed_choices, iter(tree)
    roles = np.full(len(reading.operands), UNUSED)

    def visit(parent: str, subtracted: bool, divides: bool) -> None:
        if (choice := next(choices)) < len(operators):
            operator = operators[choice]
            visit(operator, subtracted, divides)
            visit(operator, subtracted ^ (operator == "-"), divides ^ (operator in ("/", *ROUNDINGS)))
        elif choice >= fixed and roles[choice - fixed] == UNUSED:
            roles[choice - fixed] = 1 + 4 * _PARENTS.get(parent, 2) + 2 * subtracted + divides

    visit("", False, False)
    counts = Counter(operand.value for operand in reading.operands)  # a label cannot tell equal values apart
    return np.where([counts[operand.value] > 1 for operand in reading.operands], UNKNOWN, roles)
