"""OpenDocument spreadsheets, as LibreOffice saves them."""

import datetime
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from mwp.sheets.records import Unsaved
from mwp.sheets.tables import filled
from mwp.sheets.workbooks.package import Package, attributes
from mwp.sheets.workbooks.sheet import Allowance, Sheet, number_of, raised

_SPACES = {"s": " ", "tab": "\t", "line-break": "\n"}

_Styles = dict[str, dict[str, str]]  # their properties, by name


def read_sheets(path: Path) -> Iterator[Sheet]:
    styles: _Styles = {}
    sheet, number = Sheet("", False, Allowance(path)), 1
    with ZipFile(path) as archive:
        for element in Package(archive, path).elements("content.xml", "style", "table-row", "table"):
            about = attributes(element)
            if element.tag == "style":
                styles[about["name"]] = {name: value for one in element for name, value in attributes(one).items()}
            elif element.tag == "table-row":
                numbers = range(number, number := number + int(about.get("number-rows-repeated", 1)))
                _fill(sheet, numbers, element, styles)
            else:
                sheet.title = about.get("name", "")
                sheet.hidden = styles.get(about.get("style-name", ""), {}).get("display") == "false"
                yield sheet
                sheet, number = Sheet("", False, sheet.allowance), 1


def _fill(sheet: Sheet, numbers: range, row: Element, styles: _Styles) -> None:
    place = 0
    for cell in row:
        about = attributes(cell)
        places = range(place, place := place + int(about.get("number-columns-repeated", 1)))
        if cell.tag == "table-cell" and filled(value := _value(cell, about, styles)):
            for number in numbers:
                for at in places:
                    sheet.put(number, at, value)
            if (spanned := int(about.get("number-rows-spanned", 1))) > 1:
                sheet.merged.append((numbers.start, numbers.start + spanned - 1, places.start))


def _value(cell: Element, about: dict[str, str], styles: _Styles) -> Any:
    paragraphs = cell.findall("p")
    if "value" in about and about.get("value-type") != "string":
        return number_of(float(about["value"]))
    if "date-value" in about:
        return datetime.datetime.fromisoformat(about["date-value"])
    if "boolean-value" in about:
        return about["boolean-value"] == "true"
    if "formula" in about and not paragraphs and "value-type" not in about:
        return Unsaved(about["formula"].removeprefix("of:"))
    return "\n".join(_text(paragraph, styles) for paragraph in paragraphs) or about.get("string-value")


def _text(element: Element, styles: _Styles) -> str:
    if element.tag in _SPACES:
        return _SPACES[element.tag]
    text = (element.text or "") + "".join(_text(child, styles) + (child.tail or "") for child in element)
    position = styles.get(attributes(element).get("style-name", ""), {}).get("text-position", "0")  # "super 58%"
    return text if position.startswith(("0", "sub", "-")) else raised(text)
