"""From a tree to what it answers. The operator at its root gives the form: `remainder(27, 6)` is 4 R 3."""

import operator
from collections.abc import Sequence
from functools import reduce

from mwp.algebra.answers import DAY, Answer
from mwp.algebra.evaluate import evaluate
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.tree import FORMS, THEN, AlgebraError, Binary, Expr, Leaf, Number, Rounding, Symbol, map_leaves, nodes

_COMPARISONS = {">=": operator.ge, ">": operator.gt, "==": operator.eq}


def operands_of(expr: Expr, sign: str) -> list[Expr]:
    """The a, b and c of `a; b; c` or of `most(most(a, b), c)`."""
    if isinstance(expr, Binary) and expr.operator == sign:
        return operands_of(expr.left, sign) + operands_of(expr.right, sign)
    return [expr]


def join_parts(parts: Sequence[Expr]) -> Expr:
    return reduce(lambda rest, part: Binary(THEN, part, rest), reversed(parts))


def split_parts(expr: Expr, earlier: Sequence[Expr] = ()) -> list[Expr]:
    """A tree for each value, in which `#1` has become the working of the first. `earlier` parts count too."""
    parts = list(earlier)

    def resolve(leaf: Leaf) -> Expr:
        if not isinstance(leaf, Symbol) or leaf.name[0] != "#":
            return leaf
        if not 0 < int(leaf.name[1:]) <= len(parts):
            raise AlgebraError("bad_equation", f"{leaf.name} is no earlier answer.")
        part = parts[int(leaf.name[1:]) - 1]
        return (answer_of(part).equation or part) if is_form(part) else part

    for part in operands_of(expr, THEN):
        parts.append(map_leaves(part, resolve) if parts else part)
    return parts[len(earlier) :]


def is_form(expr: Expr) -> bool:
    return isinstance(expr, Binary) and expr.operator in FORMS


def answers_of(expr: Expr) -> list[Answer]:
    return list(map(answer_of, split_parts(expr)))


def answer_of(expr: Expr) -> Answer:
    """Of one part. A name stays blank: only the text knows it."""
    match expr:
        case Binary("remainder", left, right):
            quotient = Rounding("floor", Binary("/", left, right))
            left_over = evaluate(Binary("mod", left, right))
            return Answer("remainder", evaluate(quotient), left_over=left_over, equation=quotient)
        case Binary("ratio", left, right):
            if isinstance(value := evaluate(share := Binary("/", left, right)), float):
                raise AlgebraError("bad_equation", "An irrational ratio has no lowest terms.")
            return Answer("ratio", value, equation=share)
        case Binary(sign, left, right) if sign in _COMPARISONS:
            verdict = "yes" if _COMPARISONS[sign](evaluate(left), evaluate(right)) else "no"
            return Answer("yes-no", evaluate(gap := _gap(left, right)), verdict, equation=gap)
        case Binary("most" | "least"):
            return Answer("name", evaluate(gap := _gap(*ranked_rivals(expr)[:2])), equation=gap)
    if clock_count(expr) == 1:
        return _clock(expr)
    return Answer("number", evaluate(expr), equation=expr)


def ranked_rivals(expr: Binary) -> list[Expr]:
    """What `most` or `least` chooses among, with the winner first."""
    return sorted(operands_of(expr, expr.operator), key=evaluate, reverse=expr.operator == "most")


def clock_count(expr: Expr) -> int:
    """Clock times added, less those taken away: 1 for a time of day, and 0 for a duration."""
    match expr:
        case Number():
            return int(expr.clock)
        case Binary("+" | "-" as sign, left, right):
            return clock_count(left) + clock_count(right) * (1 if sign == "+" else -1)
        case Binary("max" | "min", left, right):
            return min(clock_count(left), clock_count(right))
    return 0


def _clock(expr: Expr) -> Answer:
    times = [node.quantity for node in nodes(expr) if isinstance(node, Number) and node.quantity]
    either_half = {time.kind for time in times if time.kind in CLOCKS} == {"clock12"}
    if not 0 <= evaluate(expr) < DAY:
        expr = Binary("mod", expr, Number.of(DAY))
    if (minutes := evaluate(expr)) != int(minutes):
        raise AlgebraError("bad_equation", "A time of day must be a whole number of minutes.")
    return Answer("clock", minutes, either_half=either_half, equation=expr)


def _gap(one: Expr, other: Expr) -> Expr:
    return Binary("-", one, other) if evaluate(one) >= evaluate(other) else Binary("-", other, one)
