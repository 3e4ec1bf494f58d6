"""Small files that could take gigabytes or hours. Each is finished, or refused by its limit, under a cap."""

import json
import subprocess
import sys
from itertools import chain, repeat

import pytest

from tests.workbooks import write_ods_tables, write_rows

PROBLEM = "Ann has 12 pens and loses 3. How many are left?"
CELL = '<c r="{}" t="inlineStr"><is><t>' + PROBLEM + "</t></is></c>"
PROSE = "Ann walked home by the old mill, and thought of the pens that she had lost on the way. " * 23

# Linux counts all private, writable memory against RLIMIT_DATA, whether it is in use or not.
_CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
resource.setrlimit(resource.RLIMIT_DATA, (10**9, 10**9))
from mwp.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


def batch(path, *options):
    """The output's rows, or the refusal. The packaged models answer, as tiny ones would need little memory."""
    output = path.with_name("out.jsonl")
    command = ["batch", path, "-o", output, "--threads", "1", "--device", "cpu", *options]
    done = subprocess.run([sys.executable, "-c", _CAPPED, *command], capture_output=True, text=True, check=False)
    assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
    return done.stderr if done.returncode else list(map(json.loads, output.read_bytes().splitlines()))


def written(path, lines):
    path.write_text("\n".join(lines), "utf-8")
    return path


def test_text_that_normalisation_expands(tmp_path):
    (row,) = batch(written(tmp_path / "bank.txt", ["3 and 4 " + "\ufdfa" * 1990]))
    assert row["error"]["code"] == "text_too_long"
    assert "2,000" in row["error"]["message"]


@pytest.mark.parametrize("system", ["ad", "sem"])
def test_a_hundred_long_rows(tmp_path, system):
    rows = batch(written(tmp_path / "bank.txt", [f"{PROSE[:1940]}. {PROBLEM}"] * 100), "--system", system)
    assert len(rows) == 100
    assert all(row["model"] for row in rows)
    assert len({(row["equation"], row["confidence"]) for row in rows}) == 1  # in batches of several sizes


def test_the_most_tokens_that_each_language_admits(tmp_path):
    chinese = "小明沿着河边慢慢走回家，" * 80 + "书架上有36本书，借走了9本，还剩多少本？"
    rows = batch(written(tmp_path / "bank.txt", [f"{'x!' * 970} {PROBLEM}", chinese] * 2))
    assert len({row["model"] for row in rows} - {None}) == 2


def test_stray_cells_in_the_last_column_and_row(tmp_path):
    rows = (f'<row r="{number}"><c r="XFD{number}" s="0"/></row>' for number in range(3, 20_000))
    first, last = f"<row>{CELL.format('A2')}{CELL.format('XFD2')}</row>", CELL.format("XFD1048576")
    solved, stray = batch(write_rows(tmp_path / "bank.xlsx", [first, *rows, f'<row r="1048576">{last}</row>']))
    assert (solved["error"], solved["column_16384"], stray["error"]["code"]) == (None, PROBLEM, "no_text")


def test_800_000_blank_rows(tmp_path):
    rows = (f'<row r="{number}"><c r="A{number}" s="0"/></row>' for number in range(3, 800_003))
    (row,) = batch(write_rows(tmp_path / "bank.xlsx", chain([f"<row>{CELL.format('A2')}</row>"], rows)))
    assert row["error"] is None


@pytest.mark.parametrize(("megabytes", "limit"), [(600, "limit of 32 MB, or 50 times"), (20, "limit of 8 MB")])
def test_one_huge_string(tmp_path, megabytes, limit):
    pieces = ['<row><c t="inlineStr"><is><t>', *repeat("a" * 10**6, megabytes), "</t></is></c></row>"]
    assert limit in batch(write_rows(tmp_path / "bank.xlsx", pieces))


def test_one_cell_repeated_over_a_whole_sheet(tmp_path):
    cell = '<table:table-cell table:number-columns-repeated="16384"><text:p>text</text:p></table:table-cell>'
    table = f'<table:table><table:table-row table:number-rows-repeated="1048576">{cell}</table:table-row></table:table>'
    assert "limit of 32 MB" in batch(write_ods_tables(tmp_path / "bank.ods", table))


def test_each_line_opens_a_quote(tmp_path):
    line = 'Add 2",and 3,"5'  # it closes the one before, so no quote ends the search
    rows = batch(written(tmp_path / "bank.csv", ["text,answer", f"{PROBLEM},9", *[line] * 30_000]))
    assert [row["error"] and row["error"]["code"] for row in rows] == [None, *["bad_row"] * 30_000]
