"""One value in any form, with nothing around it but its unit."""

import re
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from mwp.algebra.answers import Answer, parse_key
from mwp.algebra.quantity import CLOCKS, Quantity
from mwp.algebra.tree import AlgebraError
from mwp.text.admission import MAX_DIGITS
from mwp.text.answers.yes_no import read_reply
from mwp.text.languages import detect_language
from mwp.text.reader import read_problem

MAX_CHARACTERS = 2000  # of an answer with its working

Cause = Literal["empty", "too_long", "date", "no_value"]
_CAUSES: dict[Cause, str] = {
    "too_long": f"is too long; the limits are {MAX_CHARACTERS:,} characters and {MAX_DIGITS} digits",
    "date": "is a date or a range; spreadsheets turn fractions such as 3/4 into dates",
    "no_value": "cannot be read as an answer",
}
_REMAINDER = re.compile(r"(.*\d\D*?)(?:(?<![a-z])r(?:emainder)?(?![a-z])\.?|…+|\.{3,}|余)(.*\d.*)", re.IGNORECASE)
_LEFT_OVER = re.compile(r"(.*\d\D*?)(?:,| and| with)+ ([$£€¥₹]?\d\D*?\d*\D*?) left(?: over)?", re.IGNORECASE)
_RATIO = re.compile(r"([\d./]+) *(?:[:：∶比]|to) *([\d./]+)")
_SCIENTIFIC = re.compile(r"[-+]?\d{1,20}(?:\.\d{1,20})?e[-+]?\d{1,2}", re.IGNORECASE)


class UnreadableAnswer(AlgebraError):
    def __init__(self, typed: str, cause: Cause = "no_value") -> None:
        message = "No answer is given." if cause == "empty" else f"{typed[:40]!r} {_CAUSES[cause]}."
        super().__init__("bad_answer", message)
        self.cause = cause


def read_answer(typed: str, *, ratio: bool = False) -> Answer:
    """`3:10` is a time of day, unless a `ratio` is expected. Raises `AlgebraError`."""
    typed = typed.strip()
    if reply := read_reply(typed):
        return Answer("yes-no", None, reply)
    if re.fullmatch("[A-Fa-f]", typed):
        return Answer("choice", None, typed.upper())
    if match := _REMAINDER.fullmatch(typed) or _LEFT_OVER.fullmatch(typed):
        quotient, left_over = map(_number, match.groups())
        return replace(quotient, form="remainder", left_over=left_over.number or Fraction(0))
    if (match := _RATIO.fullmatch(typed)) and (ratio or not re.fullmatch(r"([01]?\d|2[0-3])\W+[0-5]\d", typed)):
        return Answer("ratio", parse_key(f"({match[1]}) / ({match[2]})"))
    try:
        return _number(typed)
    except AlgebraError:
        if not typed or any(map(str.isdigit, typed)):
            raise
        return Answer("name", None, typed)


def amounts(words: str) -> list[Answer]:
    """Every number and time of day in some words."""
    quantities = read_problem(
        f"= {words}", detect_language(words)
    ).quantities  # the sign keeps `12.` from being a label
    return list(map(_amount, [one for one in quantities if one.kind != "article"] or quantities))


def _number(typed: str) -> Answer:
    if _SCIENTIFIC.fullmatch(typed):
        return Answer("number", Fraction(typed))
    if not re.search("[:：%％]", typed):
        with suppress(AlgebraError):
            return Answer("number", parse_key(typed))
    if owed := re.fullmatch(r"[-−]\s?([$£€¥₹][\d,.]+)", typed):
        return replace(amount := _number(owed[1]), number=-(amount.number or Fraction(0)))
    if len(found := amounts(typed)) != 1:
        raise UnreadableAnswer(typed)
    return found[0]


def _amount(quantity: Quantity) -> Answer:
    if quantity.kind in CLOCKS:
        return Answer("clock", quantity.value, either_half=quantity.kind == "clock12")
    if quantity.kind == "percent":
        return Answer("number", quantity.value * 100, unit="%")
    return Answer("number", quantity.value, unit=quantity.unit)
