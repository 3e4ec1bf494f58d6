import csv
import json

import openpyxl
import pytest

from mwp import Solver
from mwp.banks.batch import solve_file
from mwp.banks.reading import read_bank
from mwp.banks.workers import SolverSpec
from mwp.cli.main import main
from mwp.inference.solution import Part, Solution

ZH, EN = "书架上有36本书，借走了9本，还剩多少本？", "Ann has 12 pens and loses 3. How many are left?"


@pytest.fixture
def batch(bundles, tmp_path):
    def batch(name, content, output, *options):
        (tmp_path / name).write_bytes(content)
        return main(["batch", str(tmp_path / name), "-o", str(tmp_path / output), "--model", str(bundles), *options])

    return batch


def test_rows_keep_their_order_and_columns(batch, bundles, tmp_path, capsys):
    first = {"id": 7, "text": ZH, "answer": "27本", "input_answer": [1]}
    lines = [json.dumps(first), "{oops", r'{"text": "\ud800"}', json.dumps({"text": EN})]
    assert batch("in.jsonl", "\n".join(lines).encode(), "out.jsonl") == 0

    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_bytes().splitlines()]
    zh, en = (solution.to_dict() for solution in Solver.load(bundles).solve_many([ZH, EN]))
    assert rows[0] == {"input_id": 7, "text": ZH, "input_input_answer": "27本", "input_answer": [1]} | zh
    assert [row["error"]["code"] for row in rows[1:3]] == ["bad_row", "invalid_text"]
    assert rows[1].keys() == {"raw", *zh}
    assert rows[3] == {"text": EN} | en
    summary = capsys.readouterr().err
    assert "'answer' is kept as 'input_input_answer'" in summary
    assert "Answered 2 of 4 rows" in summary


def test_a_gbk_sheet_comes_back_fit_for_excel(batch, tmp_path):
    assert batch("in.csv", f"题目,=note,change\n{ZH},=1+1,-5\n".encode("gbk"), "out.csv") == 0
    written = (tmp_path / "out.csv").read_text("utf-8")
    assert written.startswith("\ufeff")
    (row,) = csv.DictReader(written[1:].splitlines())
    assert (row["题目"], row["'=note"], row["change"], row["unit"]) == (ZH, "'=1+1", "-5", "本")


def test_a_workbook_holds_no_formula(batch, tmp_path):
    assert batch("in.json", json.dumps([{"text": EN, "a": "=1+1", "b": "x\0y", "c": 10**17}]).encode(), "out.xlsx") == 0
    cells = openpyxl.load_workbook(tmp_path / "out.xlsx").active[2]
    assert [cell.value for cell in cells[:4]] == [EN, "=1+1", "x y", str(10**17)]
    assert "f" not in {cell.data_type for cell in cells}


def test_an_empty_file_is_refused(batch, tmp_path, capsys):
    assert batch("in.jsonl", b"", "out.jsonl") == 1
    assert "has no rows" in capsys.readouterr().err
    assert not (tmp_path / "out.jsonl").exists()


def test_json_comes_out_strict(batch, tmp_path):
    assert batch("in.jsonl", b'{"text": "1+1", "a": 1e999, "b": NaN, "c": [-Infinity, -1e999]}', "out.jsonl") == 0
    row = json.loads((tmp_path / "out.jsonl").read_bytes(), parse_constant=pytest.fail)
    assert [row[name] for name in "abc"] == ["1e999", None, [None, "-1e999"]]


def test_a_sheet_shows_parts_as_a_key_would(bundles, tmp_path):
    shown = [("number", "3/4", "kg"), ("number", "25", "%"), ("number", "7", None), ("remainder", "4 R 3", "boxes")]
    solution = Solution("id", parts=[Part(*part, "", "", 1.0) for part in shown]).to_dict()
    (tmp_path / "in.txt").write_text(EN)
    bank, spec = read_bank(tmp_path / "in.txt"), SolverSpec.of(bundles)
    solve_file(bank, tmp_path / "out.xlsx", spec, map_chunks=lambda *_: [[solution]])
    row = dict(zip(*openpyxl.load_workbook(tmp_path / "out.xlsx").active.values, strict=True))
    assert row["parts"] == "3/4 kg; 25%; 7; 4 R 3"


def test_solver_options_apply(batch, tmp_path):
    assert batch("in.csv", f"prompt\n{EN}".encode(), "out.jsonl", "--column", "prompt", "--min-confidence", "1") == 0
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["error"]["code"] == "low_confidence"


@pytest.mark.parametrize(("output", "message"), [("in.csv", "is the input"), ("out.pdf", ".xlsx")])
def test_a_bad_output_is_refused_before_any_work(batch, tmp_path, capsys, output, message):
    assert batch("in.csv", b"text\n1+1\n", output) == 1
    assert message in capsys.readouterr().err
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("in.csv", b"text\n1+1\n")]
