"""What every format is read into. A row that cannot be read is a record too, with a fault."""

from dataclasses import dataclass
from typing import Any

RAW = "raw"  # the column that keeps an unreadable line

Cells = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Record:
    number: int  # the row that a spreadsheet shows, the line of a text file, or the place in an array, from 1
    cells: Cells
    fault: str = ""
    semicolons: bool = False  # between its cells, as where the comma is the decimal mark


class Unsaved(str):
    """A formula whose value the workbook does not hold."""
