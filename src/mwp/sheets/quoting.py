"""Lines of text into rows of cells. A quote that never closes costs its own row, and swallows no other."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, count

from mwp.sheets.columns import BankError
from mwp.sheets.tables import Line

MAX_CELL = 10_000_000  # characters
OPTION = re.compile(r"\s*[(（]?(?:[A-Da-d][.)）、．]|[A-D] )\s*\S")  # at the start of a line or a cell

_ENDS_AS_PROSE = re.compile(r"[.,:;?!)。，：；？！）]\s*$")
_INCH_MARK = re.compile(r'\d"')


@dataclass(frozen=True)
class Splitter:
    delimiter: str
    width: int = 0  # of the header, once that is known
    start: int = 0  # the header's number

    def __call__(self, lines: Iterable[str]) -> Iterator[Line]:
        """Rows are numbered as a spreadsheet shows them, so a cell's line breaks do not count."""
        csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL))
        source, numbers = iter(lines), count(1)
        taken: list[str] = []
        again: list[str] = []

        def feed() -> Iterator[str]:
            for line in chain(again, source):
                taken.append(line)
                yield line

        rows = self._reader(feed())
        for number in numbers:
            taken.clear()
            try:
                cells = next(rows, None)
            except csv.Error as error:
                if "limit" in str(error):
                    message = f"Row {number} has a cell, or an unclosed quote, of over {MAX_CELL:,} characters."
                    raise BankError("too_large", message) from None
                # A quote that opens on a line in between would fail just there too, so only the last starts afresh.
                again = [taken.pop()] if len(taken) > 1 else []
                rows = self._reader(feed())
            else:
                if cells is None:
                    return
                if len(taken) == 1 or number <= self.start or not self._swallowed(taken, cells):
                    yield Line(number, dict(enumerate(cells)))
                    continue
            yield self._as_typed(taken[0], number)
            yield from map(self._as_typed, taken[1:], numbers)

    def _reader(self, lines: Iterable[str]) -> Iterator[list[str]]:
        return csv.reader(lines, delimiter=self.delimiter, skipinitialspace=self.width != 1, strict=True)

    def _as_typed(self, line: str, number: int) -> Line:
        """One line by itself. A cell may start with a quoted word, as in `"Big" Tom has 3`."""
        line, mark = line.rstrip("\r\n"), re.escape(self.delimiter)
        found = re.findall(rf'(?:^|{mark}) *+(?:"((?:[^"]|"")*+)" *(?={mark}|$)|([^{mark}]*))', line)
        if any(plain.startswith('"') and plain.count('"') % 2 for _, plain in found):
            return Line(number, {0: line}, "It has a quote that never closes.")
        return Line(number, dict(enumerate(plain or quoted.replace('""', '"') for quoted, plain in found)))

    def _swallowed(self, lines: list[str], cells: list[str]) -> bool:
        """Whether a cell's lines are rows of their own, between an unclosed quote and a stray one, as in `12"`."""
        lines = [line for line in lines if line.strip()]
        stray = bool(_INCH_MARK.search(lines[-1]))
        if self.width == 1:  # then each whole row ends as a question, and is not followed by its options
            return stray and all(line.rstrip()[-1] in "?？" for line in lines[:-1]) and not OPTION.match(lines[-1])
        between = partial(re.findall, rf"{re.escape(self.delimiter)}(?! )")  # prose has a space after its commas
        in_last_column = len(cells) == self.width and len(cells[-1].splitlines()) > 1
        return (
            (stray or len(lines) > 2)
            and all(len(between(line)) >= self.width - 1 for line in lines)
            and (in_last_column or not _ENDS_AS_PROSE.search(lines[0]))
        )
