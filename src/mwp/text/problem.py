"""A problem as the reader understood it. Training imports this, so it needs only the standard library."""

from dataclasses import dataclass
from typing import Literal

from mwp.algebra.quantity import Quantity

READER_VERSION = 2  # raise it when the same text would give other quantities or pieces

Language = Literal["zh", "en"]
LANGUAGES: tuple[Language, ...] = ("zh", "en")


@dataclass(frozen=True, slots=True)
class Option:
    letter: str
    text: str  # as typed


@dataclass(frozen=True, slots=True)
class Problem:
    text: str  # as typed
    language: Language
    quantities: tuple[Quantity, ...]
    pieces: tuple[str, ...]  # the normalised words before, between and after the quantities
    stem: str = ""  # the part of the text that was read: without the options, or any later question
    options: tuple[Option, ...] = ()

    @property
    def twin_key(self) -> str:
        """Equal for problems that differ only in their numbers, punctuation and spacing."""
        return "#".join("".join(filter(str.isalpha, piece)) for piece in self.pieces)
