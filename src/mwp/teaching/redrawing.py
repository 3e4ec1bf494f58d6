"""Another number in place of a given one: about as large, as round, and spelled the same way."""

import random
import re
from fractions import Fraction

from mwp.algebra.quantity import CLOCKS, Quantity
from mwp.text.numbers.spelling import in_words
from mwp.text.problem import Problem

_SPREAD = 1.6  # a number grows or shrinks by up to this factor, or by a few steps if it is small
_LAST_FIGURE = re.compile(r"(\d{1,3}(?:,\d{3})+|\d+)(?:\.(\d+))?(?=\D*$)")
_PROPER_FRACTION = re.compile(r"\d/\d\d?")
_MINUTES = re.compile(r"\d[:：]\d\d|[时点]\d\d分")


def can_redraw(quantity: Quantity, problem: Problem) -> bool:
    """Words such as "twice", 一半 and 两 are part of the sentence, and so is a 1."""
    if quantity.kind in CLOCKS:
        return bool(_MINUTES.search(quantity.text))
    if quantity.kind == "fraction":
        return bool(_PROPER_FRACTION.fullmatch(quantity.text)) and quantity.value < 1
    if quantity.kind == "word":
        return 2 < quantity.value < 100 and [quantity.text.lower()] == in_words(quantity.value, problem.language)
    plain = quantity.kind in ("integer", "decimal", "percent", "mixed") and _LAST_FIGURE.search(quantity.text)
    return bool(plain) and quantity.value > 0 and quantity.value != 1


def choices(quantity: Quantity, rng: random.Random) -> list[Fraction]:
    """Values that it may take. Of a time of day or a mixed measure, only the last number changes."""
    value = quantity.value
    if quantity.kind == "fraction":
        return [Fraction(top, bottom) for bottom in (3, 4, 5, 6, 8, 10) for top in range(1, bottom)]
    if quantity.kind in CLOCKS:
        return [value - value % 60 + minutes for minutes in range(0, 60, 1 if value % 5 else 5)]
    last, place = _last_figure(quantity)
    count = int(last / place)
    step = max(
        size
        for size in (1, 5, 10, 50, 100, 500, 1000, 10**4, 10**5)
        if not count % size and (size == 1 or count >= 4 * size)
    )
    count //= step
    counts = range(max(min(int(count / _SPREAD), count - 3), 1), max(int(count * _SPREAD), count + 4) + 1)
    drawn = counts if len(counts[:101]) <= 100 else [rng.randrange(counts.start, counts.stop) for _ in range(100)]
    values = (value - last + one * step * place for one in drawn)
    return [one for one in values if one != 1 and (one < 1, one % 1 > 0) == (value < 1, value % 1 > 0)]


def respelled(quantity: Quantity, value: Fraction, problem: Problem) -> str:
    if quantity.kind == "fraction":
        return str(value)
    if quantity.kind == "word":
        words = (in_words(value, problem.language) or [str(value)])[0].replace("二", "两", value == 2)
        return words.capitalize() if quantity.text[0].isupper() else words
    found = _LAST_FIGURE.search(quantity.text)
    assert found
    last, place = _last_figure(quantity)
    whole, decimals = divmod(int((last + value - quantity.value) / place), 10 ** len(found[2] or ""))
    written = format(whole, "02" if quantity.kind in CLOCKS else "," if "," in found[1] else "")
    written += f".{decimals:0{len(found[2])}}" if found[2] else ""
    return quantity.text[: found.start()] + written + quantity.text[found.end() :]


def _last_figure(quantity: Quantity) -> tuple[Fraction, Fraction]:
    """What its last number is worth, and what that number's last digit counts."""
    found = _LAST_FIGURE.search(quantity.text)
    place = Fraction(1, 10 ** (len(found[2] or "") + 2 * (quantity.kind == "percent"))) if found else Fraction(1)
    return (int(found[1].replace(",", "") + (found[2] or "")) * place if found else quantity.value), place
