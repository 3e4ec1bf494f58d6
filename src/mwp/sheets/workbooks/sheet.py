"""A sheet's filled cells, whichever format they came from."""

import datetime
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mwp.sheets.columns import BankError
from mwp.sheets.tables import Line, filled

MAX_GROWTH = 50  # times the file's size
SMALL = 32_000_000  # bytes, to which any workbook may grow

_CELL_BYTES = 20  # what a cell counts for, besides its text
_RAISED = str.maketrans("0123456789+-−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻ⁿ")


class Allowance:
    """A small file can stand for far more, by compression, shared strings and repeated cells."""

    def __init__(self, path: Path) -> None:
        self._path, self._left = path, max(SMALL, MAX_GROWTH * path.stat().st_size)

    def spend(self, size: int) -> None:
        self._left -= size
        if self._left < 0:
            limit = f"{SMALL // 10**6} MB, or {MAX_GROWTH} times its size"
            raise BankError("too_large", f"{self._path} unpacks to over the limit of {limit}. Save the sheet as CSV.")


@dataclass
class Sheet:
    title: str
    hidden: bool
    allowance: Allowance  # the whole workbook's
    rows: dict[int, dict[int, Any]] = field(default_factory=dict)  # by number from 1, then by place from 0
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # first row, last row, first place

    def put(self, number: int, place: int, value: Any) -> None:
        if isinstance(value, datetime.time):  # as it was typed: 8:30
            value = f"{value.hour}:{value:%M:%S}".removesuffix(":00")
        elif not isinstance(value, str | int | float | None):
            value = str(value)
        self.allowance.spend(len(value) if isinstance(value, str) else 0)
        if filled(value):
            self.allowance.spend(_CELL_BYTES)
            self.rows.setdefault(number, {})[place] = value

    def fill_merged(self) -> None:
        """Each row that has cells of its own gets those merged into it from above. Other rows stay empty."""
        numbers = sorted(self.rows)
        for first, last, place in self.merged:
            if (value := self.rows.get(first, {}).get(place)) is not None:
                for number in numbers[bisect_left(numbers, first + 1) : bisect_right(numbers, last)]:
                    self.put(number, place, value)

    def lines(self) -> Iterator[Line]:
        return (Line(number, self.rows[number]) for number in sorted(self.rows))


def raised(text: str) -> str:
    """Superscript as characters, so that 5² is not 52. The letters of 2nd stay as they are."""
    return text if sum(map(str.isalpha, text)) > 1 else text.translate(_RAISED)


def number_of(value: float) -> int | float | str:
    """A workbook knows only floats. One that JSON cannot hold becomes text."""
    if value.is_integer() and abs(value) < 1e15:
        return int(value)
    return value if abs(value) < float("inf") else str(value)
