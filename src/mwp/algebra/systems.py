"""Two equations in two unknowns, solved into trees over their own numbers. The second may use the first as `#1`."""

from collections.abc import Sequence
from contextlib import suppress

from mwp.algebra.tree import THEN, AlgebraError, Binary, Expr, Symbol, leaves, map_leaves, operator_count
from mwp.algebra.unknown import isolate, solve_for_unknown

Equation = tuple[Expr, Expr]


def solve_system(equations: Sequence[Equation], first: Symbol, second: Symbol) -> Expr:
    """By substitution: the simpler equation gives `second`, and sympy solves the other for `first`."""
    one, other = sorted(equations, key=lambda sides: sum(map(operator_count, sides)))
    for giver, taker in ((one, other), (other, one)):
        left, right = giver if second in leaves(giver[0]) else giver[::-1]
        if leaves(left).count(second) == 1 and second not in leaves(right):
            with suppress(AlgebraError):
                in_terms = isolate(left, right, second)
                solved = solve_for_unknown(*(_with(side, second, in_terms) for side in taker))
                return Binary(THEN, solved, _with(in_terms, first, Symbol("#1")))
    raise AlgebraError("no_solution", "The equations have no single solution that substitution finds.")


def _with(expr: Expr, unknown: Symbol, value: Expr) -> Expr:
    return map_leaves(expr, lambda leaf: value if leaf == unknown else leaf)
