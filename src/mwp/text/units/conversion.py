"""Dimension analysis. A model chooses a tree over quantities, and this puts in the factors between their units.

It acts only where the whole tree makes sense in units. A tree that holds its own factor, such as `3 * 60`, is left
as it is, so nothing is converted twice.
"""

import math
from collections import Counter
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product

from mwp.algebra.answers import DAY, HALF_DAY
from mwp.algebra.evaluate import evaluate
from mwp.algebra.forms import clock_count
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.tree import Binary, Expr, Number, Rounding, leaves
from mwp.text.problem import Problem
from mwp.text.question.asked import Question
from mwp.text.units.table import Unit, split_rate, unit_named

_MINUTES = {"zh": "分钟", "en": "minutes"}  # what a clock time counts
_FAMILIAR = tuple(map(Fraction, (10, 12, 24, 60, 100, 1000, 3600)))
_KMH_PER_MS = 3.6
_QUOTIENTS = ("ratio", "remainder", "mod")


class _Inconsistent(Exception):
    """The tree adds metres to hours, or is an area where a length is asked for."""


@dataclass(frozen=True)
class _Measure:
    """What one of a value's units is worth: km/h has the powers {length: 1, time: -1} and the size 1000/3600."""

    powers: dict[str, int] = field(default_factory=dict)
    size: Fraction = Fraction(1)

    def times(self, other: "_Measure", exponent: int = 1) -> "_Measure":
        powers = Counter(self.powers)
        powers.update({dimension: power * exponent for dimension, power in other.powers.items()})
        return _Measure({name: power for name, power in powers.items() if power}, self.size * other.size**exponent)


