"""A number as a text states it. The leaves of a proposed tree point to these."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

Kind = Literal[
    "integer",  # 12, 1,200
    "decimal",  # 4.5
    "word",  # twelve, 十二, twice: a whole number or a decimal in words
    "article",  # a 1 that may only mean "a": 一根绳子, "one cake"
    "fraction",  # 3/4, 四分之三, half, 2 1/4
    "percent",  # 25%, 百分之二十五, 千分之三
    "tenths",  # 八折, 三成五
    "multiple",  # 120万, 3.5 million, three dozen, 3元5角
    "mixed",  # 1 hour 35 minutes, in its smaller unit
    "clock",  # 14:50, 2:50 p.m., 上午8时, in minutes since midnight
    "clock12",  # 2:50, which may be before or after noon
]
CLOCKS: tuple[Kind, ...] = ("clock", "clock12")


@dataclass(frozen=True, slots=True)
class Quantity:
    text: str  # as typed
    value: Fraction  # its plain value: 25% is 1/4
    span: tuple[int, int]  # of `text`, in the problem as typed
    kind: Kind
    unit: str = ""  # what it counts or measures, where the text says so
    parts: tuple[Fraction, ...] = ()  # numbers inside it that equations also use: 25 of 25%, 3 and 4 of 3/4
    per: str = ""  # the unit under the line of a rate: "hour" for $12 an hour
