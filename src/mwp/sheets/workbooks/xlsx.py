"""XLSX and XLSM. No macro or formula is run."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel
from openpyxl.utils.escape import unescape

from mwp.sheets.records import Unsaved
from mwp.sheets.workbooks.package import Package, attributes
from mwp.sheets.workbooks.sheet import Allowance, Sheet, number_of, raised

_CHINESE_DATES = dict.fromkeys([*range(27, 37), *range(50, 59)], "m/d")  # built in, such as 3月4日
_WINDOWS_BREAK = re.compile(r"\r\n?")


def read_sheets(path: Path) -> Iterator[Sheet]:
    with ZipFile(path) as archive:
        workbook, allowance = _Workbook(Package(archive, path)), Allowance(path)
        for about in workbook.sheets:
            sheet = Sheet(about["name"], about.get("state", "visible") != "visible", allowance)
            workbook.fill(sheet, workbook.parts[about["id"]])
            yield sheet


class _Workbook:
    def __init__(self, package: Package) -> None:
        self.package, self.sheets, self.epoch = package, [], WINDOWS_EPOCH
        main = self._related("")["officeDocument"]
        self.parts = self._related(main)
        for element in package.elements(main, "sheet", "workbookPr", "definedName"):
            if element.tag == "sheet":
                self.sheets.append(attributes(element))
            elif element.get("date1904") in ("1", "true"):
                self.epoch = MAC_EPOCH
        strings, styles = self.parts.get("sharedStrings"), self.parts.get("styles")
        self.strings = list(map(_text, package.elements(strings, "si"))) if strings else []
        self.dates = self._date_styles(styles) if styles else {}

    def fill(self, sheet: Sheet, part: str) -> None:
        number = 0
        for element in self.package.elements(part, "row", "mergeCell", "hyperlink", "conditionalFormatting"):
            if element.tag == "mergeCell":
                column, first, _, last = range_boundaries(element.attrib["ref"])
                sheet.merged.append((first, last, column - 1))
            elif element.tag == "row":
                number = int(element.get("r", number + 1))
                known, after = "A1", -1  # a cell with no address follows the one before it
                for cell in element:
                    known, after = (address, 0) if (address := cell.get("r")) else (known, after + 1)
                    if len(cell):
                        sheet.put(number, coordinate_to_tuple(known)[1] - 1 + after, self._value(cell))

    def _value(self, cell: Element) -> Any:
        kind, saved = cell.get("t", "n"), cell.findtext("v")
        if (inline := cell.find("is")) is not None:
            return _text(inline)
        if not saved:
            formula = cell.findtext("f")
            return None if formula is None or (kind, saved) == ("str", "") else Unsaved(f"={formula}")
        if kind == "s":
            return self.strings[int(saved)]
        if kind == "b":
            return saved == "1"
        if kind != "n":
            return _unescaped(saved)
        if (style := int(cell.get("s", 0))) in self.dates:
            with suppress(OverflowError, ValueError):
                return from_excel(float(saved), self.epoch, timedelta=self.dates[style])
        return int(saved) if saved.isdecimal() else number_of(float(saved))

    def _related(self, part: str) -> dict[str, str]:
        """The parts that this one refers to, by id and by kind."""
        folder, name = posixpath.split(part)
        return {
            key: posixpath.normpath(posixpath.join(folder, link.attrib["Target"])).lstrip("/")
            for link in self.package.elements(posixpath.join(folder, "_rels", f"{name}.rels"), "Relationship")
            for key in (link.attrib["Id"], posixpath.basename(link.attrib["Type"]))
        }

    def _date_styles(self, part: str) -> dict[int, bool]:
        """The styles that show a number as a date or a time, and whether as a duration."""
        formats, used = BUILTIN_FORMATS | _CHINESE_DATES, []
        for element in self.package.elements(part, "numFmt", "font", "xf", "cellStyleXfs", "cellXfs"):
            if element.tag == "numFmt":
                formats[int(element.attrib["numFmtId"])] = element.get("formatCode", "")
            elif element.tag == "xf":
                used.append(formats.get(int(element.get("numFmtId", 0))))
            elif element.tag == "cellStyleXfs":  # those so far were named styles, not cells' own
                used.clear()
            elif element.tag == "cellXfs":
                break
        return {style: is_timedelta_format(code) for style, code in enumerate(used) if is_date_format(code)}


def _text(string: Element) -> str:
    """Plain text, or runs that each have their own font. Phonetic guides are left out."""
    pieces = [_unescaped(string.findtext("t", ""))]
    for run in string.findall("r"):
        text = _unescaped(run.findtext("t", ""))
        pieces.append(text if run.find("rPr/vertAlign[@val='superscript']") is None else raised(text))
    return "".join(pieces)


def _unescaped(text: str) -> str:
    return _WINDOWS_BREAK.sub("\n", unescape(text)) if "_x" in text else text
