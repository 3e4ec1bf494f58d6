import json
from fractions import Fraction

import pytest

from mwp.corpus.sources.ingest import to_example
from mwp.corpus.sources.mathqa_official import file_rows, marked_option
from mwp.errors import MwpError

RECORD = {
    "Problem": "59 litres fill 9 cans . how much is in a can ?",
    "linear_formula": "divide(n0,n1)|",
    "options": "a ) 6.6 litres , b ) 50 , c ) none of these",
    "correct": "a",
}


def faults(path):
    return [to_example(row, "mathqa_official", "en").fault for row in file_rows(path, "train")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_formula_must_give_the_marked_option(tmp_path, encoding):
    (tmp_path / "train.json").write_text(json.dumps([RECORD | {"correct": c} for c in "abc"]), encoding)
    rounded, missed, wordy = faults(tmp_path / "train.json")
    assert not rounded
    assert "marked option is 50" in missed
    assert "no number" in wordy


@pytest.mark.parametrize(
    ("option", "value"),
    [
        ("rs . 1,200", 1200),
        ("$ 1 , 200.50", "1200.5"),
        ("3 : 7", "3/7"),
        ("2 1 / 2 days", "5/2"),
        ("– 5", -5),
        ("12.5 %", "12.5"),
    ],
)
def test_options_as_the_corpus_spells_them(option, value):
    assert marked_option(f"a ) 1 , b ) {option} , c ) 300", "b") == Fraction(value)
    assert marked_option(f"['a ) 1', 'b ) {option}']", "b") == Fraction(value)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("[{", "not JSON"),
        ("{}", "one JSON list"),
        ("[]", "one JSON list"),
        ('[{"problem": ""}]', "'Problem'"),
    ],
)
def test_another_kind_of_file_is_refused_by_name(tmp_path, content, cause):
    (tmp_path / "train.json").write_text(content)
    with pytest.raises(MwpError, match=cause):
        faults(tmp_path / "train.json")


def test_about_a_third_of_the_published_formulas_fail(data_dir):
    found = faults(data_dir / "mathqa/dev.json")
    assert len(found) == 4475
    assert 0.25 < sum(map(bool, found)) / len(found) < 0.45
