"""Dimension analysis of one tree: what unit each node is in, and the factors that make them fit."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product

from mwp.algebra.answers import DAY, HALF_DAY
from mwp.algebra.evaluate import evaluate
from mwp.algebra.forms import clock_count, is_form
from mwp.algebra.tree import Binary, Expr, Number, Rounding, leaves
from mwp.text.question.asked import Question
from mwp.text.units.table import Unit, split_rate

_FAMILIAR = tuple(map(Fraction, (10, 12, 24, 60, 100, 1000, 3600)))
_CM_IN_KM = 100_000
_QUOTIENTS = ("ratio", "remainder", "mod")


class Inconsistent(Exception):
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


_BARE = _Measure()  # a number with no unit


@dataclass
class Analysis:
    question: Question
    units: Mapping[str, Unit]  # by the words that name them
    minutes: str  # the word for what a clock time counts
    mixes: bool  # whether some dimension has two units; if not, no size is looked up
    factors: list[Fraction] = field(default_factory=list)  # put in so far

    def convert(self, tree: Expr) -> tuple[Expr, str]:
        """The tree in the asked unit, or else in one of its own, with that one's word. Raises `Inconsistent`."""
        converted, measure = self._visit(tree)
        size, word = self._target(measure, tree)
        converted = self._rescaled(converted, measure.size / size)
        awkward = any(1000 % factor.denominator and factor.numerator > 100 for factor in self.factors)
        on_a_map = measure.powers == {"length": 2} and _CM_IN_KM in self.factors
        if (awkward or on_a_map) and not self._measure(self.question.unit).powers:
            raise Inconsistent  # nobody turns yards into metres unasked, and centimetres times kilometres is no area
        return converted, word

    def _visit(self, node: Expr) -> tuple[Expr, _Measure]:
        """The node with its factors, and the unit that it is then in."""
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
            if (exponent := evaluate(right)) not in (1, 2, 3) and one != _BARE:
                raise Inconsistent
            return joined, _BARE.times(one, int(exponent))
        if one.powers == other.powers:
            return self._in_one_unit(joined, one, other)
        if _BARE not in (one, other):
            raise Inconsistent
        measure = other if one == _BARE else one
        if node.operator in _QUOTIENTS and self.question.unit in self.units:
            return self._shared_out(joined, measure)
        return self._in_one_unit(joined, measure, measure)  # a bare number takes its neighbour's unit

    def _in_one_unit(self, node: Binary, one: _Measure, other: _Measure) -> tuple[Expr, _Measure]:
        """For a sum, a comparison or any other operation whose two sides must be alike."""
        left_over = self._measure(self.question.left_over_unit)
        if clock_count(node.left) or clock_count(node.right):
            size = self._measure(self.minutes).size
        elif node.operator == "remainder" and left_over.powers and left_over.powers == one.powers:
            size = left_over.size
        else:
            size = self._common_size(one, other)
        sides = self._rescaled(node.left, one.size / size), self._rescaled(node.right, other.size / size)
        return _forwards(Binary(node.operator, *sides)), replace(one, size=size)

    def _shared_out(self, node: Binary, measure: _Measure) -> tuple[Expr, _Measure]:
        """2 m shared among 3, asked in cm: only the amount is converted."""
        asked = self._measure(self.question.unit, self.question.per)
        size = asked.size if asked.powers == measure.powers else measure.size
        shared = replace(node, left=self._rescaled(node.left, measure.size / size))
        return shared, replace(measure, size=size) if node.operator == "mod" else _BARE

    def _common_size(self, one: _Measure, other: _Measure) -> Fraction:
        """The asked unit's if an operand has it, else the smallest in play, so that a factor multiplies."""
        asked = self._measure(self.question.unit, self.question.per)
        small, large = sorted((one.size, other.size))
        fits = asked.powers == one.powers and (asked.size in (small, large) or asked.size < small < large)
        return asked.size if fits else small

    def _target(self, measure: _Measure, tree: Expr) -> tuple[Fraction, str]:
        """The size of the answer's unit: the asked one, and for the rest the smallest of the tree's own."""
        if clock_count(tree) or is_form(tree):
            return measure.size, ""  # a time of day, or a form whose two sides are alike already
        return self._completed(*self._asked_and_rest(measure, tree), tree, measure.size)

    def _asked_and_rest(self, measure: _Measure, tree: Expr) -> tuple[_Measure, _Measure]:
        """The part of the tree's unit that the question names, and the part that it leaves open."""
        above, below = split_rate(self.question.unit)
        target, rest = self._measure(above), measure.times(self._measure(above), -1)
        per = self._measure(below or self.question.per)
        constants = (leaf.value for leaf in leaves(tree) if isinstance(leaf, Number) and not leaf.quantity)
        bridged = not below and any(value in range(2, 8) for value in constants)  # by the 5 days of "on weekdays"
        if per.powers and not bridged and all(rest.powers.get(name) == -power for name, power in per.powers.items()):
            target, rest = target.times(per, -1), rest.times(per)
        if rest.powers.keys() & target.powers.keys() or (rest.powers and self.question.counts):
            raise Inconsistent
        if rest.powers.get("time", 0) < 0 < rest.powers.get("counted time", 0):  # 4 cm an hour, for 2 days
            raise Inconsistent
        return target, rest

    def _completed(self, target: _Measure, rest: _Measure, tree: Expr, size: Fraction) -> tuple[Fraction, str]:
        """With the tree's own units for the `rest`: those that keep its `size`, or else the smallest."""
        used = {word for leaf in leaves(tree) for whole in self._words(leaf) for word in split_rate(whole)}
        targets = []
        for words in product(*(self._own(used, dimension, power) for dimension, power in rest.powers.items())):
            whole = target
            for word, power in zip(words, rest.powers.values(), strict=True):
                whole = whole.times(self._measure(word), power // self.units[word].power)
            targets.append((whole.size, words[0] if words and self._measure(words[0]) == whole else ""))
        if not targets:
            raise Inconsistent
        return min(targets, key=lambda target: (target[0] != size, target[0]))

    def _own(self, used: set[str], dimension: str, power: int) -> list[str]:
        """The words among those `used` that can express a power of a dimension."""
        fitting = (word for word, unit in self.units.items() if unit.dimension == dimension and not power % unit.power)
        return [word for word in fitting if word in used]

    def _words(self, leaf: Expr) -> tuple[str, str]:
        if not isinstance(leaf, Number) or not (quantity := leaf.quantity):
            return "", ""
        if leaf.value != quantity.value and quantity.kind != "multiple":  # the 4 of 3/4 km
            return "", ""
        return (self.minutes, "") if leaf.clock else (quantity.unit, quantity.per)

    def _measure(self, words: str, per: str = "") -> _Measure:
        above, below = split_rate(words)
        measure = _BARE
        for word, exponent in ((above, 1), (below or per, -1)):
            if unit := self.units.get(word):
                measure = measure.times(_Measure({unit.dimension: unit.power}, self._size(unit)), exponent)
        return measure

    def _size(self, unit: Unit) -> Fraction:
        return unit.size if self.mixes else Fraction(1)

    def _rescaled(self, expr: Expr, factor: Fraction) -> Expr:
        if factor == 1:
            return expr
        self.factors.append(factor)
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
