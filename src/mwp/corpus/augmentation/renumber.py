"""The same problem with other numbers, so that a few rows teach their kind and not their figures."""

import random
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.render import decimal_places
from mwp.algebra.tree import Expr, Leaf, Number, leaves, map_leaves, nodes
from mwp.corpus.example import Example
from mwp.text.numbers.spelling import rewritten, spell
from mwp.text.problem import Problem
from mwp.text.reader import read_problem

_ATTEMPTS = 10
_SPREAD = 3  # a number grows or shrinks by up to this factor


def renumber(example: Example, constants: Collection[Fraction], rng: random.Random) -> Example:
    """Every step keeps its sign, so "the larger" stays the larger. The row itself, where no such numbers turn up."""
    equation, problem = example.equation, example.problem
    if not equation or not (free := _free_values(equation, problem, constants)):
        return example
    fixed = ({quantity.value for quantity in problem.quantities} | _uses(equation).keys()) - free.keys()
    for _ in range(_ATTEMPTS):
        new = {value: _near(value, scale, rng) for value, scale in free.items()}
        changed = _substitute(equation, new)
        if len(set(new.values()) - fixed) < len(new) or _signs(changed) != _signs(equation):
            continue
        copy = read_problem(_rewrite(problem, new, rng), problem.language)
        if [one.value for one in copy.quantities] == [new.get(one.value, one.value) for one in problem.quantities]:
            return replace(example, problem=copy, equation=changed, key="", answers=())
    return example


def _free_values(equation: Expr, problem: Problem, constants: Collection[Fraction]) -> dict[Fraction, Fraction]:
    """The values in digits that may change, each with the size of its last digit.

    One that the equation also uses as a constant must stay, as must a percentage that it uses in points.
    """
    stated, used = Counter(quantity.value for quantity in problem.quantities), _uses(equation)
    free, bound = {}, set()
    for one in problem.quantities:
        places = decimal_places(one.value, 4)
        doubles = one.value in constants and used[one.value] > stated[one.value]
        plain = one.kind in ("integer", "decimal", "percent") and one.value > 0 and one.value != 1
        if plain and places is not None and not doubles and not used.keys() & set(one.parts):
            free[one.value] = Fraction(1, 10 ** max(places, 2 * (one.kind == "percent")))
        else:
            bound.add(one.value)
    return {value: scale for value, scale in free.items() if value not in bound}


def _near(value: Fraction, scale: Fraction, rng: random.Random) -> Fraction:
    digits = max(2, round(value / scale * _SPREAD ** rng.uniform(-1, 1)))
    return min(digits * scale, 1 - scale) if value < 1 else digits * scale


def _rewrite(problem: Problem, new: dict[Fraction, Fraction], rng: random.Random) -> str:
    changed = (one for one in reversed(problem.quantities) if one.value in new)
    return rewritten(problem.text, {one: spell(new[one.value], one.kind, problem.language, rng) for one in changed})


def _substitute(equation: Expr, new: dict[Fraction, Fraction]) -> Expr:
    def changed(leaf: Leaf) -> Leaf:
        return replace(leaf, value=new.get(leaf.value, leaf.value)) if isinstance(leaf, Number) else leaf

    return map_leaves(equation, changed)


def _uses(equation: Expr) -> Counter[Fraction]:
    return Counter(leaf.value for leaf in leaves(equation) if isinstance(leaf, Number))


def _signs(equation: Expr) -> list[int | None]:
    return [None if value is None else (value > 0) - (value < 0) for value in map(value_or_none, nodes(equation))]
