import datetime
from functools import partial

import pytest

from mwp.banks.reading import read_bank
from mwp.sheets.columns import BankError, Layout
from mwp.text.reader import read_problem
from tests.workbooks import ABOVE, write_ods_tables, write_rows, write_workbook

HEADER = ["题目", "答案"]


@pytest.fixture(params=["xlsx", "xlsm", "xls", "ods"])
def workbook(request, tmp_path):
    return partial(write_workbook, tmp_path / f"bank.{request.param}")


def read(path, **layout):
    return [
        (row.number, row.error.code if row.error else row.text, row.key) for row in read_bank(path, Layout(**layout))
    ]


def test_a_title_empty_rows_and_each_kind_of_value(workbook):
    rows = [["Week 1"], [], [None, *HEADER], [None, "两\n行", 27], [], [None, "b", 0.25]]
    path = workbook(Bank=[*rows, [None, "c", datetime.date(2024, 3, 4)]])
    assert read(path) == [(4, "两\n行", "27"), (6, "b", "0.25"), (7, "c", "2024-03-04 00:00:00")]


def test_a_raised_digit_is_a_power_or_part_of_a_unit(workbook):
    ((_, text, key),) = read(workbook(Bank=[HEADER, ["A yard is 5^2 tiles of 3 m^2 each.", "75 m^2"]]))
    assert (text, key) == ("A yard is 5² tiles of 3 m² each.", "75 m²")
    assert [quantity.value for quantity in read_problem(text, "en").quantities] in ([25, 3], [5, 2, 3])


def test_a_merged_problem_is_on_each_row_that_has_anything_else(workbook):
    rows = [HEADER, ["a", 1], [ABOVE, 2], ["b", 3], [ABOVE, ABOVE], ["c", 4]]
    assert read(workbook(Bank=rows)) == [(2, "a", "1"), (3, "a", "2"), (4, "b", "3"), (6, "c", "4")]


@pytest.mark.parametrize("ending", ["xlsx", "ods"])  # an XLS always holds a value
def test_a_formula_with_no_saved_value_is_an_error_on_its_row(tmp_path, ending):
    path = write_workbook(tmp_path / f"bank.{ending}", Bank=[HEADER, ["=C1&D1"], ["a", "=1+1"], ["b", 2, "=C1"]])
    assert [row[:2] for row in read(path)] == [(2, "unsaved_formula"), (3, "unsaved_formula"), (4, "b")]
    assert [row.text for row in read_bank(path, keys=False)] == ["", "a", "b"]


def test_sheets_that_are_not_read_are_named(workbook, caplog):
    path = workbook(hidden=["Old"], Old=[HEADER, ["a"]], Bank=[HEADER, ["b"]], More=[["Add 2 and 3."]], Empty=[])
    assert read(path) == [(2, "b", "")]
    hidden, headless = caplog.messages
    assert "'Old' was not: it is hidden" in hidden
    assert "'More' was not: it has no header" in headless


def test_a_hidden_sheet_is_read_only_by_name(workbook):
    path = workbook(hidden=["Old"], Bank=[["Add 2 and 3."]], Old=[HEADER, ["a"]])
    with pytest.raises(BankError, match=r"hidden.*'Old'.*--sheet"):
        read(path)
    assert read(path, sheet="Old") == [(2, "a", "")]


def test_two_sheets_of_problems_need_a_choice(workbook):
    path = workbook(A=[HEADER, ["a"]], B=[HEADER, ["b"]])
    with pytest.raises(BankError, match=r"'A', 'B'.*--sheet"):
        read(path)
    with pytest.raises(BankError, match="No sheet is named 'C'"):
        read(path, sheet="C")
    assert read(path, sheet="B") == [(2, "b", "")]


def test_a_workbook_with_no_rows(workbook):
    for rows in ([], [HEADER]):
        with pytest.raises(BankError, match="has no rows"):
            read(workbook(Bank=rows))


def test_a_time_is_read_as_it_was_typed(tmp_path):
    path = write_workbook(tmp_path / "bank.xlsx", Bank=[HEADER, ["a", datetime.time(8, 0)]])
    assert read(path) == [(2, "a", "8:00")]


@pytest.mark.parametrize(
    ("cell", "texts"),
    [
        ('<c t="inlineStr"><is><t>3 pens._x000D_\nHow many?</t></is></c>', ["3 pens.\nHow many?"]),
        ('<c t="inlineStr"><is><t>a_x005F_x000D_</t></is></c>', ["a_x000D_"]),
        ('<c t="inlineStr"><is><r><t>a</t></r><r><t> </t></r><r><t>b</t></r><rPh><t>c</t></rPh></is></c>', ["a b"]),
        ('<c t="s"><v>1</v></c>', ["a\n5²"]),
        ('<c t="str"><f>B1</f><v>a_x000D_\nb</v></c>', ["a\nb"]),
        ('<c t="str"><f>""</f><v></v></c>', []),
    ],
)
def test_text_as_excel_stores_it(tmp_path, cell, texts):
    power = '<r><t>a_x000D_\n5</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>'
    rows = f'<row>{cell}</row><row><c t="s"><v>0</v></c></row>'
    path = write_rows(tmp_path / "bank.xlsx", [rows], f"<si><t>last</t></si><si>{power}</si>")
    assert [row.text for row in read_bank(path)] == [*texts, "last"]


def test_libreoffice_repeats_equal_rows_and_cells(tmp_path):
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'.format
    cell = "<table:table-cell><text:p>{}</text:p></table:table-cell>".format
    empty = '<table:table-cell table:number-columns-repeated="16000"/>'
    rows = row(1, cell("text")) + row(1_000_000, empty) + row(2, cell("a<text:s/>b") + empty)
    path = write_ods_tables(tmp_path / "bank.ods", f"<table:table>{rows}</table:table>")
    assert read(path) == [(1_000_002, "a b", ""), (1_000_003, "a b", "")]
