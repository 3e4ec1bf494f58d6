import json

import pytest

from mwp import Solver
from mwp.algebra.evaluate import evaluate as value_of
from mwp.bundle.manifest import read_manifest
from mwp.cli.main import main
from mwp.corpus.sources.ingest import ingest

TEXT = "Ann has 12 pens and loses 3. How many are left?"


@pytest.fixture
def evaluate(bundles, tmp_path):
    def evaluate(rows, *options):
        (tmp_path / "bank.jsonl").write_text("\n".join(map(json.dumps, rows)))
        return main(["evaluate", str(tmp_path / "bank.jsonl"), "--model", str(bundles), *options])

    return evaluate


def test_reproduces_the_score_that_a_bundle_records(evaluate, bundles, tmp_path, capsys):
    held_out = [example for example in ingest(["sample"], "zh", tmp_path) if example.split == "test"]
    assert (
        evaluate([{"text": one.problem.text, "answer": str(value_of(one.equation))} for one in held_out], "--json") == 0
    )
    scores = json.loads(capsys.readouterr().out)
    recorded = read_manifest(bundles / "zh").scores["test"]["sample"]["combined"]
    assert {name: scores[name] for name in recorded} == recorded


def test_counts_right_wrong_declined_and_unreadable_rows(evaluate, bundles, capsys):
    solution = Solver.load(bundles).solve(TEXT)
    rows = [
        {"text": TEXT, "answer": f"{solution.exact} pens"},
        {"text": TEXT, "equation": solution.equation},
        {"text": TEXT, "answer": solution.answer + 1},
        {"text": "", "answer": 1},
        {"text": TEXT, "answer": "see above"},
    ]
    assert evaluate(rows, "--json") == 0
    scores = json.loads(capsys.readouterr().out)
    assert (scores["accuracy"], scores["count"], scores["declined"], scores["unreadable"]) == (0.5, 4, 1, 1)
    assert [(one["row"], one["key"]) for one in scores["unreadable_rows"]] == [(5, "see above")]
    assert evaluate(rows) == 0
    assert "50.0% of 4" in capsys.readouterr().out


@pytest.mark.parametrize(("row", "message"), [({}, "--answer-column"), ({"answer": "B"}, "no row with a readable key")])
def test_a_file_without_keys_has_no_score(evaluate, capsys, row, message):
    assert evaluate([{"text": TEXT} | row]) == 1
    assert message in capsys.readouterr().err
