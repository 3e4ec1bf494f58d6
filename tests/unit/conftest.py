"""Random expression trees, and sympy as an independent judge of their values."""

import operator
import random

import pytest
import sympy

from mwp.algebra.tree import Binary, Number, Rounding, Symbol

_OPERATIONS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
    "^": operator.pow,
}


def _to_sympy(expr):
    match expr:
        case Number(value):
            return sympy.Rational(value.numerator, value.denominator)
        case Symbol(name):
            return sympy.Symbol(name)
        case Rounding(function, operand):
            return (sympy.ceiling if function == "ceil" else sympy.floor)(_to_sympy(operand))
        case Binary(sign, left, right):
            return _OPERATIONS[sign](_to_sympy(left), _to_sympy(right))


@pytest.fixture
def to_sympy():
    return _to_sympy


@pytest.fixture
def random_trees():
    """Seeded trees over the given leaves, with up to `most` operations. An exponent is always a leaf."""
    rng = random.Random(0)

    def grow(leaves, size, operations):
        if not size:
            return rng.choice(leaves)
        operation = rng.choice(operations)
        if operation in ("ceil", "floor"):
            return Rounding(operation, grow(leaves, size - 1, operations))
        on_right = 0 if operation == "^" else rng.randrange(size)
        left, right = grow(leaves, size - 1 - on_right, operations), grow(leaves, on_right, operations)
        return Binary(operation, left, right)

    def trees(leaves, count, most, operations="++--**//^"):
        return [grow(leaves, rng.randint(0, most), operations) for _ in range(count)]

    return trees
