"""Numbers in digits, which both languages share: 1,200, 4.5, 3/4, (1/6), 2 1/4 and 3(1/2)."""

import re
from decimal import Decimal
from fractions import Fraction

from mwp.text.numbers.grammar import Reading

_GROUPED = (
    r"[1-9]\d{0,2}(?:,\d{3})++(?!\d)",
    r"[1-9]\d?(?:,\d\d(?=,))++,\d{3}(?!\d)",  # 1,00,000
    r"[1-9]\d{0,2}(?:(?: ?, | )0\d\d)++(?!\d)",  # a spaced group is safe if no number would start so
    r"(?:(?<=\$ )|(?<=rs \. ))[1-9]\d{0,2}(?: , \d{3})++(?!\d)",  # or if it is a price
)
DECIMAL = rf"(?>(?:{'|'.join(_GROUPED)}|\d++)(?:\.\d++)?|(?<![\w.)%\0])\.\d++)"
_OVER = r"\d++ ?/ ?0*+[1-9]\d*+"
# Not a date, a chain of divisions, or part of a power or root.
_BARE = rf"(?<![/^√∛])(?<![/^] ){_OVER}(?!\.\d|,\d\d\d| ?\^| ?/ ?\d)"
_BRACKETED = rf"\( ?{_OVER} ?\)"
_MIXED = rf"\d++(?:又?{_BRACKETED}|(?: |又|-(?=\d/\d[ -]?[a-wyz])){_BARE}| and {_BARE}(?! of))"
FIGURE = rf"(?>{_MIXED}|{_BRACKETED}|{_BARE}|{DECIMAL})"

# Names in any language: the power of a unit, 21.06.2023, and codes such as A4, mp3 and 3D. R28 is a price.
UNIT_POWER = (
    r"(?<![a-z])(?:(?:[kcdm]?m|ft|yd|in) ?\^ ?[23]|(?:[kcdm]?m|ft)[23](?![a-z分厘])"
    r"|(?<=[\d/] )[kcdm]?m [23](?! ?(?:[cdm]?m\b|/ ?\d|times)))(?!\d|\.\d)"
)
DOTTED_DATE = r"(?<![\d.])(?:[0-3]?\d\.[0-3]?\d\.(?:19|20)\d\d|(?:19|20)\d\d\.[01]?\d\.[0-3]?\d)(?!\.?\d)"
CODE = r"(?<![a-z\d])(?:(?:mp|ps|co|[a-qs-wyz])\d{1,3}+(?![.,/:]\d|%)|(?<![.+*=-])[234]-?d(?![a-z]))"


def read_figure(figure: str) -> Reading:
    """Read a whole match of `FIGURE`."""
    if "/" not in figure:
        return Reading(_exact(re.sub("[, ]", "", figure)), "decimal" if "." in figure else "integer")
    parts = tuple(map(_exact, re.findall(r"\d+", figure)))
    *whole, numerator, denominator = parts
    return Reading(sum(whole) + numerator / denominator, "fraction", parts)


def share(points: Reading, whole: int = 100) -> Reading:
    """So many per hundred, or per thousand."""
    return Reading(points.value / whole, "percent", (points.value, *points.parts))


def multiple(count: Fraction, scale: int, word: str) -> Reading:
    return Reading(count * scale, "multiple", (count,), word)


def _exact(digits: str) -> Fraction:
    return Fraction(*Decimal(digits).as_integer_ratio())  # int() would raise on thousands of digits
