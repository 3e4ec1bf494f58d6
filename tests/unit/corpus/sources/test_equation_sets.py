import json

import pytest

from mwp.algebra.forms import answers_of
from mwp.corpus.sources.equation_sets import equation_set
from mwp.corpus.sources.ingest import to_example

FARM = "A farm has 10 animals. Hens have 2 legs and goats have 4, and there are 28 legs."
LEGS = "x + y = 10 ; 4 * x + 2 * y = 28"


@pytest.fixture
def example(tmp_path):
    def read(text, equation, values, language="en"):
        (tmp_path / "own").mkdir()
        record = {"original_text": text, "equation": equation, "ans": values}
        (tmp_path / "own" / "trainset.json").write_text(json.dumps([record]))
        (row,) = equation_set("own", language, {"train": (1, "")}).rows(tmp_path, language)
        return to_example(row, "own", language)

    return read


def taught(example):
    return [answer.value for answer in answers_of(example.equation)]


def test_one_unknown_is_solved_and_a_decimal_value_stays_exact(example):
    found = example("4 pens and a 3 dollar pad cost 7.4 dollars. What does a pen cost?", "4 * x + 3 = 7.4", [1.1])
    assert taught(found) == [answer.value for answer in found.answers] == ["11/10"]


@pytest.mark.parametrize(
    ("text", "language"),
    [(f"{FARM} How many of each are there?", "en"), ("鸡兔共10只，鸡有2条腿，兔有4条腿，共28条腿。鸡兔各几只？", "zh")],
)
def test_two_unknowns_are_taught_in_the_order_of_the_text(example, text, language):
    assert taught(example(text, LEGS, [4, 6], language)) == ["6", "4"]


@pytest.mark.parametrize(
    ("question", "values", "fault"),
    [
        ("How many goats are there?", [4, 6], "which of its unknowns"),
        ("How many of each are there?", [3, 7], "do not give"),
        ("How many of each are there?", None, "do not give"),
    ],
)
def test_a_doubtful_row_still_counts_but_has_no_label(example, question, values, fault):
    found = example(f"{FARM} {question}", LEGS, values)
    assert found.equation is None
    assert fault in found.fault
