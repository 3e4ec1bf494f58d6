"""Which sheet of a workbook holds the problems. No sheet with anything on it is passed over in silence."""

import logging
from importlib import import_module
from pathlib import Path

from mwp.sheets.columns import BankError, Layout, listed
from mwp.sheets.records import Record
from mwp.sheets.tables import Header, find_header
from mwp.sheets.workbooks.sheet import Sheet

FORMATS = {".xlsx": "xlsx", ".xlsm": "xlsx", ".xls": "xls", ".ods": "ods"}  # their modules, which are slow to import

log = logging.getLogger(__name__)


def read_workbook(path: Path, layout: Layout) -> list[Record]:
    sheets = _sheets(path)
    if layout.sheet is not None:
        if layout.sheet not in (titles := [sheet.title for sheet in sheets]):
            raise BankError("no_sheet", f"No sheet is named {layout.sheet!r}: there are {listed(titles)}.")
        sheets = [sheets[titles.index(layout.sheet)]]
    if not (sheets := [sheet for sheet in sheets if sheet.rows]):
        return []
    chosen, header = _choose(sheets, layout)
    for sheet in sheets:
        if sheet is not chosen:
            cause = "is hidden" if sheet.hidden else "has no header that names a problem's column"
            log.warning("%s: sheet %r was read. Sheet %r was not: it %s.", path.name, chosen.title, sheet.title, cause)
    chosen.fill_merged()
    return [Record(line.number, cells) for line, cells in header.body(chosen.lines())]


def _sheets(path: Path) -> list[Sheet]:
    module = import_module(f"{__package__}.{FORMATS[path.suffix.lower()]}")
    try:
        return list(module.read_sheets(path))
    except (BankError, PermissionError):
        raise
    except Exception as error:  # whatever the zip, XML and XLS readers raise
        advice = "It may be damaged, have a password, or be in another format than its name says."
        kind = path.suffix[1:].upper()
        raise BankError("bad_file", f"{path} cannot be read as an {kind} workbook ({error}). {advice}") from error


def _choose(sheets: list[Sheet], layout: Layout) -> tuple[Sheet, Header]:
    headed = [(sheet, find_header(sheet.lines(), layout)) for sheet in sheets]
    banks = [(sheet, header) for sheet, header in headed if "text" in header.roles]
    if not banks:
        raise layout.missing("text", max(header for _, header in headed).names)
    shown = [(sheet, header) for sheet, header in banks if not sheet.hidden or layout.sheet]
    if len(shown) != 1:
        cause = "More than one sheet has problems" if shown else "Only hidden sheets have a header over their problems"
        titles = listed(sheet.title for sheet, _ in shown or banks)
        raise BankError("ambiguous_sheet", f"{cause}: {titles}. Name one with --sheet.")
    return shown[0]
