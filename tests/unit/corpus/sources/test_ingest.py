import json
from collections import Counter

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.corpus.sources import SOURCES
from mwp.corpus.sources.align import unstated
from mwp.corpus.sources.ingest import ingest, to_example
from mwp.corpus.validation.findings import has_gold
from mwp.errors import MwpError


def test_a_repeated_value_keeps_its_equation(example):
    row = example("每排6把椅子，摆了6排，又搬来4把，一共多少把？", "x=6*6+4")
    assert evaluate(row.equation) == 40
    assert not unstated(row.equation, row.problem)


@pytest.mark.parametrize("equation", ["3*", "5/(3-3)", "9^9^9^9", "x+y=3"])
def test_an_unreadable_row_keeps_its_place(example, equation):
    row = example("Add 3 and 5.", equation, "8")
    assert row.fault
    assert (row.id, row.equation, row.key) == ("own-1", None, "8")


def test_twins_share_a_split_and_a_tenth_is_held_out(example):
    words = [a + b for a in "bcdfghjklmnpqrstvwxz" for b in "bcdfghjklmnpqrstvwxz"]
    first, second = ([example(f"Add {n} {word} to 5.", f"{n}+5", split=None).split for word in words] for n in (3, 40))
    assert first == second
    assert 20 < first.count("valid") < 60


def test_a_file_of_the_wrong_size_fails_the_count(tmp_path):
    (tmp_path / "mawps").mkdir()
    record = {"id": 1, "original_text": "Add 3 and 5.", "equation": "x=3+5", "ans": 8.0}
    (tmp_path / "mawps/MAWPS.json").write_text(json.dumps([record]))
    with pytest.raises(MwpError, match="should have 2373 rows, but has 1"):
        ingest(["mawps"], "en", tmp_path)


def test_a_source_serves_only_its_languages(tmp_path):
    with pytest.raises(MwpError, match="no problems in en"):
        ingest(["math23k"], "en", tmp_path)


@pytest.mark.parametrize("language", ["zh", "en"])
def test_the_sample_has_every_split_and_no_fault(tmp_path, language):
    examples = ingest(["sample"], language, tmp_path)
    assert {example.split for example in examples} == {"train", "valid", "test"}
    assert not any(example.fault for example in examples)


@pytest.mark.parametrize("name", ["math23k", "mathqa", "mawps", "gsm8k"])
def test_real_sources_have_their_published_sizes_and_every_test_row_a_gold(data_dir, name):
    source = SOURCES[name]
    rows = list(source.rows(data_dir, source.languages[0]))
    assert Counter(row.split for row in rows) == source.counts
    assert len({row.id for row in rows}) == len(rows)
    assert all(has_gold(to_example(row, name, source.languages[0])) for row in rows if row.split == "test")


def test_most_rows_thins_out_only_the_training_split(tmp_path):
    whole, thinned = (ingest(["sample"], "en", tmp_path, most) for most in ({}, {"sample": 7}))
    assert Counter(row.split for row in thinned) == {**Counter(row.split for row in whole), "train": 7}
