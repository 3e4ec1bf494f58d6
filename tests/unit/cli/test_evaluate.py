import json

import pytest

from mwp import Solver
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
    assert evaluate([{"text": one.problem.text, "answer": one.answers[0].value} for one in held_out], "--json") == 0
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


@pytest.mark.parametrize(
    ("row", "message"), [({}, "--answer-column"), ({"answer": "see above"}, "no row with a readable key")]
)
def test_a_file_without_keys_has_no_score(evaluate, capsys, row, message):
    assert evaluate([{"text": TEXT} | row]) == 1
    assert message in capsys.readouterr().err


def test_scores_another_systems_answers_by_topic(evaluate, capsys):
    rows = [
        ("clock", "It is 2:50 p.m. What time is it in 75 minutes?", "16:05", "The answer is 4:05 p.m."),
        ("whole", "27 figs go 6 to a box. How many boxes, and how many are left?", ["4", "3"], "4 R 3"),
        ("money", "A pen costs $4. How much do 3 cost?", "12 million", 12),
        ("money", "A pen costs $4. What is the change from $9?", "$5", "9-4"),
        ("money", "A pen costs $4. How much do 2 cost?", "8", None),
    ]
    rows = [dict(zip(["Kind", "text", "answer", "other"], row, strict=True)) for row in rows]
    assert evaluate(rows, "--predictions", "other", "--by", "kind", "--json") == 0
    scores = json.loads(capsys.readouterr().out)
    assert (scores["accuracy"], scores["declined"], scores["calibration_error"], scores["models"]) == (0.6, 1, None, [])
    assert {kind: own["accuracy"] for kind, own in scores["by"].items()} == {"clock": 1, "whole": 1, "money": 1 / 3}
    assert evaluate(rows, "--predictions", "other", "--by", "kind") == 0
    assert "  money            33.3% of 3" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "message"),
    [(["--by", "topic"], "No column is named 'topic'"), (["--predictions", "answer"], "own key")],
)
def test_a_column_that_cannot_be_meant_is_refused(evaluate, capsys, options, message):
    assert evaluate([{"text": TEXT, "answer": 9}], *options) == 1
    assert message in capsys.readouterr().err
