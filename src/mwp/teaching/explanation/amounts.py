"""A value as a pupil writes it, with the words that the text has for it."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from mwp.algebra.answers import DAY, Answer
from mwp.algebra.evaluate import Value
from mwp.algebra.quantity import Quantity
from mwp.algebra.render import format_value
from mwp.algebra.tree import Binary, Expr, Number, Rounding
from mwp.text.answers import show
from mwp.text.problem import Language, Problem
from mwp.text.question import display
from mwp.text.units.table import unit_named
from mwp.text.units.words import COUNTERS, FUNCTION_WORDS, any_of

_PLURAL = r"(?:[a-z]{2,}[^\Wsui]s|people|children|men|women|teeth|mice|geese|sheep|fish|deer)"
_WORD = rf"(?!{any_of(' '.join(FUNCTION_WORDS))}\b|times\b)"
_THINGS = {
    "en": re.compile(rf"(?: {_WORD}[a-z]+){{0,2}}? {_WORD}({_PLURAL})\b(?!['’-])"),  # 8 red pens
    "zh": re.compile(
        r"\w[^\W\d_的了是有后时在和与给要可能就还多少半来去吗呢上下里中每各共]{1,2}(?=[，。、,；？])"
    ),  # 3支笔
}
_SPARE_SPACE = {
    "en": re.compile(r"\s+(?=[.,?!])|(?<=\s)\s+"),
    "zh": re.compile(r"(?<![\d ])[^\S\n]+|[^\S\n]+(?![\d ])"),  # 2 1/4 keeps its own
}
_COMPARATIVE = re.compile(r"^ (?:more|fewer|less)\b")


class Amount(NamedTuple):
    value: Value
    figure: str  # in a sum: 3/4, 25%, 2:50 p.m.
    unit: str = ""
    words: str = ""  # in a sentence, where the text has its own: 8 red pens
    clock: bool = False

    def said(self, language: Language) -> str:
        return self.words or (display(self.figure, self.unit, language) if self.unit else self.figure)


def tidy(text: str, language: Language) -> str:
    """Without the spaces that a typist may add."""
    return _SPARE_SPACE[language].sub("", text)


def figure(value: Value, *, fraction: bool = False) -> str:
    if isinstance(value, float):
        return format_value(Fraction(f"{value:.2f}" if abs(value) >= 1 else f"{value:.3g}"))
    return str(value) if fraction or value.denominator == 1 else format_value(value)


def time_of_day(minutes: Value, problem: Problem) -> Amount:
    either_half = all(quantity.kind != "clock" for quantity in problem.quantities)
    time = Answer("clock", minutes % DAY, either_half=either_half)
    return Amount(minutes, show(time, problem.language), clock=True)


def stated(leaf: Number, problem: Problem) -> Amount:
    value, quantity = leaf.value, leaf.quantity
    if leaf.clock:
        return time_of_day(value, problem)
    if not quantity or quantity.value != value:
        return Amount(value, figure(value))
    if quantity.kind in ("percent", "tenths"):
        return Amount(value, f"{figure(value * 100)}%")
    written = figure(value, fraction=quantity.kind == "fraction")
    unit, things = _counted(quantity, problem)
    return Amount(value, written, unit, things and written + things)


def with_fractions(tree: Expr, problem: Problem) -> Expr:
    """The text's 3/4 as one number, where a tree has it as a division. A whole tree stays a step."""
    fractions = {one.parts: one for one in problem.quantities if one.kind == "fraction"}

    def joined(node: Expr) -> Expr:
        match node:
            case Binary("/", Number(top), Number(bottom)) if node is not tree and (top, bottom) in fractions:
                return Number.at(fractions[top, bottom], top / bottom)
            case Binary(sign, left, right):
                return Binary(sign, joined(left), joined(right))
            case Rounding(function, operand):
                return Rounding(function, joined(operand))
        return node

    return joined(tree) if fractions else tree


@lru_cache(maxsize=4096)
def is_measure(unit: str) -> bool:
    return unit_named(unit) is not None


def _counted(quantity: Quantity, problem: Problem) -> tuple[str, str]:
    """Its unit, and all the words that name its things. In English, the word after a number may be no unit at all."""
    unit, language = quantity.unit, problem.language
    if unit in ("", "倍", "s"):  # packed in 24s
        return "", ""
    if is_measure(unit):
        return (
            ("", "") if language == "en" and quantity.per and unit.isalpha() else (unit, "")
        )  # 60 km an hour is no 60 km
    things = _THINGS[language].match(tidy(problem.text[quantity.span[1] :][:80], language))
    if language == "zh":
        return unit, things[0] if things and unit in COUNTERS and things[0][0] == unit else ""
    return (things[1], _COMPARATIVE.sub("", things[0])) if things else ("", "")
