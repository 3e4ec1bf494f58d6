"""CSV, TSV and XLSX as streams of records. The header is the early row that names the most known columns."""

import csv
import warnings
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path
from typing import Any

from mwp.banks.columns import BankError, Layout, listed
from mwp.banks.records import RAW, Record, open_text

HEADER_WITHIN = 30  # rows

_Line = tuple[int, Sequence[Any], str]  # number, cells, fault


def read_delimited(path: Path, layout: Layout) -> Iterator[Record]:
    with open_text(path) as file:
        head = list(islice(file, HEADER_WITHIN))
        headers = {one: _header(_split(head, one), layout) for one in ("\t,;|" if path.suffix == ".tsv" else ",\t;|")}
        delimiter = max(headers, key=lambda one: headers[one][0])
        (score, width), start, names = headers[delimiter]
        if not score and width:
            raise layout.missing("text", names)
        for number, cells, fault in _body(_split(chain(head, file), delimiter), start, names):
            if fault:
                yield Record(number, {RAW: cells[0]}, fault)
                continue
            if len(names) == 1:  # one column needs no delimiter, so people leave their commas unquoted
                cells = [delimiter.join(cells)]
            elif any(map(_filled, cells[len(names) :])):
                fault = f"It has {len(cells)} cells, but the header has {len(names)}. Quote cells with {delimiter!r}."
            yield Record(number, _named(names, cells), fault, decimal_comma=delimiter == ";")


def read_workbook(path: Path, layout: Layout) -> Iterator[Record]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which are not read
            workbook = openpyxl.load_workbook(path, read_only=True, data_only=True)
        with closing(workbook):
            sheet, start, names = _choose_sheet(workbook.worksheets, layout)
            for number, cells, _ in _body(_cells(sheet), start, names):
                yield Record(number, _named(names, cells))
    except BankError:
        raise
    except Exception as error:  # openpyxl passes on whatever the zip and XML readers raise
        raise BankError("bad_file", f"{path} cannot be read as an XLSX workbook: {error}") from error


def _choose_sheet(sheets: Sequence[Any], layout: Layout) -> tuple[Any, int, Sequence[Any]]:
    wanted = [sheet for sheet in sheets if layout.sheet in (None, sheet.title)]
    if not wanted:
        raise BankError("no_sheet", f"No sheet is named {layout.sheet!r}: there are {listed(s.title for s in sheets)}.")
    headers = {sheet: _header(_cells(sheet), layout) for sheet in wanted}
    banks = [sheet for sheet in wanted if headers[sheet][0][0]]
    if not banks:
        raise layout.missing("text", max(headers.values(), key=lambda header: header[0])[2])
    if len(banks) > 1:
        message = f"More than one sheet has problems: {listed(sheet.title for sheet in banks)}. Name one with --sheet."
        raise BankError("ambiguous_sheet", message)
    return banks[0], *headers[banks[0]][1:]


def _cells(sheet: Any) -> Iterator[_Line]:
    sheet.reset_dimensions()  # some programs record a wrong size, which would hide rows
    for number, row in enumerate(sheet.iter_rows(values_only=True), 1):
        yield number, [cell if isinstance(cell, str | int | float | None) else str(cell) for cell in row], ""


def _split(lines: Iterable[str], delimiter: str) -> Iterator[_Line]:
    """After an unclosed quote, reading starts again at the next line, so that it swallows no other row."""
    source = enumerate(lines, 1)
    taken: list[tuple[int, str]] = []
    again: deque[tuple[int, str]] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(source, None):
            taken.append(line)
            yield line[1]

    while True:
        try:
            for cells in csv.reader(feed(), delimiter=delimiter, skipinitialspace=True, strict=True):
                yield taken[0][0], cells, ""
                taken.clear()
            return
        except csv.Error as error:
            yield taken[0][0], [taken[0][1].rstrip()], f"Its cells cannot be told apart: {error}."
            again.extendleft(reversed(taken[1:]))
            taken.clear()


def _header(lines: Iterable[_Line], layout: Layout) -> tuple[tuple[int, int], int, Sequence[Any]]:
    """The best row's score and width, its number, and its cells."""
    rows = (
        ((layout.header_score(cells), sum(map(_filled, cells))), number, cells)
        for number, cells, _ in islice(lines, HEADER_WITHIN)
    )
    return max(rows, key=lambda row: row[0], default=((0, 0), 0, []))


def _body(lines: Iterable[_Line], start: int, names: Sequence[Any]) -> Iterator[_Line]:
    """Without empty rows, and without the repeats of the header that joined files have."""
    return (line for line in lines if line[0] > start and any(map(_filled, line[1])) and line[1] != names)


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
