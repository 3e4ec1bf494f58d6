"""The school corpus that ships with the package."""

import re
import zlib
from collections import Counter
from pathlib import Path

import pytest

from mwp.algebra.forms import split_parts
from mwp.corpus.questions import pair_parts
from mwp.corpus.sources import written
from mwp.corpus.sources.ingest import to_example
from mwp.inference.answering import Asked, answers_to
from mwp.text.answers import agree
from mwp.text.operands import point_at_quantities
from mwp.text.problem import LANGUAGES

SAMPLE = 400


@pytest.fixture(scope="module", params=LANGUAGES)
def language(request):
    return request.param


@pytest.fixture(scope="module")
def rows(language):
    return list(written.rows(Path(), language))


def masked(text):
    return re.sub(r"\d+(?:[.,:/]\d+)*", "#", text.lower())


def answers_by_label(example):
    """With the units and the rounding that the solver adds."""
    earlier, answers = (), []
    for problem, label in pair_parts(example.problem, example.equation):
        tree = point_at_quantities(label, problem)
        answers += answers_to(Asked(problem, earlier), tree)
        earlier += tuple(split_parts(tree, earlier))
    return answers


def test_every_kind_has_200_rows(rows):
    counts = Counter(row.kind for row in rows)
    assert set(counts) == set(written.KINDS)
    assert {kind: count for kind, count in counts.items() if count < 200} == {}


def test_rows_differ_in_more_than_their_numbers(rows):
    assert len({masked(row.text) for row in rows}) >= 0.95 * len(rows)


def test_no_opening_is_common(rows, language):
    texts = (masked(row.text) for row in rows)
    openings = Counter(text[:8] if language == "zh" else " ".join(text.split()[:5]) for text in texts)
    assert [opening for opening, count in openings.items() if count > len(rows) / 100] == []


def test_equations_give_the_numbers_that_their_rows_state(rows, language):
    numeric = [row for row in rows if row.answers and all(one.form == "number" for one in row.answers)]
    sample = sorted(numeric, key=lambda row: zlib.crc32(row.text.encode()))[:SAMPLE]  # editing a row keeps the rest
    examples = [to_example(row, "written", language) for row in sample]
    assert [one.id for one in examples if one.fault or not agree(answers_by_label(one), one.answers)] == []
