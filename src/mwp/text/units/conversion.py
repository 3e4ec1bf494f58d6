"""A model chooses a tree over quantities, and this puts in the factors between their units.

It acts only where the whole tree makes sense in units. A tree that holds its own factor, such as `3 * 60`, is left
as it is, so nothing is converted twice.
"""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.quantity import CLOCKS
from mwp.algebra.tree import Expr, Number, leaves
from mwp.text.problem import Problem
from mwp.text.question.asked import Question
from mwp.text.units.analysis import Analysis, Inconsistent
from mwp.text.units.table import Unit, split_rate, unit_named

_MINUTES = {"zh": "分钟", "en": "minutes"}
_DAYS = ("day", "week", "fortnight")
_WEEK = 7
_COINS = "(?:pennies|nickels|dimes|quarters)"
_KMH_PER_MS = 3.6


class Converter:
    """For one question about one problem."""

    def __init__(self, problem: Problem, question: Question) -> None:
        self._question, self._minutes = question, _MINUTES[problem.language]
        self._clocks = any(quantity.kind in CLOCKS for quantity in problem.quantities)
        rates = [(one.unit, one.per) for one in problem.quantities]
        rates += [(question.unit, question.per), (question.left_over_unit, "")]
        words = [word for unit, per in rates for word in (*split_rate(unit), per) if word]
        words += [self._minutes] * self._clocks
        units = {word: unit for word in words if (unit := unit_named(word, words))}
        if re.fullmatch(_COINS, question.unit) and re.search(rf"\bthan {_COINS}", " ".join(problem.pieces)):
            units = {}  # "5 fewer nickels than dimes" counts coins, whatever they are worth
        named = {(unit.dimension, unit.name) for unit in units.values()}
        self._mixes = len(named) > len(dict(named))
        for word, per in rates:
            units = _with_rate(units, word, per)
        # "6 hours for 2 days" counts the days. They are 24 hours only where nothing else fits, or a share is asked.
        counted = {word: _as_count(unit) if unit.name in _DAYS else unit for word, unit in units.items()}
        self._readings = [units] if counted == units or question.fraction or question.unit == "%" else [counted, units]

    @property
    def needed(self) -> bool:
        """Whether any tree could change. Most problems have one unit of each dimension, and no clock."""
        return self._mixes or self._clocks

    def __call__(self, tree: Expr) -> tuple[Expr, str]:
        """The tree with its factors, and the unit that it is then in, if known."""
        for units in self._readings if self.needed else ():
            analysis = Analysis(self._question, units, self._minutes, self._mixes)
            with suppress(Inconsistent):
                converted, word = analysis.convert(tree)
                if any(_is_own_factor(leaf, factor) for leaf in leaves(tree) for factor in analysis.factors):
                    break
                return converted, self._question.unit or word
        return tree, self._question.unit


def _with_rate(units: Mapping[str, Unit], word: str, per: str) -> dict[str, Unit]:
    """In "5 days a week" a week is no 7 days, so it and all larger units become things to count."""
    above, below = units.get(word), units.get(per)
    alike = above and below and (above.dimension, above.power) == (below.dimension, below.power)
    if not (above and below and alike and above.size < below.size):
        return dict(units)
    larger = {name for name, unit in units.items() if unit.dimension == below.dimension and unit.size >= below.size}
    return {name: _as_count(unit) if name in larger else unit for name, unit in units.items()}


def _as_count(unit: Unit) -> Unit:
    return replace(unit, dimension=f"counted {unit.dimension}")


def _is_own_factor(leaf: Expr, factor: Fraction) -> bool:
    """Whether a constant does all or part of the factor's work: 0.2778 for 5/18, or either 60 of 3600."""
    if not isinstance(leaf, Number) or leaf.quantity or leaf.value <= 0:
        return False
    constant, factor = max(leaf.value, 1 / leaf.value), max(factor, 1 / factor)
    if any(math.isclose(constant, known, rel_tol=1e-3) for known in (factor, _KMH_PER_MS)):
        return True
    if factor == _WEEK:  # any number of days that the text only names, as in "on Monday and Friday"
        return constant in range(2, _WEEK)
    return constant >= 5 and (factor.denominator > 1 or factor % constant == 0 or constant % factor == 0)
