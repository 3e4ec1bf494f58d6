"""Write a value as people type it: the inverse of the number reader."""

import random
from collections.abc import Mapping
from fractions import Fraction

from mwp.algebra.quantity import Kind, Quantity
from mwp.algebra.render import decimal_places, format_value
from mwp.text.problem import Language

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_DENOMINATORS = "half third quarter fifth sixth seventh eighth ninth tenth"
_SCALES = {"zh": {10**8: "亿", 10**4: "万"}, "en": {10**9: " billion", 10**6: " million", 12: " dozen"}}


def spell(value: Fraction | int, kind: Kind, language: Language, rng: random.Random) -> str:
    """One way to write `value` as that kind, suffix included: `25%`, `八折`. Digits where the kind cannot."""
    value = Fraction(value)
    ways: list[str] = []
    if value > 0:
        match kind:
            case "integer" if language == "en" and value.denominator == 1:
                ways = [str(value), f"{value.numerator:,}"]
            case "word" | "article":
                ways = ["两"] if (value, language) == (2, "zh") else in_words(value, language)
            case "fraction" if value.denominator > 1:
                ways = _chinese_fractions(value) if language == "zh" else _english_fractions(value)
            case "percent" if decimal_places(value) is not None:
                ways = _percentages(value * 100, language)
            case "tenths" if language == "zh" and Fraction(1, 10) <= value < 1 and decimal_places(value, 2):
                digits = format_value(value)[2:]
                spoken = "".join(_chinese(int(digit)) for digit in digits) + "折"
                ways = [spoken, spoken, f"{format_value(value * 10)}折"]
            case "multiple":
                ways = _multiples(value, language)
    return rng.choice(ways) if ways else format_value(value)


def rewritten(text: str, spellings: Mapping[Quantity, str]) -> str:
    """The text with some of its quantities written anew."""
    for one in sorted(spellings, key=lambda one: one.span, reverse=True):  # so that earlier spans stay true
        text = text[: one.span[0]] + spellings[one] + text[one.span[1] :]
    return text


def in_words(value: Fraction, language: Language) -> list[str]:
    if value.denominator > 1 or value >= 10**6:
        return []
    return [_chinese(value.numerator) if language == "zh" else _english(value.numerator)]


def _chinese(number: int) -> str:
    import cn2an  # slow to import

    return str(cn2an.an2cn(number))


def _english(number: int) -> str:
    if number < 20:
        return _SMALL.split()[number]
    if number < 100:
        return _TENS.split()[number // 10 - 2] + (f"-{_english(number % 10)}" if number % 10 else "")
    scale, name = (100, "hundred") if number < 1000 else (1000, "thousand")
    count, rest = divmod(number, scale)
    return f"{_english(count)} {name}" + (f" {_english(rest)}" if rest else "")


def _chinese_fractions(value: Fraction) -> list[str]:
    whole, top = divmod(value.numerator, bottom := value.denominator)
    ways = [f"{whole}又{top}/{bottom}" if whole else str(value)] * 2
    if max(whole, bottom) <= 100:
        ways.append((f"{_chinese(whole)}又" if whole else "") + f"{_chinese(bottom)}分之{_chinese(top)}")
    return ways


def _english_fractions(value: Fraction) -> list[str]:
    whole, top = divmod(value.numerator, bottom := value.denominator)
    if whole:
        return [f"{whole} {top}/{bottom}"]
    if bottom > 10:
        return [str(value)]
    name = _DENOMINATORS.split()[bottom - 2] + "s" * (top > 1)
    return [str(value), str(value), f"{_english(top)}-{name}", f"{_english(top)} {name}"]


def _percentages(points: Fraction, language: Language) -> list[str]:
    digits, words = format_value(points), in_words(points, language)
    if language == "zh":
        return [f"{digits}%"] * 2 + [f"百分之{word}" for word in words]
    return [f"{digits}%"] * 3 + [f"{number} percent" for number in (digits, digits, *words)]


def _multiples(value: Fraction, language: Language) -> list[str]:
    for scale, name in _SCALES[language].items():
        count = value / scale
        if count >= 1 and decimal_places(count, 0 if scale == 12 else 2) is not None:
            return [format_value(count) + name]
    return []
