import json
from dataclasses import replace

import pytest

from mwp.evaluation.predictions import EvaluationSettings, RememberingModel, evaluate_model
from mwp.evaluation.report import coverage_table, headline, operator_table, summarise
from tests import tiny

PENS = "Ann had 36 pens and lost 9 of them. How many pens does Ann have left?"
SETTINGS = EvaluationSettings(validation_rows=100, sem_rows=2, ask_sem_below=0.6)


def as_test(name, text, equation, **fields):
    return replace(tiny.example(text, equation, split="test", name=name), **fields)


TESTS = [
    as_test("right", PENS, "36 - 9"),
    as_test("wrong", PENS, "36 + 9"),
    as_test("refused", "How many legs has a cat?", "4"),
    as_test("only a key", PENS, None, key="27", fault="The equation cannot be read."),
    as_test("no key either", PENS, None, key="n/a ?", fault="The equation cannot be read."),
]


@pytest.fixture(scope="module")
def evaluated(bundles):
    model = RememberingModel(bundles / "en", 1)
    predictions = evaluate_model(model, tiny.examples() + TESTS, SETTINGS)
    return model.calibration, predictions


def test_every_test_row_counts(evaluated):
    _, predictions = evaluated
    right = {row["id"]: row["ad_right"] for row in predictions if row["split"] == "test"}
    assert right == {"right": True, "wrong": False, "refused": False, "only a key": True, "no key either": False}
    scores = summarise(predictions)
    assert set(scores) == {"valid", "test"}
    assert headline(scores).items() >= {"corpus": "sample", "problems": 5, "sem_problems": 2, "ad": 0.4}.items()
    json.dumps(scores, allow_nan=False)


def test_the_test_split_has_no_say_in_calibration(evaluated, bundles):
    evaluate_model(model := RememberingModel(bundles / "en", 1), tiny.examples(), SETTINGS)
    assert model.calibration == evaluated[0]


def test_a_corpus_with_no_test_split_says_that_it_has_no_test_score(evaluated):
    predictions = [row for row in evaluated[1] if row["split"] == "valid"]
    assert "no source has a test split" in headline(summarise(predictions))["corpus"]
    assert coverage_table(predictions) == []


def test_each_members_prediction_is_kept(evaluated):
    row = next(row for row in evaluated[1] if row["id"] == "right")
    assert all(row[f"E{member}_right"] == (row[f"E{member}"] == "27") for member in range(1, 31))


def test_the_plots_tables_cover_the_test_split(evaluated):
    _, predictions = evaluated
    assert [(row["operators"], row["problems"]) for row in operator_table(predictions)] == [(0, 1), (1, 2)]
    assert coverage_table(predictions)[-1] == {"coverage": 1, "accuracy": headline(summarise(predictions))["combined"]}
