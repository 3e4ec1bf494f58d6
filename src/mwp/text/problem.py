"""A problem as the reader understood it. Training imports this, so it needs only the standard library."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

READER_VERSION = 1  # raise it when the same text would give other quantities or pieces: models must be retrained

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = ("zh", "en")

Kind = Literal[
    "integer",  # 12, 1,200
    "decimal",  # 4.5
    "word",  # twelve, 十二, twice: a whole number or a decimal in words
    "article",  # a 1 that may only mean "a": 一根绳子, "one cake"
    "fraction",  # 3/4, 四分之三, half, 2 1/4
    "percent",  # 25%, 百分之二十五, 千分之三
    "tenths",  # 八折, 三成五
    "multiple",  # 120万, 3.5 million, three dozen, 3元5角
]


@dataclass(frozen=True, slots=True)
class Quantity:
    text: str  # as typed
    value: Fraction  # its plain value: 25% is 1/4
    span: tuple[int, int]  # of `text`, in the problem as typed
    kind: Kind
    unit: str = ""  # what it counts or measures, where the text says so
    parts: tuple[Fraction, ...] = ()  # numbers inside it that equations also use: 25 of 25%, 3 and 4 of 3/4


@dataclass(frozen=True, slots=True)
class Problem:
    text: str  # as typed
    language: Language
    quantities: tuple[Quantity, ...]
    pieces: tuple[str, ...]  # the normalised words before, between and after the quantities

    @property
    def twin_key(self) -> str:
        """Equal for problems that differ only in their numbers, punctuation and spacing."""
        return "#".join("".join(filter(str.isalpha, piece)) for piece in self.pieces)
