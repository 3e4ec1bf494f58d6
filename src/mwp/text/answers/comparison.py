"""Whether two answers agree, whatever their units."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from mwp.algebra.answers import Answer, same_answer, spread
from mwp.text.units.table import factor_between, unit_named

SCALES = {"万": 10**4, "亿": 10**8, "打": 12, "dozen": 12, "thousand": 10**3, "lakh": 10**5, "million": 10**6}
SCALES |= {"crore": 10**7, "billion": 10**9}


def agree(one: Sequence[Answer], other: Sequence[Answer], *, benchmark: bool = False) -> bool:
    """Part by part. `3 m` agrees with `300 cm`, and two numbers may stand for a remainder."""
    if len(one) != len(other):
        one, other = spread(one), spread(other)
    return len(one) == len(other) and all(_agree(*pair, benchmark) for pair in zip(one, other, strict=True))


def _agree(one: Answer, other: Answer, benchmark: bool) -> bool:
    """12万元 is 120000元 and not 12元. Where one of the two names no unit, its scale goes without saying."""
    full, other_full = _in_full(one), _in_full(other)
    if (full is one) != (other_full is other) and not (full.unit and other_full.unit):
        return any(same_answer(*pair, benchmark=benchmark) for pair in ((one, other), (full, other_full)))
    if one.unit != other.unit:
        one, other = full, other_full
        if factor := factor_between(one.unit, other.unit):
            one = _converted(one, factor, other.unit)
        elif unit_named(one.unit) and unit_named(other.unit):  # measures of different things
            return False
    return same_answer(one, other, benchmark=benchmark)


def _in_full(answer: Answer) -> Answer:
    for word, size in SCALES.items():
        if answer.unit.startswith(word):
            return _converted(answer, Fraction(size), answer.unit.removeprefix(word).removeprefix("s").strip())
    return answer


def _converted(answer: Answer, factor: Fraction, unit: str) -> Answer:
    if answer.number is None or answer.form == "remainder":
        return answer
    return replace(answer, number=answer.number * factor, step=answer.step * factor, unit=unit)