class Converter:
    """For one question about one problem."""

    def __init__(self, problem: Problem, question: Question) -> None:
        self._question, self._minutes = question, _MINUTES[problem.language]
        self._clocks = any(quantity.kind in CLOCKS for quantity in problem.quantities)
        rates = [(one.unit, one.per) for one in problem.quantities] + [(question.unit, question.per)]
        words = [word for unit, per in rates for word in (*split_rate(unit), per) if word]
        words += [self._minutes] * self._clocks
        self._units = {word: unit for word in words if (unit := unit_named(word, words))}
        for quantity in problem.quantities:
            self._set_apart(quantity.unit, quantity.per)
        named = {(unit.dimension, unit.name) for unit in self._units.values()}
        self._mixes = len(named) > len(dict(named))

    @property
    def needed(self) -> bool:
        """Whether any tree could change. Most problems have one unit of each dimension, and no clock."""
        return self._mixes or self._clocks

    def __call__(self, tree: Expr) -> tuple[Expr, str]:
        """The tree with its factors, and the unit that it is then in, if known."""
        if not self.needed:
            return tree, self._question.unit
        self._factors: list[Fraction] = []
        try:
            converted, measure = self._visit(tree)
            target, word = self._target(measure, tree)
            converted = self._rescaled(converted, measure.size / target)
        except _Inconsistent:
            return tree, self._question.unit
        if any(_is_own_factor(leaf, factor) for leaf in leaves(tree) for factor in self._factors):
            return tree, self._question.unit
        return converted, self._question.unit or word

    def _set_apart(self, word: str, per: str) -> None:
        """In "8 hours a day" a day is no 24 hours, so days and all longer units get a dimension of their own."""
        above, below = self._units.get(word), self._units.get(per)
        if (
            above
            and below
            and (above.dimension, above.power) == (below.dimension, below.power)
            and above.size < below.size
        ):
            for name, unit in self._units.items():
                if unit.dimension == below.dimension and unit.size >= below.size:
                    self._units[name] = replace(unit, dimension=f"{unit.dimension} as a count")

    def _visit(self, node: Expr) -> tuple[Expr, _Measure]:
        if isinstance(node, Rounding):
            operand, measure = self._visit(node.operand)
            size = self._common_size(measure, measure) if measure.powers else Fraction(1)
            return Rounding(node.function, self._rescaled(operand, measure.size / size)), replace(measure, size=size)
        if not isinstance(node, Binary):
            return node, self._measure(*self._words(node))
        (left, one), (right, other) = self._visit(node.left), self._visit(node.right)
        joined = Binary(node.operator, left, right)
        if node.operator in ("*", "/"):
            return joined, one.times(other, 1 if node.operator == "*" else -1)
        if node.operator == "^":
            if (exponent := evaluate(right)) not in (1, 2, 3) and one != _Measure():
                raise _Inconsistent
            return joined, _Measure().times(one, int(exponent))
        if one.powers != other.powers:
            if _Measure() not in (one, other):
                raise _Inconsistent
            one = other = other if one == _Measure() else one  # a bare number takes its neighbour's unit
            if node.operator in _QUOTIENTS and self._question.unit in self._units:  # 2 m shared among 3, in cm
                size = self._common_size(one, one, prefer_asked=True)
                joined = replace(joined, left=self._rescaled(left, one.size / size))
                return joined, replace(one, size=size) if node.operator == "mod" else _Measure()
        timed = clock_count(left) or clock_count(right)
        size = self._measure(self._minutes).size if timed else self._common_size(one, other)
        joined = Binary(node.operator, self._rescaled(left, one.size / size), self._rescaled(right, other.size / size))
        return _forwards(joined), replace(one, size=size)

    def _common_size(self, one: _Measure, other: _Measure, prefer_asked: bool = False) -> Fraction:
        """The asked unit's if an operand has it, else the smallest in play, so that a factor multiplies."""
        asked = self._measure(self._question.unit, self._question.per)
        sizes = one.size, other.size
        if asked.powers == one.powers and (prefer_asked or asked.size in sizes or asked.size < min(sizes) < max(sizes)):
            return asked.size if one.powers or one.size != other.size else one.size
        return min(one.size, other.size)

    def _target(self, measure: _Measure, tree: Expr) -> tuple[Fraction, str]:
        """The size of the answer's unit: the asked one, and for the rest the smallest of the tree's own."""
        if clock_count(tree) or (isinstance(tree, Binary) and tree.operator not in "+-*/^ mod gcd lcm max min"):
            return measure.size, ""  # a time of day, or a form whose two sides are alike already
        above, below = split_rate(self._question.unit)
        target, rest = self._measure(above), measure.times(self._measure(above), -1)
        per = self._measure(below or self._question.per)
        if per.powers and all(rest.powers.get(name) == -power for name, power in per.powers.items()):
            target, rest = target.times(per, -1), rest.times(per)
        if rest.powers.keys() & target.powers.keys() or (rest.powers and self._question.counts):
            raise _Inconsistent
        used = {word for leaf in leaves(tree) for whole in self._words(leaf) for word in split_rate(whole)}
        targets = []
        for words in product(*(self._own(used, dimension, power) for dimension, power in rest.powers.items())):
            whole = target
            for word, power in zip(words, rest.powers.values(), strict=True):
                whole = whole.times(self._measure(word), power // self._units[word].power)
            targets.append((whole.size, words[0] if words and self._measure(words[0]) == whole else ""))
        if not targets:
            raise _Inconsistent
        return min(targets, key=lambda target: (target[0] != measure.size, target[0]))

    def _own(self, used: set[str], dimension: str, power: int) -> list[str]:
        """The words among those `used` that can express a power of a dimension."""
        fitting = (word for word, unit in self._units.items() if unit.dimension == dimension and not power % unit.power)
        return [word for word in fitting if word in used]

    def _words(self, leaf: Expr) -> tuple[str, str]:
        if not isinstance(leaf, Number) or not (quantity := leaf.quantity):
            return "", ""
        if leaf.value != quantity.value and quantity.kind != "multiple":  # the 4 of 3/4 km
            return "", ""
        return (self._minutes, "") if leaf.clock else (quantity.unit, quantity.per)

    def _measure(self, words: str, per: str = "") -> _Measure:
        above, below = split_rate(words)
        measure = _Measure()
        for word, exponent in ((above, 1), (below or per, -1)):
            if unit := self._units.get(word):
                measure = measure.times(_Measure({unit.dimension: unit.power}, self._size(unit)), exponent)
        return measure

    def _size(self, unit: Unit) -> Fraction:
        return unit.size if self._mixes else Fraction(1)

    def _rescaled(self, expr: Expr, factor: Fraction) -> Expr:
        if factor == 1:
            return expr
        self._factors.append(factor)
        pairs = ((above, above / factor) for above in _FAMILIAR if above / factor in _FAMILIAR)  # 60 / 1000, not 3 / 50
        terms = Fraction(factor.numerator), Fraction(factor.denominator)
        for sign, term in zip("*/", terms if 1 in terms else next(pairs, terms), strict=True):
            expr = expr if term == 1 else Binary(sign, expr, Number(term))
        return expr


def _forwards(node: Binary) -> Expr:
    """From 11:00 to 2:00, or from 21:00 to 6:00, the clock has gone round."""
    if node.operator != "-" or not clock_count(node.left) == clock_count(node.right) == 1 or evaluate(node) >= 0:
        return node
    kinds = {leaf.quantity.kind for leaf in leaves(node.left) if isinstance(leaf, Number) and leaf.quantity}
    turn = HALF_DAY if "clock12" in kinds and evaluate(node) > -HALF_DAY else DAY
    return replace(node, left=Binary("+", node.left, Number.of(turn)))


def _is_own_factor(leaf: Expr, factor: Fraction) -> bool:
    """Whether a constant does all or part of the factor's work: 0.2778 for 5/18, or either 60 of 3600."""
    if not isinstance(leaf, Number) or leaf.quantity or leaf.value <= 0:
        return False
    constant, factor = max(leaf.value, 1 / leaf.value), max(factor, 1 / factor)
    if any(math.isclose(constant, known, rel_tol=1e-3) for known in (factor, _KMH_PER_MS)):
        return True
    return constant >= 5 and (factor.denominator > 1 or factor % constant == 0 or constant % factor == 0)
