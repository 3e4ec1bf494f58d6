"""The workbooks of Excel 97 to 2003."""

import io
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Any

import xlrd
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from mwp.sheets.workbooks.sheet import Allowance, Sheet, number_of, raised

_SUPERSCRIPT = 1  # a font's escapement


def read_sheets(path: Path) -> Iterator[Sheet]:
    allowance = Allowance(path)
    options = {"formatting_info": True, "ragged_rows": True, "on_demand": True, "logfile": io.StringIO()}
    with xlrd.open_workbook(file_contents=path.read_bytes(), **options) as book:
        for source in book:
            sheet = Sheet(source.name, bool(source.visibility), allowance)
            sheet.merged = [(above + 1, last, place) for above, last, place, _ in source.merged_cells]
            for row in range(source.nrows):
                for place, kind in enumerate(source.row_types(row)):
                    if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                        runs = source.rich_text_runlist_map.get((row, place), [])
                        sheet.put(row + 1, place, _value(book, kind, source.cell_value(row, place), runs))
            book.unload_sheet(source.name)
            yield sheet


def _value(book: Any, kind: int, value: Any, runs: list[tuple[int, int]]) -> Any:
    """A run is where a font starts in the text, and that font's index."""
    if kind == xlrd.XL_CELL_TEXT:
        return "".join(
            raised(value[start:end]) if font and book.font_list[font].escapement == _SUPERSCRIPT else value[start:end]
            for (start, font), (end, _) in pairwise([(0, 0), *runs, (len(value), 0)])
        )
    if kind == xlrd.XL_CELL_BOOLEAN:
        return bool(value)
    if kind == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code[value]
    if kind == xlrd.XL_CELL_DATE:
        with suppress(OverflowError, ValueError):
            return from_excel(value, MAC_EPOCH if book.datemode else WINDOWS_EPOCH)
    return number_of(value)
