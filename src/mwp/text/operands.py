"""The numbers that a model may put in an equation: the problem's own, and a table of constants.

Corpora disagree on what a written number stands for: Math23k computes with 25% as 0.25, MathQA as 25, and
MathQA takes 3/4 as two numbers. A convention names the kinds of quantity whose parts are operands too.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import cycle

from mwp.algebra.quantity import Kind, Quantity
from mwp.algebra.tree import Expr, Number, map_leaves
from mwp.text.problem import Problem


@dataclass(frozen=True, slots=True)
class Operand:
    value: Fraction
    quantity: Quantity
    place: int  # of the quantity in the problem
    part: int  # 0 for the quantity's plain value, then 1, 2, … for its parts


@dataclass(frozen=True)
class Convention:
    constants: tuple[float, ...]
    parts_of: tuple[Kind, ...]

    @cached_property
    def constant_values(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(str(constant)) for constant in self.constants)

    def operands(self, problem: Problem) -> list[Operand]:
        return [
            Operand(value, quantity, index, part)
            for index, quantity in enumerate(problem.quantities)
            for part, value in enumerate((quantity.value, *(quantity.parts if quantity.kind in self.parts_of else ())))
        ]

    def numbers(self, operands: Sequence[Operand]) -> dict[str, Number]:
        """The number behind each leaf name: `C1, C2, …` and then `N1, N2, …`."""
        return self._constant_numbers | {
            name: Number.at(operand.quantity, operand.value)
            for name, operand in zip(slot_names(len(operands)), operands, strict=True)
        }

    @cached_property
    def _constant_numbers(self) -> dict[str, Number]:
        return {f"C{index}": Number(value) for index, value in enumerate(self.constant_values, 1)}


def point_at_quantities(tree: Expr, problem: Problem) -> Expr:
    """With each leaf pointing to a quantity of its value, as a model's would."""
    by_value = defaultdict(list)
    for quantity in problem.quantities:
        for value in (quantity.value, *quantity.parts * (quantity.kind == "multiple")):
            by_value[value].append(Number.at(quantity, value))
    turns = {value: cycle(numbers) for value, numbers in by_value.items()}
    return map_leaves(
        tree, lambda leaf: next(turns[leaf.value]) if isinstance(leaf, Number) and leaf.value in turns else leaf
    )


def slot_names(count: int) -> list[str]:
    return [f"N{index}" for index in range(1, count + 1)]
