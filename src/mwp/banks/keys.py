"""Answer keys as people write them: `12本`, `3/4`, `75%`, `$1,200`, a rounded `3.33`. A key is one number."""

import math
import re
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from mwp.algebra.answers import matches, parse_key
from mwp.algebra.evaluate import Value
from mwp.algebra.tree import AlgebraError
from mwp.errors import MwpError
from mwp.text.admission import MAX_DIGITS, detect_language
from mwp.text.reader import read_problem

MAX_CHARACTERS = 200
_HALF = 0.500001  # a tie may round either way, whatever the noise of floats

_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)"
_DATE = re.compile(rf"\d-\d|\d/\d+/\d|\d-{_MONTH}\b|\b{_MONTH}[- ]\d|\d月\d", re.IGNORECASE)
_MORE_THAN_A_NUMBER = re.compile(r"[π√<>≤≥±\\#\ufffd]|\d\s*(?:[xy]|pi)\b|sqrt|根号", re.IGNORECASE)
_SCIENTIFIC = re.compile(r"[-+]?\d{1,20}(?:\.\d{1,20})?e[-+]?\d{1,2}", re.IGNORECASE)
_GROUP_SPACE = re.compile(r"(?<=\d)[ \u00a0\u202f'’](?=\d{3}(?![\d/]))")
_LATEX_FRACTION = re.compile(r"\\[dt]?frac\{(\d+)\}\{(\d+)\}")
_ABOUT = re.compile(r"[≈~约]|about|approx", re.IGNORECASE)
_ASKS_TO_ROUND = re.compile(
    r"保留\w{0,3}数|精确到|四舍五入|(?:大约|(?<!节)约)[^，,。\d]{0,8}(?:多少|几)"
    r"|to the nearest|\bround(?:ed)? (?:your|the answer|off|to)\b|approximately|about how|decimal place",
    re.IGNORECASE,
)


class UnreadableKey(MwpError):
    def __init__(self, key: str, cause: str) -> None:
        super().__init__("unreadable_key", f"The key {key[:40]!r} {cause}." if key else "The row has no key.")


@dataclass(frozen=True, slots=True)
class Key:
    value: Value  # plain: 75% is 3/4
    step: Fraction | None = None  # of its last digit, where it may have been rounded
    percent: bool = False  # written with the sign
    before_scale: Value | None = None  # 3 of 3万, which answers 多少万

    def agrees(self, answer: Value, unit: str | None = None) -> bool:
        """An answer with unit `%` is in points, and may meet a key of 25, 0.25 or 25%."""
        answers = [answer] if unit != "%" else [answer / 100] if self.percent else [answer, answer / 100]
        return any(self._is(one) for one in answers) or (
            self.before_scale is not None and matches(answer, self.before_scale)
        )

    def _is(self, answer: Value) -> bool:
        rounded = self.step is not None and math.isclose(answer, self.value, rel_tol=0, abs_tol=self.step * _HALF)
        return rounded or matches(answer, self.value)


def read_key(key: str, problem: str = "") -> Key:
    """Raises `UnreadableKey`. The `problem` may ask for rounding, which lets `3.3` or `3` stand for 10/3."""
    if len(key) > MAX_CHARACTERS or re.search(rf"\d{{{MAX_DIGITS + 1}}}", key):
        raise UnreadableKey(key, f"is too long; the limits are {MAX_CHARACTERS} characters and {MAX_DIGITS} digits")
    text = key.strip().lstrip("'")  # a sheet's mark for "this is text"
    if _SCIENTIFIC.fullmatch(text):
        return Key(Fraction(text))
    if text.count("=") == 1:  # x=5, 3*4=12
        text = text.partition("=")[2]
    text = _GROUP_SPACE.sub("", _LATEX_FRACTION.sub(r"(\1/\2)", text))
    if _DATE.search(text):
        raise UnreadableKey(key, "is a date or a range; spreadsheets turn fractions such as 3/4 into dates")
    if _MORE_THAN_A_NUMBER.search(text) or not (number := _number(text)):
        raise UnreadableKey(key, "is not one number")
    value, written, before_scale = number
    percent = "%" in text or "％" in text
    asked = bool(_ABOUT.search(key) or _ASKS_TO_ROUND.search(problem))
    return Key(value, None if before_scale else _step(written, percent, asked), percent, before_scale)


def _number(text: str) -> tuple[Value, str, Value | None] | None:
    with suppress(AlgebraError):
        return parse_key(text), text.strip(), None
    quantities = read_problem(f"= {text}", detect_language(text)).quantities  # the sign keeps `12. ` from being a label
    quantities = tuple(one for one in quantities if one.kind != "article") or quantities
    if len(quantities) != 1:
        return None
    one = quantities[0]
    sign = -1 if one.value > 0 and re.match(r"\s*[-−]", text) else 1  # -$5
    scaled = one.kind == "multiple" and len(one.parts) == 1
    return sign * one.value, one.text, sign * one.parts[0] if scaled else None


def _step(written: str, percent: bool, asked: bool) -> Fraction | None:
    """Unasked, people round to two or more places, and keep at least two significant digits."""
    if not (match := re.fullmatch(r"[-−]?([\d,]*)(?:\.(\d+))?\s*[%％]?", written)):
        return None
    decimals = match[2] or ""
    places = len(decimals) + 2 * percent
    plausible = decimals and places >= 2 and len((match[1] + decimals).lstrip("0")) >= 2
    return Fraction(1, 10**places) if asked or plausible else None
