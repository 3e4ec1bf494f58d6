"""The arithmetic of a situation. Any variable can be the unknown, so equations are derived, not written."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random

import numpy as np

from mwp.algebra.evaluate import Value, apply, evaluate
from mwp.algebra.tree import Binary, Expr, Number, Rounding, Symbol, leaves, map_leaves

MAX_RELATIONS = 4  # in one derivation
_UNDO = {"+": "-", "-": "+", "*": "/", "/": "*"}


@dataclass(frozen=True, slots=True)
class Relation:
    variable: str
    formula: Expr

    def solved_for(self, unknown: str) -> Expr | None:
        """None where the unknown is absent, repeated or rounded."""
        if unknown == self.variable:
            return self.formula
        if leaves(self.formula).count(Symbol(unknown)) != 1:
            return None
        side: Expr = self.formula
        other: Expr = Symbol(self.variable)
        while isinstance(side, Binary):
            operator, left, right = side.operator, side.left, side.right
            if unknown in names(left):
                side, other = left, Binary(_UNDO[operator], other, right)
            elif operator in "+*":
                side, other = right, Binary(_UNDO[operator], other, left)
            else:
                side, other = right, Binary(operator, left, other)
        return other if isinstance(side, Symbol) else None


def names(expr: Expr) -> frozenset[str]:
    return frozenset(leaf.name for leaf in leaves(expr) if isinstance(leaf, Symbol))


def substitute(expr: Expr, replacements: Mapping[str, Expr]) -> Expr:
    return map_leaves(expr, lambda leaf: replacements.get(leaf.name, leaf) if isinstance(leaf, Symbol) else leaf)


def compute(expr: Expr, values: Mapping[str, Value]) -> Value:
    match expr:
        case Symbol(name):
            return values[name]
        case Binary(operator, left, right):
            return apply(operator, compute(left, values), compute(right, values))
        case Rounding(function, operand):
            return evaluate(Rounding(function, Number(Fraction(compute(operand, values)))))
    return expr.value


def derivations(unknown: str, relations: tuple[Relation, ...], statable: Collection[str]) -> Iterator[Expr]:
    """Each way to write the unknown with variables that a fact can state, using no relation twice."""

    def grow(expr: Expr, unused: tuple[Relation, ...], stated: set[str], derived: set[str]) -> Iterator[Expr]:
        if not (pending := names(expr) - stated):
            yield expr
            return
        name = min(pending)
        if name in statable and name != unknown:
            yield from grow(expr, unused, stated | {name}, derived)
        if len(derived) < MAX_RELATIONS:
            for relation in unused:
                if (formula := relation.solved_for(name)) and not names(formula) & derived:
                    rest = tuple(other for other in unused if other is not relation)
                    yield from grow(substitute(expr, {name: formula}), rest, stated, derived | {name})

    return grow(Symbol(unknown), relations, set(), set())


class Dependence:
    """Which variables fix which. One is fixed by others when its gradient lies in the span of theirs.

    Substitution alone would miss pairs of equations, such as a sum and a difference, and so call an
    answerable text unanswerable.
    """

    def __init__(self, free: Collection[str], formulas: Collection[Relation]) -> None:
        rng = Random(0)
        # Complex steps give exact derivatives: entry i of each value has moved along free variable i.
        values = {name: rng.uniform(1, 2) + 1e-20j * step for name, step in zip(free, np.eye(len(free)), strict=True)}

        def probe(expr: Expr) -> np.ndarray:
            match expr:
                case Symbol(name):
                    return values[name]
                case Binary(operator, left, right):
                    operation = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.divide}[operator]
                    return operation(probe(left), probe(right))
                case Rounding(_, operand):
                    return probe(operand) ** 2  # any smooth stand-in depends on the same variables
            return np.array(float(expr.value))

        for relation in formulas:
            values[relation.variable] = probe(relation.formula)
        self._gradients = {name: value.imag * 1e20 for name, value in values.items()}
        self._ranks = {frozenset[str](): 0}

    def fixes(self, known: frozenset[str], name: str) -> bool:
        return self.rank(known | {name}) == self.rank(known)

    def rank(self, variables: frozenset[str]) -> int:
        if variables not in self._ranks:
            gradients = np.array([self._gradients[name] for name in variables])
            self._ranks[variables] = int(np.linalg.matrix_rank(gradients, tol=1e-9))
        return self._ranks[variables]
