"""Digits with a notation around them, in either language: 3 * 10^8, 2.5e-3, 1.333… and "0.4 recurring"."""

import re
from fractions import Fraction

from mwp.text.latex import RECURS
from mwp.text.numbers.grammar import Reading, Rule

_POWER = r"[-+]?[12]?\d(?!\d|\.\d)"
_IN_PROSE = r"(?= ?(?!x\b|is\b|[等是的加减乘除])[a-z一-鿿]|[,.，。]\D{1,200}+\d)"  # else it may be a sum to work out
_REPEATS = re.compile(r"(\d*?)(\d{1,6}?)\2+")


def _scientific(match: re.Match[str]) -> Reading:
    value = Fraction(match[1]) * Fraction(10) ** int(match[2])
    return Reading(value, "integer" if value.denominator == 1 else "decimal")


def _recurring(whole: str, fixed: str, period: str) -> Reading:
    tail = Fraction(int(period), 10 ** len(period) - 1) / 10 ** len(fixed)
    return Reading(Fraction(f"{whole}.{fixed}0") + tail, "decimal")


def _trailing_off(match: re.Match[str]) -> Reading:
    """1.333… shows its period, and 3.14159… has none."""
    if repeats := _REPEATS.fullmatch(match[2]):
        return _recurring(match[1], *repeats.groups())
    return _recurring(match[1], "", match[2]) if match[3] else Reading(Fraction(f"{match[1]}.{match[2]}"), "decimal")


RULES: dict[str, Rule] = {
    rf"(?<![*/÷^])(?<![*/÷^] )(\d(?:\.\d{{1,12}})?) ?[*x] ?10\^({_POWER}){_IN_PROSE}": _scientific,
    rf"(?<![a-z])(\d(?:\.\d{{1,12}})?)e({_POWER})(?![a-z])": _scientific,
    rf"(\d{{1,12}})\.(\d{{0,12}}){RECURS}(\d{{1,12}})": lambda match: _recurring(*match.groups()),
    r"(\d{1,12})\.(\d{1,18}+)(?:\.{3,6}|( recurring| repeating))": _trailing_off,
}
