"""The model-written problems that the packaged models' tests use are sound. No model is scored here."""

import json
from collections import Counter
from fractions import Fraction
from pathlib import Path

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression

FRESH = Path(__file__).parents[1] / "fixtures" / "fresh"


def read(name):
    lines = (FRESH / f"{name}.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line, parse_float=Fraction) for line in lines]


def test_each_equation_gives_its_answer_exactly():
    rows = read("problems")
    values = {row["id"]: evaluate(parse_expression(row["equation"])) for row in rows}
    assert values == {row["id"]: row["answer"] for row in rows}


def test_each_language_has_fifty_problems():
    assert Counter(row["id"][:2] for row in read("problems")) == {"zh": 50, "en": 50}


def test_each_language_has_five_unanswerable_texts_of_each_kind():
    kinds = ("no_question", "missing_datum", "no_problem")
    counts = Counter((row["id"][:2], row["kind"]) for row in read("unanswerable"))
    assert counts == {(language, kind): 5 for language in ("zh", "en") for kind in kinds}


def test_no_id_or_text_repeats():
    rows = read("problems") + read("unanswerable")
    assert len({row["id"] for row in rows}) == len({row["text"] for row in rows}) == len(rows)
