"""CSV, TSV and XLSX as streams of records. The header is the early row that names the most known columns."""

import csv
import warnings
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

from mwp.sheets.columns import BankError, Layout, Role, listed
from mwp.sheets.records import RAW, Record, open_text, read_lines

HEADER_WITHIN = 30  # rows

_Line = tuple[int, Sequence[Any], str]  # number, cells, fault


@dataclass(frozen=True)
class _Header:
    number: int
    names: Sequence[Any]
    roles: set[Role]

    def __lt__(self, other: "_Header") -> bool:
        """A title such as "Problems" loses to the wider row below it."""
        one, two = ((len(header.roles), sum(map(_filled, header.names))) for header in (self, other))
        return one < two


def read_text(path: Path, layout: Layout) -> Iterator[Record]:
    """Excel saves sheets as `.txt` too, with tabs."""
    with open_text(path) as file:
        header = _header(_split(file, "\t"), layout)
    return (read_delimited if "text" in header.roles and len(header.names) > 1 else read_lines)(path, layout)


def read_delimited(path: Path, layout: Layout) -> Iterator[Record]:
    with open_text(path) as file:
        head = list(islice(file, HEADER_WITHIN))
        delimiters = ",\t;|" if path.suffix.lower() == ".csv" else "\t,;|"
        headers = {one: _header(_split(head, one), layout) for one in delimiters}
        delimiter, header = max(headers.items(), key=lambda item: item[1])
        names = header.names
        if "text" not in header.roles and any(map(_filled, names)):
            raise layout.missing("text", names)
        for number, cells, fault in _body(_split(chain(head, file), delimiter, trim=len(names) > 1), header):
            if fault:
                yield Record(number, {RAW: cells[0]}, fault)
                continue
            if len(names) == 1:  # one column needs no delimiter, so people leave their commas unquoted
                cells = [delimiter.join(cells)]
            elif any(map(_filled, cells[len(names) :])):
                fault = f"It has {len(cells)} cells, but the header has {len(names)}. Quote cells with {delimiter!r}."
            yield Record(number, _named(names, cells), fault, semicolons=delimiter == ";")


def read_workbook(path: Path, layout: Layout) -> Iterator[Record]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
        with closing(workbook):
            sheet, header = _choose_sheet(workbook.worksheets, layout)
            for number, cells, _ in _body(_cells(sheet), header):
                yield Record(number, _named(header.names, cells))
    except BankError:
        raise
    except Exception as error:  # openpyxl passes on whatever the zip and XML readers raise
        raise BankError("bad_file", f"{path} cannot be read as an XLSX workbook: {error}") from error


def _choose_sheet(sheets: Sequence[Any], layout: Layout) -> tuple[Any, _Header]:
    wanted = [sheet for sheet in sheets if layout.sheet in (None, sheet.title)]
    if not wanted:
        raise BankError("no_sheet", f"No sheet is named {layout.sheet!r}: there are {listed(s.title for s in sheets)}.")
    headers = {sheet: _header(_cells(sheet), layout) for sheet in wanted}
    banks = [sheet for sheet in wanted if "text" in headers[sheet].roles]
    if not banks:
        raise layout.missing("text", max(headers.values()).names)
    if len(banks) > 1:
        message = f"More than one sheet has problems: {listed(sheet.title for sheet in banks)}. Name one with --sheet."
        raise BankError("ambiguous_sheet", message)
    return banks[0], headers[banks[0]]


def _cells(sheet: Any) -> Iterator[_Line]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would hide rows
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        yield number, [cell if isinstance(cell, str | int | float | None) else str(cell) for cell in row], ""


def _split(lines: Iterable[str], delimiter: str, trim: bool = True) -> Iterator[_Line]:
    """After an unclosed quote, reading starts again at the next line, so that it swallows no other row."""
    source, numbers = enumerate(lines, 1), count(1)
    taken: list[tuple[int, str]] = []
    again: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=trim, strict=True):
                yield next(numbers), cells, ""
                taken.clear()
            return
        except csv.Error as error:
            yield next(numbers), [taken[0][1].rstrip()], f"Its cells cannot be told apart: {error}."
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _header(lines: Iterable[_Line], layout: Layout) -> _Header:
    rows = (_Header(number, cells, layout.roles_named(cells)) for number, cells, _ in islice(lines, HEADER_WITHIN))
    return max(rows, default=_Header(0, [], set()))


def _body(lines: Iterable[_Line], header: _Header) -> Iterator[_Line]:
    """Without empty rows, and without the repeats of the header that joined files have."""
    for number, cells, fault in lines:
        if number > header.number and any(map(_filled, cells)) and cells != header.names:
            yield number, cells, fault


def _named(names: Sequence[Any], cells: Sequence[Any]) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for place in range(max(len(names), len(cells))):
        name, cell = (row[place] if place < len(row) else None for row in (names, cells))
        if _filled(name):
            name = str(name).strip()
            record[f"{name} ({place + 1})" if name in record else name] = cell
        elif _filled(cell):
            record[f"column_{place + 1}"] = cell
    return record


def _filled(cell: Any) -> bool:
    return cell is not None and bool(str(cell).strip())
