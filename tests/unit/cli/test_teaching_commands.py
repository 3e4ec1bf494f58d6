import csv
import json

import pytest

from mwp import Solver
from mwp.cli.main import main

PENS = "Ann had 36 pens and lost 9 of them. How many pens does Ann have left?"


@pytest.fixture
def mwp(bundles, capsys):
    def run(*arguments):
        return main([*map(str, arguments), "--model", str(bundles), "--device", "cpu"]), *capsys.readouterr()

    return run


def test_solve_explains(mwp):
    assert "Take 9 from 36 pens: 36 − 9 = 27 pens." in mwp("solve", PENS, "--explain")[1]


def test_check_prints_the_verdict(mwp, bundles):
    status, out, _ = mwp("check", PENS, "45", "--key", "27")
    assert (status, out.splitlines()[:2]) == (0, ["Verdict     wrong", "Slip        wrong_operation"])
    assert json.loads(mwp("check", PENS, "27", "--json")[1]) == Solver.load(bundles).check(PENS, "27").to_dict()


def test_vary_writes_a_sheet_and_replaces_no_file_unasked(mwp, tmp_path):
    command = "vary", PENS, "--equation", "36 - 9", "-n", 3, "-o", (sheet := tmp_path / "practice.csv")
    variants = json.loads(mwp(*command, "--json")[1])
    rows = list(csv.DictReader(sheet.read_text("utf-8-sig").splitlines()))
    assert [(row["text"], row["answer"]) for row in rows] == [(one["text"], one["display"]) for one in variants]
    assert (len(rows), mwp(*command)[0], mwp(*command, "--overwrite")[0]) == (3, 1, 0)


def test_a_printed_page_has_its_keys_apart_and_its_text_as_text(mwp, tmp_path):
    mwp("vary", f"<b>{PENS}</b>", "--equation", "36 - 9", "-o", page := tmp_path / "practice.html")
    problems, keys = page.read_text("utf-8").split('id="keys"')
    assert (problems.count("&lt;b&gt;Ann had"), problems.count("Answer:"), keys.count("Answer:")) == (5, 0, 5)


def test_vary_says_why_it_has_nothing(mwp):
    status, out, err = mwp("vary", "How many?", "--json")
    assert (status, json.loads(out), "no_numbers" in err) == (1, [], True)


def test_similar_gives_the_banks_rows(mwp, tmp_path):
    other = "Bo had 50 cards and lost 7 of them. How many cards does Bo have left?"
    (bank := tmp_path / "bank.csv").write_text(f"text,answer\nA box holds 12 eggs. How many are in 5?,60\n{other},43\n")
    (match,) = json.loads(mwp("similar", PENS, "--bank", bank, "-n", 1, "--json")[1])
    assert (match["row"], match["text"], match["key"]) == (3, other, "43")
    assert mwp("similar", "树上有8只鸟，飞走了3只，还剩几只？", "--bank", bank)[0] == 1
