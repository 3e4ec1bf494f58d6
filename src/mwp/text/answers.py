"""Answers as people type them and as a pupil writes them, and whether two agree whatever their units."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.answers import HALF_DAY, Answer, parse_key, same_answer, spread
from mwp.algebra.evaluate import Value
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.render import decimal_places, format_value
from mwp.algebra.tree import AlgebraError
from mwp.text.languages import detect_language
from mwp.text.problem import Language
from mwp.text.question import display
from mwp.text.reader import read_problem
from mwp.text.units.table import factor_between, unit_named

_VERDICTS = {"yes": "yes", "no": "no", "是": "yes", "否": "no"}
_REMAINDER = re.compile(r"(.*\d\D*?)(?:(?<![a-z])r(?:emainder)?(?![a-z])\.?|…+|\.{3,}|余)(.*\d.*)", re.IGNORECASE)
_LEFT_OVER = re.compile(r"(.*\d.*?)(?:,| and| with)+ (\d.*?) left(?: over)?", re.IGNORECASE)
_RATIO = re.compile(r"([\d./]+) *[:：∶] *([\d./]+)")


def read_answer(typed: str, *, ratio: bool = False) -> Answer:
    """One value in any form. `3:10` is a time of day, unless a `ratio` is expected. Raises `AlgebraError`."""
    typed = typed.strip()
    if verdict := _VERDICTS.get(typed.lower()):
        return Answer("yes-no", None, verdict)
    if re.fullmatch("[A-Fa-f]", typed):
        return Answer("choice", None, typed.upper())
    if match := _REMAINDER.fullmatch(typed) or _LEFT_OVER.fullmatch(typed):
        quotient, left_over = map(_number, match.groups())
        return replace(quotient, form="remainder", left_over=left_over.number or Fraction(0))
    if (match := _RATIO.fullmatch(typed)) and (ratio or not re.fullmatch(r"([01]?\d|2[0-3])\D+[0-5]\d", typed)):
        return Answer("ratio", parse_key(f"({match[1]}) / ({match[2]})"))
    try:
        return _number(typed)
    except AlgebraError:
        if not typed or any(map(str.isdigit, typed)):
            raise
        return Answer("name", None, typed)


def _number(typed: str) -> Answer:
    if not re.search("[:：%％]", typed):
        with suppress(AlgebraError):
            return Answer("number", parse_key(typed))
    quantities = read_problem(
        f"= {typed}", detect_language(typed)
    ).quantities  # the sign keeps `12.` from being a label
    if len(quantities) != 1:
        raise AlgebraError("bad_answer", f"{typed[:40]!r} is not one answer.")
    (quantity,) = quantities
    if quantity.kind in CLOCKS:
        return Answer("clock", quantity.value, either_half=quantity.kind == "clock12")
    if quantity.kind == "percent":
        return Answer("number", quantity.value * 100, unit="%")
    return Answer("number", quantity.value, unit=quantity.unit)


def agree(one: Sequence[Answer], other: Sequence[Answer], *, benchmark: bool = False) -> bool:
    """Part by part. `3 m` agrees with `300 cm`, and two numbers may stand for a remainder."""
    if len(one) != len(other):
        one, other = spread(one), spread(other)
    return len(one) == len(other) and all(
        not _unlike(mine.unit, theirs.unit) and same_answer(_in_unit(mine, theirs.unit), theirs, benchmark=benchmark)
        for mine, theirs in zip(one, other, strict=True)
    )


def _unlike(one: str, other: str) -> bool:
    """Whether both are measures, but of different things."""
    return bool(unit_named(one) and unit_named(other)) and factor_between(one, other) is None


def _in_unit(answer: Answer, unit: str) -> Answer:
    if answer.number is None or answer.form == "remainder" or not (factor := factor_between(answer.unit, unit)):
        return answer
    return replace(answer, number=answer.number * factor, unit=unit)


def show(answer: Answer, language: Language, *, fraction: bool = False) -> str:
    """As a pupil writes it: 27本, $4.50, "4 boxes, 3 left over", 4:05 p.m. `fraction` asks for 1/4 and not 0.25."""
    if answer.form == "yes-no":
        return {"yes": "是", "no": "否"}[answer.label] if language == "zh" else answer.label.capitalize()
    if answer.label or answer.number is None or answer.form == "ratio":
        return answer.value
    if answer.form == "clock":
        if language == "zh":
            return answer.value
        dial = replace(answer, number=(answer.number - 60) % HALF_DAY + 60).value
        return dial if answer.either_half else f"{dial} {'a.m.' if answer.number < HALF_DAY else 'p.m.'}"
    amount = _amount(answer.number, answer.unit, language, fraction)
    if answer.form == "remainder":
        left_over = format_value(answer.left_over)
        return f"{amount}……{left_over}" if language == "zh" else f"{amount}, {left_over} left over"
    return amount


def _amount(value: Value, unit: str, language: Language, fraction: bool) -> str:
    if isinstance(value, Fraction) and fraction and value.denominator <= 1000:
        return display(str(value), unit, language)
    simple = isinstance(value, Fraction) and value.denominator <= 100 and unit not in ("%", "$")
    if simple or (isinstance(value, Fraction) and decimal_places(value, 6) is not None):
        return display(format_value(value), unit, language)
    return "≈" + display(f"{float(value):.2f}" if abs(float(value)) >= 1 else f"{float(value):.3g}", unit, language)
