"""The same problem with other numbers. Numbers are drawn until every step of the working is of the sort it was."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import combinations

from mwp.algebra.evaluate import Value, apply, evaluate
from mwp.algebra.quantity import Quantity
from mwp.algebra.render import decimal_places
from mwp.algebra.tree import FORMS, AlgebraError, Binary, Expr, Leaf, Number, Rounding, map_leaves, nodes
from mwp.teaching.givens import free_givens, unit_sizes
from mwp.teaching.redrawing import choices, respelled
from mwp.text.numbers.spelling import rewritten
from mwp.text.problem import Problem
from mwp.text.reader import read_problem

_EFFORT = 30_000  # nodes evaluated, at most
_FEW = 3  # so many numbers of one unit keep their order, as a length stays above its width
_MARKS = re.compile(r"\b(?:test|exam|quiz|mark)|成绩|考|测验")
_ARTICLE = re.compile(r"\ban?(?= \$?(\d+))")

Values = Mapping[Fraction, Fraction]  # the new for the old


class _Unlike(Exception):
    """A step has turned negative, broken or pointless."""


def renumberings(problem: Problem, trees: Sequence[Expr], workings: Sequence[Expr], seed: int) -> Iterator[Problem]:
    """Different problems, with the same quantities in the same order. `workings` are the `trees`, converted."""
    rng, free = random.Random(seed), free_givens(problem, trees)
    options = {one.value: _allowed(one, problem, rng) for one in free}
    options = {value: own for value, own in options.items() if own}
    ordered, seen = _ordered_pairs(problem, options), {tuple(options)}
    fixed = {one.value for one in problem.quantities} - options.keys()
    for _ in range(_EFFORT // sum(1 for tree in workings for _ in nodes(tree)) if options else 0):
        if (drawn := tuple(map(rng.choice, options.values()))) in seen:
            continue
        seen.add(drawn)
        new = dict(zip(options, drawn, strict=True))
        if len(set(drawn) - fixed) < len(drawn) or any(new.get(a, a) >= new.get(b, b) for a, b in ordered):
            continue
        if all(_stays_alike(tree, new) for tree in workings) and (variant := _retold(problem, new)):
            yield variant


def moved(tree: Expr, old: Problem, new: Problem) -> Expr:
    """The tree over the new problem's quantities."""
    twins = {one.span: twin for one, twin in zip(old.quantities, new.quantities, strict=True)}

    def move(leaf: Leaf) -> Leaf:
        if not isinstance(leaf, Number) or not leaf.quantity or not (twin := twins.get(leaf.quantity.span)):
            return leaf
        return Number.at(twin, twin.value if leaf.value == leaf.quantity.value else leaf.value)

    return map_leaves(tree, move)


def _allowed(quantity: Quantity, problem: Problem, rng: random.Random) -> list[Fraction]:
    """5 days a week stay under 7, and a test's marks under 100."""
    sizes = [*unit_sizes(quantity, problem), *([Fraction(101)] if _MARKS.search(problem.text) else [])]
    ceiling = min((size for size in sizes if size > quantity.value), default=None)
    return [value for value in choices(quantity, rng) if not ceiling or value < ceiling]


def _ordered_pairs(problem: Problem, free: Mapping[Fraction, object]) -> list[tuple[Fraction, Fraction]]:
    """A working that takes only the largest of some numbers does not show that the others must stay below it."""
    units = [one.unit for one in problem.quantities]
    return [
        (min(one.value, other.value), max(one.value, other.value))
        for one, other in combinations(problem.quantities, 2)
        if one.unit == other.unit and one.value != other.value
        if units.count(one.unit) <= _FEW or one.value not in free or other.value not in free
    ]


def _retold(problem: Problem, new: Values) -> Problem | None:
    spellings = {one: respelled(one, new[one.value], problem) for one in problem.quantities if one.value in new}
    text = _ARTICLE.sub(_article, rewritten(problem.text, spellings))
    variant = read_problem(text, problem.language)
    wanted = [(new.get(one.value, one.value), one.unit) for one in problem.quantities]
    return variant if [(one.value, one.unit) for one in variant.quantities] == wanted else None


def _article(before: re.Match[str]) -> str:
    return "an" if before[1][0] == "8" or before[1] in ("11", "18") else "a"


def _stays_alike(tree: Expr, new: Values) -> bool:
    try:
        _both_values(tree, new)
    except (_Unlike, AlgebraError, ZeroDivisionError):
        return False
    return True


def _both_values(node: Expr, new: Values, *, rounded: bool = False) -> tuple[Value, Value]:
    """The node's value with the old numbers and with the new."""
    if isinstance(node, Number):
        return node.value, new.get(node.value, node.value) if node.quantity else node.value
    if isinstance(node, Rounding):
        exact = _both_values(node.operand, new, rounded=True)
        was, now = (evaluate(Rounding(node.function, Number(Fraction(value)))) for value in exact)
        _require((exact[0] == was) == (exact[1] == now) and (was > 0) == (now > 0))
        return was, now
    assert isinstance(node, Binary)
    sign = node.operator
    inside = rounded and sign != "/"  # what is divided up stays as neat as it was
    olds, news = zip(*(_both_values(side, new, rounded=inside) for side in (node.left, node.right)), strict=True)
    _require(_character(sign, *olds) == _character(sign, *news))
    if sign in FORMS:
        pick = max if sign == "most" else min
        return pick(olds), pick(news)
    was, now = apply(sign, *olds), apply(sign, *news)
    _require((was > 0, was < 0, was < 1) == (now > 0, now < 0, now < 1) and (rounded or _as_neat(was, now)))
    return was, now


def _character(sign: str, left: Value, right: Value) -> tuple[bool, ...]:
    """What makes the operation worth asking about. Whether something is enough may change."""
    if sign in ("mod", "remainder"):
        return left % right == 0, left > right
    if sign in ("gcd", "lcm", "ratio"):
        common = apply("gcd", left, right)
        return common == 1, common == min(left, right)
    if sign in (">=", ">"):
        return left == right, max(left, right) < 1.5 * min(left, right)
    if sign in ("most", "least", "=="):
        return left < right, left == right
    return (left == right,) if sign == "/" else ()


def _as_neat(was: Value, now: Value) -> bool:
    if isinstance(was, float) or isinstance(now, float):
        return isinstance(was, float)
    if (places := decimal_places(was, 4)) is None:
        return 1 < now.denominator <= max(2 * was.denominator, 24)
    return decimal_places(now, places and max(places, 2)) is not None


def _require(holds: bool) -> None:
    if not holds:
        raise _Unlike
