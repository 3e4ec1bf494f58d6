"""The units that can be converted, by the words that name them. pint knows their sizes, and loads only when asked."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any

# For each dimension and power: pint's name for a unit, and its other names. An English name may add an s.
_NAMES = {
    ("length", 1): {
        "millimeter": "mm millimetre 毫米",
        "centimeter": "cm centimetre 厘米",
        "decimeter": "dm decimetre 分米",
        "meter": "m metre 米",
        "kilometer": "km kilometre 千米 公里",
        "inch": "inches",
        "foot": "feet ft",
        "yard": "yd",
        "mile": "mi",
    },
    ("length", 2): {"hectare": "ha 公顷"},
    ("length", 3): {
        "milliliter": "ml millilitre 毫升",
        "liter": "l litre 升",
        "gallon": "gal",
        "quart": "qt",
        "pint": "pt",
        "cup": "",
        "fluid_ounce": "fluid fl",
        "tablespoon": "tbsp",
        "teaspoon": "tsp",
    },
    ("mass", 1): {
        "milligram": "mg 毫克",
        "gram": "g 克",
        "jin": "斤",
        "kilogram": "kg kilo 千克 公斤",
        "tonne": "t ton 吨",
        "ounce": "oz",
        "pound": "lb",
        "short_ton": "",
    },
    ("time", 1): {
        "second": "s sec 秒 秒钟",
        "minute": "min 分 分钟",
        "hour": "h hr 时 小时 个小时",
        "day": "天 日",
        "week": "周 星期 个星期",
        "fortnight": "",
    },
    # A month has no fixed number of days, so these convert only among themselves.
    ("calendar", 1): {"month": "月 个月", "year": "年 岁 周岁", "ten_years": "decade", "century": "centuries"},
    ("money", 1): {
        "dollar": "$ £ € ¥ ₹ rs R rand rupee euro 元",
        "quarter_dollar": "quarter",
        "dime": "角 毛",
        "nickel": "",
        "penny": "cent c ¢ pennies pence p paise",
    },
}
_DEFINITIONS = (
    "jin = 500 gram",
    "ten_years = 10 year",
    "dollar = [money]",
    "quarter_dollar = dollar / 4",
    "dime = dollar / 10",
    "nickel = dollar / 20",
    "penny = dollar / 100",
)
_RATES = {"mph": ("mile", "hour"), "kmph": ("km", "hour"), "kph": ("km", "hour")}
_POWER = re.compile(r"(square |sq |平方)?(cubic |立方)?(.+?)(?:\^?([23]))?")
_CUSTOMARY = {"gallon", "quart", "pint", "tablespoon", "teaspoon", "fluid_ounce", "ounce"}


@dataclass(frozen=True, slots=True)
class Unit:
    name: str  # pint's
    dimension: str
    power: int  # of the dimension: 3 for a litre, 2 for a square metre
    exponent: int = 1  # of `name`: 2 for a square metre

    @property
    def size(self) -> Fraction:
        """In the base unit of its dimension."""
        return _size(self.name) ** self.exponent


_BY_NAME = {name: Unit(name, *dimension) for dimension, names in _NAMES.items() for name in names}
_BY_WORD = {
    spelling: _BY_NAME[name]
    for names in _NAMES.values()
    for name, others in names.items()
    for word in (name, *others.split())
    for spelling in ((word, f"{word}s") if len(word) > 1 else (word,))
}


def unit_named(word: str, beside: Collection[str] = ()) -> Unit | None:
    """The words `beside` it settle what a word of two meanings is: 分 beside 角 is a coin."""
    if not (match := _POWER.fullmatch(word)) or not (unit := _BY_WORD.get(match[3])):
        return None
    if exponent := 2 * bool(match[1]) or 3 * bool(match[2]) or int(match[4] or 0):
        return Unit(unit.name, "length", exponent, exponent) if (unit.dimension, unit.power) == ("length", 1) else None
    others = {_BY_WORD[other] for other in beside if other != word and other in _BY_WORD}
    names, dimensions = {other.name for other in others}, {other.dimension for other in others}
    if word == "分" and ("dime" in names or dimensions == {"money"}):
        return _BY_NAME["penny"]
    if word == "周" and not names & {"day", "week"}:  # a turn of a wheel
        return None
    if word.startswith("pound") and {"£", "p", "pence"} & set(beside):
        return _BY_NAME["dollar"]
    if word in ("ton", "tons") and "pound" in names:
        return _BY_NAME["short_ton"]
    if unit.name == "ounce" and "pound" not in names and names & {*_CUSTOMARY, "cup"}:
        return _BY_NAME["fluid_ounce"]
    return None if unit.name == "cup" and not names & _CUSTOMARY else unit


def split_rate(words: str) -> tuple[str, str]:
    """The two sides of `km/h`, "miles per hour" or `mph`. The second is empty for a plain unit."""
    above, _, below = words.replace(" per ", "/").partition("/")
    return _RATES.get(words) or (above.strip(), below.strip())


def factor_between(source: str, target: str) -> Fraction | None:
    """How many of the `target` unit make one of the `source`. None unless they measure the same thing."""
    one, other = (unit_named(word, (source, target)) for word in (source, target))
    if not one or not other or (one.dimension, one.power) != (other.dimension, other.power):
        return None
    return Fraction(1) if one == other else one.size / other.size


@cache
def _size(name: str) -> Fraction:
    return Fraction(_registry().get_root_units(name)[0])


@cache
def _registry() -> Any:
    import pint

    registry: Any = pint.UnitRegistry(non_int_type=Fraction, on_redefinition="raise")
    for definition in _DEFINITIONS:
        registry.define(definition)
    return registry
