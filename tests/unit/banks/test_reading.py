import json

import pytest

from mwp.banks.reading import READERS, read_bank
from mwp.sheets.columns import BankError, Layout

ONE, TWO = "书架上有36本书，借走了9本，还剩多少本？", "每盒12支笔，5盒共多少支？"
SHEET = f"编号,题目,答案\n1,{ONE},27\n2,{TWO},60\n"
RECORDS = [{"text": ONE, "answer": 27}, {"text": TWO, "answer": "60"}]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
CLEAN = [(ONE, "27"), (TWO, "60")]


@pytest.fixture
def read(tmp_path):
    def read(name, content, **layout):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_bank(tmp_path / name, Layout(**layout)))

    return read


def pairs(rows):
    return [(row.text, row.key) for row in rows]


def codes(rows):
    return [row.error and row.error.code for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gbk", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(("name", "text"), [("bank.csv", SHEET), ("bank.jsonl", LINES), ("bank.json", LINES)])
def test_encodings(read, name, text, encoding):
    assert pairs(read(name, text.encode(encoding))) == CLEAN


@pytest.mark.parametrize("encoding", ["big5", "gbk", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(("name", "header"), [("bank.csv", "題目\n"), ("bank.txt", "")])
def test_traditional_chinese(read, name, header, encoding):
    text = "一箱蘋果24個，3箱多少個？"
    assert [row.text for row in read(name, f"{header}{text}\n".encode(encoding))] == [text]


def test_windows_1252_after_many_plain_rows(read):
    rows = read("bank.csv", ("text\n" + "Add 2 and 3.\n" * 9000 + "Ann’s café has £5.\n").encode("cp1252"))
    assert rows[-1].text == "Ann’s café has £5."


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("bank.CSV", SHEET.replace("\n", "\r\n")),
        ("bank.csv", SHEET.replace("\n", "\r")),
        ("bank.csv", "sep=;\n" + SHEET.replace(",", ";")),
        ("bank.tsv", SHEET.replace(",", "\t")),
        ("bank.txt", SHEET.replace(",", "\t")),
        ("bank.csv", "题目\n\n" + SHEET.replace("\n", "\n,,\n")),
        ("bank.csv", SHEET.replace("题目,答案", " QUESTION , Answer (number)")),
        ("bank.csv", SHEET + "编号,题目,答案\n"),
        ("bank.jsonl", "\n" + LINES.replace("\n", "\r\n\r\n")),
        ("bank.jsonl", LINES.replace("text", "Problem", 1)),
        ("bank.json", LINES),
        ("bank.json", json.dumps(RECORDS, indent=2)),
        ("bank.json", json.dumps({"title": "Week 1", "problems": RECORDS})),
    ],
)
def test_other_shapes_give_the_clean_result(read, name, text):
    assert pairs(read(name, text)) == CLEAN


def test_plain_text_has_a_problem_on_each_line(read):
    assert [(row.number, row.text) for row in read("bank.txt", f"{ONE}\n\n{TWO}")] == [(1, ONE), (3, TWO)]


def test_one_column_needs_no_quotes(read):
    assert read("bank.csv", "text\nAdd 1,200, 3 and 4.\n")[0].text == "Add 1,200, 3 and 4."


def test_semicolon_sheets_may_show_that_they_have_decimal_commas(read):
    sheet = "text;answer\na;1.200\nb;1,125\n"
    assert [row.key for row in read("bank.csv", sheet)] == ["1.200", "1,125"]
    assert [row.key for row in read("bank.csv", sheet + "c;2,5\n")] == ["1200", "1.125", "2.5"]


def test_elsewhere_a_point_beside_decimal_commas_is_not_guessed_at(read):
    sheet = "text\tanswer\na\t1.200\nb\t2,5\n"
    assert codes(read("bank.tsv", sheet)) == ["ambiguous_key", None]
    assert codes(read("bank.tsv", sheet + "c\t0.125\n")) == [None, None, None]


def test_a_bad_json_row_costs_only_itself(read):
    bad = [b"{oops", b"[1]", b"{}", b'{"text": 5}', b'{"text": "a\xff 3"}', b'{"text": "\\ud800"}', b"[" * 100_000]
    rows = read("bank.jsonl", b"\n".join([*bad, LINES.encode()]))
    assert codes(rows[:-2]) == ["bad_row", "bad_row", "no_text", "not_text", "invalid_text", "invalid_text", "bad_row"]
    assert pairs(rows[-2:]) == CLEAN


def test_a_bad_sheet_row_costs_only_itself(read):
    rows = read("bank.csv", f'text,answer\n"Unclosed 3,4\n{ONE},27\nAdd 1, 2,3\n"Two\nlines, 5",5\n"Open')
    assert codes(rows) == ["bad_row", None, "bad_row", None, "bad_row"]
    assert [row.number for row in rows] == [2, 3, 4, 5, 6]
    assert rows[3].text == "Two\nlines, 5"


def test_a_row_has_the_number_that_a_spreadsheet_shows_and_its_own_id(read):
    rows = read("bank.csv", 'No.,Question ID,text\n1,A-7,"Two\nlines"\n\n2,A-9,b\n')
    assert [(row.number, row.id) for row in rows] == [(2, "A-7"), (4, "A-9")]
    assert [row.id for row in read("bank.jsonl", '{"编号": 7, "text": "a"}\n"b"')] == ["7", ""]


def test_unnamed_and_repeated_columns_are_kept(read):
    assert read("bank.csv", ",text,note,note\n0,a,b,c\n")[0].cells == {
        "column_1": "0",
        "text": "a",
        "note": "b",
        "note (4)": "c",
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("bank.csv", "id,prompt\n1,a\n", "'id', 'prompt'.*--column"),
        ("bank.jsonl", '{"prompt": "a"}', "'prompt'.*--column"),
        ("bank.csv", "Body,Question\na,b\n", "'Body', 'Question'.*--column"),
        ("bank.csv", "text,text\na,b\n", "More than one"),
        ("bank.csv", "text,answer,答案\na,1,2\n", "--answer-column"),
        ("bank.json", '[{"text": "a"}', "not valid JSON"),
        ("bank.xlsx", "text\na\n", "XLSX"),
        ("bank.csv", "Problems\nid,prompt,answer\n1,a,2\n", "'id', 'prompt', 'answer'"),
        ("bank.jsonl", json.dumps(RECORDS), "No row.*json file"),
        ("bank.doc", "", "must end in"),
        ("bank.xls", "<table></table>", "XLS.*another format"),
        ("bank.ods", "text", "ODS"),
        ("bank.parquet", "text", "Parquet"),
        *((f"bank{ending}", "", "has no rows") for ending in READERS),
        *((f"bank.{ending}", "\ufeff\r\n", "has no rows") for ending in ("csv", "txt", "json", "jsonl")),
        ("bank.csv", "text,answer\n", "has no rows"),
        ("bank.json", "[]", "has no rows"),
    ],
)
def test_a_file_that_cannot_be_read_says_why(read, name, text, message):
    with pytest.raises(BankError, match=message):
        read(name, text)


def test_named_columns(read):
    assert pairs(read("bank.csv", "text,Prompt,gold\na,b,1\n", text="prompt", key="gold")) == [("b", "1")]
    with pytest.raises(BankError, match="No column is named 'gold'"):
        read("bank.csv", SHEET, key="gold")
