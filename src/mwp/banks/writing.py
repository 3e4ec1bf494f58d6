"""A bank's output: its own columns, then the added ones. Only an earlier output is replaced unasked."""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from pathlib import Path

from mwp.banks.reading import Bank
from mwp.sheets.columns import BankError
from mwp.sheets.records import Cells
from mwp.sheets.writing import check_writable, write_table, written_columns

_OUTPUT_MARKS = ({"confidence", "warnings", "model", "error"}, {"verdict", "model_answer", "model_confidence"})
_REPORT_MARK = re.compile(rb"""<meta name="generator" content="mwp audit">|'unsafe-inline'">\s+<title>Audit of """)


def check_output(bank: Bank, path: Path, overwrite: bool = False) -> None:
    """Refuse now what would fail after the last row, or would cost somebody a file."""
    if path.exists() and path.samefile(bank.path):
        raise BankError("same_file", f"{path} is the input. Write the output to another file.")
    check_writable(path, bank.count)
    if path.exists() and path.stat().st_size and not overwrite:
        columns = set(written_columns(path))
        if not any(marks <= columns for marks in _OUTPUT_MARKS):
            message = f"{path} exists, and is not an earlier output. Name another file, or replace it with --overwrite."
            raise BankError("output_exists", message)
    path.parent.mkdir(parents=True, exist_ok=True)


def report_path(output: Path) -> Path:
    """`term.html` beside `term.xlsx`, or `term-2.html` where somebody's own page has that name."""
    pages = (output.with_name(f"{output.stem}{f'-{n}' if n > 1 else ''}.html") for n in count(1))
    return next(page for page in pages if not page.exists() or _is_report(page))


def renames(columns: Sequence[str], added: Sequence[str]) -> dict[str, str]:
    """New names for the input's columns that the `added` ones would overwrite."""
    renamed = {}
    for name in columns:
        if name in added:
            renamed[name] = f"input_{name}"
            while renamed[name] in columns:
                renamed[name] = f"input_{renamed[name]}"
    return renamed


def write_bank(path: Path, columns: Sequence[str], added: Sequence[str], rows: Iterable[tuple[Cells, Cells]]) -> None:
    """Each row is the input's cells and the `added` ones."""
    renamed = renames(columns, added)
    merged = ({renamed.get(name, name): cell for name, cell in cells.items()} | new for cells, new in rows)
    write_table(path, [*(renamed.get(name, name) for name in columns), *added], merged)


def _is_report(page: Path) -> bool:
    if not page.is_file():
        return False
    with page.open("rb") as file:
        return bool(_REPORT_MARK.search(file.read(1024)))
