"""Output files. Each appears whole or not at all, opens ungarbled in Excel, and holds no live formula."""

import csv
import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from mwp.atomic import replacing
from mwp.sheets.columns import BankError
from mwp.sheets.records import Cells

MAX_SHEET_ROWS = 1_048_575  # Excel's limit, less the header

_SHEET = "Problems"
_SURROGATES = re.compile("[\ud800-\udfff]")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_FORMULA = re.compile(r"(?![-+][\d.,]+%?$)\s*[-+=@]")


def check_writable(path: Path, rows: int) -> None:
    if path.suffix.lower() not in _WRITERS or (path.exists() and not path.is_file()):
        raise BankError("unknown_format", f"The output must be a file whose name ends in {', '.join(_WRITERS)}.")
    if path.suffix.lower() == ".xlsx" and rows > MAX_SHEET_ROWS:
        raise BankError("too_many_rows", f"A sheet holds at most {MAX_SHEET_ROWS:,} rows. Write CSV or JSON Lines.")


def write_table(path: Path, columns: Sequence[str], rows: Iterable[Cells]) -> None:
    """The name's ending gives the format."""
    with replacing(path) as draft:
        _WRITERS[path.suffix.lower()](draft, columns, rows)


def written_columns(path: Path) -> list[Any]:
    """The columns of a file that has the shape that `write_table` gives, and none for any other."""
    with suppress(Exception):  # openpyxl passes on whatever the zip and XML readers raise
        if path.suffix.lower() == ".xlsx":
            from openpyxl import load_workbook

            with closing(load_workbook(path, read_only=True)) as workbook:
                return list(next(workbook[_SHEET].values)) if workbook.sheetnames == [_SHEET] else []
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return re.split("[,\t]", file.readline().strip()) if is_sheet(path) else list(json.loads(file.readline()))
    return []


def encodable(text: str) -> str:
    return _SURROGATES.sub("\ufffd", text)


def _write_json_lines(path: Path, _: Sequence[str], rows: Iterable[Cells]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        file.writelines(encodable(json.dumps(row, ensure_ascii=False, allow_nan=False)) + "\n" for row in rows)


def _write_delimited(path: Path, columns: Sequence[str], rows: Iterable[Cells], delimiter: str) -> None:
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # Excel needs the mark to see UTF-8
        csv.writer(file, delimiter=delimiter).writerows(
            [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in line]
            for line in _table(columns, rows)
        )


def _write_workbook(path: Path, columns: Sequence[str], rows: Iterable[Cells]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell

    def as_text(text: str) -> Any:
        cell = WriteOnlyCell(sheet, _NOT_XML.sub(" ", text))
        cell.data_type = "s"  # else openpyxl takes `=1+1` for a formula
        return cell

    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet(_SHEET)
    sheet.freeze_panes = "A2"
    for line in _table(columns, rows):
        sheet.append([as_text(cell) if isinstance(cell, str) else cell for cell in line])
    workbook.save(path)


def _table(columns: Sequence[str], rows: Iterable[Cells]) -> Iterator[list[Any]]:
    yield list(map(encodable, columns))
    for row in rows:
        yield [_flat(row.get(name)) for name in columns]


def _flat(cell: Any) -> Any:
    if isinstance(cell, list | dict) or (isinstance(cell, int) and abs(cell) >= 10**15):  # Excel keeps 15 digits
        cell = json.dumps(cell, ensure_ascii=False)
    return encodable(cell) if isinstance(cell, str) else cell


_WRITERS: dict[str, Callable[[Path, Sequence[str], Iterable[Cells]], None]] = {
    ".jsonl": _write_json_lines,
    ".ndjson": _write_json_lines,
    ".csv": partial(_write_delimited, delimiter=","),
    ".tsv": partial(_write_delimited, delimiter="\t"),
    ".xlsx": _write_workbook,
}


def is_sheet(path: Path) -> bool:
    return _WRITERS[path.suffix.lower()] is not _write_json_lines
