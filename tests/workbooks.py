"""The same sheets as a workbook of each format. In a cell, `=` starts a formula and `^` raises a digit."""

import datetime
import re
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

import openpyxl
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

ABOVE = object()  # a cell that is merged with the one above it


def write_workbook(path, hidden=(), **sheets):
    {".xls": _write_xls, ".ods": _write_ods}.get(path.suffix, _write_xlsx)(path, hidden, sheets)
    return path


def write_rows(path, pieces, strings=""):
    """An XLSX whose sheet has a header, `text`, and then these pieces of XML, which may refer to shared `strings`."""
    with ZipFile(write_workbook(path, Bank=[["text"]])) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    link = b'<Relationship Id="shared" Type="relationships/sharedStrings" Target="strings.xml"/></Relationships>'
    parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(b"</Relationships>", link)
    parts["xl/strings.xml"] = f"<sst>{strings}</sst>"
    before, mark, after = parts.pop("xl/worksheets/sheet2.xml").partition(b"</sheetData>")
    with ZipFile(path, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
        with archive.open("xl/worksheets/sheet2.xml", "w") as file:
            file.write(before)
            for piece in pieces:
                file.write(piece.encode())
            file.write(mark + after)
    return path


def write_ods_tables(path, tables):
    prefixes = ("office", "table", "text", "style")
    spaces = " ".join(f'xmlns:{one}="urn:oasis:names:tc:opendocument:xmlns:{one}:1.0"' for one in prefixes)
    content = f"""<office:document-content {spaces}><office:automatic-styles>
        <style:style style:name="up"><style:text-properties style:text-position="super 58%"/></style:style>
        <style:style style:name="hidden"><style:table-properties table:display="false"/></style:style>
        </office:automatic-styles><office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>
        </office:document-content>"""
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return path


def _cells(rows):
    return ((row, place, cell) for row, cells in enumerate(rows) for place, cell in enumerate(cells))


def _runs(text, raise_):
    return [raise_(run[1]) if run[0] == "^" else run for run in re.split(r"(\^\d)", text) if run]


def _write_xlsx(path, hidden, sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row, place, cell in _cells(rows):
            if cell is ABOVE:
                sheet.merge_cells(None, row, place + 1, row + 1, place + 1)
            elif "^" in str(cell):
                runs = _runs(cell, lambda digit: TextBlock(InlineFont(vertAlign="superscript"), digit))
                sheet.cell(row + 1, place + 1, CellRichText(runs))
            else:
                sheet.cell(row + 1, place + 1, cell)
    book.save(path)


def _write_xls(path, hidden, sheets):
    book, font = xlwt.Workbook(), xlwt.Font()
    font.escapement = font.ESCAPEMENT_SUPERSCRIPT
    for title, rows in sheets.items():
        sheet = book.add_sheet(title, cell_overwrite_ok=True)
        sheet.visibility = int(title in hidden)
        for row, place, cell in _cells(rows):
            if cell is ABOVE:
                sheet.merge(row - 1, row, place, place)
            elif "^" in str(cell):
                sheet.write_rich_text(row, place, _runs(cell, lambda digit: (digit, font)))
            else:
                shown = "m/d/yy" if isinstance(cell, datetime.date) else "General"
                sheet.write(row, place, cell, xlwt.easyxf(num_format_str=shown))
    book.save(path)


def _write_ods(path, hidden, sheets):
    tables = ""
    for title, rows in sheets.items():
        spans = {(row - 1, place) for row, place, cell in _cells(rows) if cell is ABOVE}
        tables += f'<table:table table:name="{title}" table:style-name="{"hidden" if title in hidden else ""}">'
        for row, cells in enumerate(rows):
            written = (_ods_cell(cell, 1 + ((row, place) in spans)) for place, cell in enumerate(cells))
            tables += f"<table:table-row>{''.join(written)}</table:table-row>"
        tables += "</table:table>"
    write_ods_tables(path, tables)


def _ods_cell(cell, span):
    start = f'<table:table-cell table:number-rows-spanned="{span}"'
    match cell:
        case None:
            return f"{start}/>"
        case int() | float():
            return f'{start} office:value-type="float" office:value="{cell}"/>'
        case datetime.date():
            return f'{start} office:value-type="date" office:date-value="{cell}"/>'
        case str() if cell.startswith("="):
            return f'{start} table:formula="of:{escape(cell)}"/>'
        case str():
            text = "".join(_runs(escape(cell), '<text:span text:style-name="up">{}</text:span>'.format))
            paragraphs = "".join(f"<text:p>{line}</text:p>" for line in text.split("\n"))
            return f'{start} office:value-type="string">{paragraphs}</table:table-cell>'
    return "<table:covered-table-cell/>"
