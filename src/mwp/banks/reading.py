"""One reader for every format. Rows stream, and a bad row is a row with an `error`, never the end of the run."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mwp.inference.solution import Notice
from mwp.sheets.columns import BankError, Layout, Role, id_column
from mwp.sheets.delimited import read_delimited, read_text
from mwp.sheets.objects import read_json, read_json_lines, read_parquet
from mwp.sheets.records import RAW, Record, Unsaved
from mwp.sheets.workbooks.reading import FORMATS, read_workbook

# A reader streams its records, or gives a list if its format has to be held in memory.
READERS: dict[str, Callable[[Path, Layout], Iterable[Record]]] = {
    ".jsonl": read_json_lines,
    ".ndjson": read_json_lines,
    ".json": read_json,
    ".csv": read_delimited,
    ".tsv": read_delimited,
    ".txt": read_text,
    ".parquet": read_parquet,
    **dict.fromkeys(FORMATS, read_workbook),
}

_UNDECODED = re.compile("[\ud800-\udfff\ufffd]")
_DECIMAL_COMMA = re.compile(r"\d,\d\d?(?!\d)|(?<![\d,])0,\d|\d,\d{4}")  # cannot be a thousands mark
_DECIMAL_POINT = re.compile(r"\d\.\d\d?(?!\d)|(?<![\d.])0\.\d|\d\.\d{4}")
_THOUSANDS_POINT = re.compile(r"\d\.\d{3}")
_MARKS = re.compile(r"(?<=\d)(?:,|\.(?=\d{3}(?!\d)))")


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # the row that a spreadsheet shows, the line of a text file, or the place in an array, from 1
    cells: dict[str, Any]  # every column, as the file has it
    text: str = ""  # empty where there is an error
    key: str = ""  # as written; `read_answers` gives its values
    equation: str = ""
    error: Notice | None = None
    id: str = ""  # from the bank's own id column, if it has one


@dataclass(frozen=True)
class Bank:
    """A surveyed file. Each iteration reads it afresh, unless its records are held."""

    path: Path
    layout: Layout
    roles: tuple[Role, ...]
    columns: tuple[str, ...]
    count: int
    decimal_comma: bool  # a key such as 2,5 shows it, and then 1.200 is 1200
    doubtful_points: bool = False  # such a key, but no semicolons to confirm it and no key such as 2.5 to deny it
    held: list[Record] = field(default_factory=list, repr=False, compare=False)

    def __iter__(self) -> Iterator[Row]:
        return map(self._row, self.held or _records(self.path, self.layout))

    def require_keys(self) -> None:
        """Refuse a bank that has neither keys nor equations."""
        if not any(self.layout.find(role, (name,)) for role in self.roles[1:] for name in self.columns):
            raise self.layout.missing("key", self.columns)

    def _row(self, record: Record) -> Row:
        number, cells = record.number, record.cells
        id_ = written(cells[column]) if (column := id_column(tuple(cells))) else ""
        if record.fault:
            return Row(number, cells, error=Notice("bad_row", f"Row {number} cannot be read. {record.fault}"), id=id_)
        found = {role: cells[name] for role in self.roles if (name := self.layout.find(role, tuple(cells)))}
        key, equation = (written(found.get(role)) for role in ("key", "equation"))
        if self.decimal_comma:
            key = _MARKS.sub(lambda mark: "." if mark[0] == "," else "", key)
        error = _formula_error(number, found) or _text_error(number, found.get("text"))
        if self.doubtful_points and isinstance(found.get("key"), str) and _THOUSANDS_POINT.search(key):
            cause = "Other keys have decimal commas, so its point may mark thousands. Write every decimal with a point."
            error = Notice("ambiguous_key", f"Row {number} has the key {key[:40]}. {cause}")
        return Row(number, cells, "" if error else found["text"], key, equation, error, id_)


def read_bank(path: str | Path, layout: Layout | None = None, *, keys: bool = True) -> Bank:
    """Survey the file once, so that what is wrong with it as a whole is said before any work.

    Without `keys`, only the text's column is looked for.
    """
    path, layout = Path(path), layout or Layout()
    roles: tuple[Role, ...] = ("text", "key", "equation") if keys else ("text",)
    columns: dict[str, Any] = {}
    found: dict[Role, str] = {}
    count, fault, semicolons, commas, points = 0, "", False, False, False
    for record in (records := _records(path, layout)):
        count += 1
        columns |= record.cells
        fault = fault or (record.fault and f"Row {record.number}: {record.fault}")
        found |= {role: name for role in roles if (name := layout.find(role, tuple(record.cells)))}
        if "key" in found and isinstance(key := record.cells.get(found["key"]), str):
            semicolons = record.semicolons
            commas, points = commas or bool(_DECIMAL_COMMA.search(key)), points or bool(_DECIMAL_POINT.search(key))
    if not count:
        raise BankError("no_rows", f"{path} has no rows.")
    if list(columns) == [RAW] and fault:
        raise BankError("bad_file", f"No row of {path} can be read. {fault}")
    for role in roles:
        if role not in found and (role == "text" or getattr(layout, role)):
            raise layout.missing(role, columns)
    doubtful, held = commas and not (semicolons or points), records if isinstance(records, list) else []
    return Bank(path, layout, roles, tuple(columns), count, commas and semicolons, doubtful, held)


def _records(path: Path, layout: Layout) -> Iterable[Record]:
    if not path.is_file():
        raise BankError("no_file", f"{path} is not a file.")
    if not (reader := READERS.get(path.suffix.lower())):
        raise BankError("unknown_format", f"{path} cannot be read: its name must end in one of {', '.join(READERS)}.")
    return reader(path, layout) if path.stat().st_size else []


def written(cell: Any) -> str:
    """A JSON array holds an answer's parts."""
    return "" if cell is None else "; ".join(map(str, cell)) if isinstance(cell, list) else str(cell).strip()


def _formula_error(number: int, found: dict[Role, Any]) -> Notice | None:
    """A formula that stands for an equation says all that is needed."""
    if any(isinstance(found.get(role), Unsaved) for role in ("text", "key")):
        advice = "Open the workbook in a spreadsheet program, and save it."
        return Notice("unsaved_formula", f"Row {number} has a formula with no saved value. {advice}")
    return None


def _text_error(number: int, text: Any) -> Notice | None:
    if text is None:
        return Notice("no_text", f"Row {number} has no text.")
    if not isinstance(text, str):
        return Notice("not_text", f"Row {number} has a number or another value where its text belongs.")
    if _UNDECODED.search(text):
        return Notice("invalid_text", f"Row {number} has bytes or escapes that are no characters.")
    return None
