import subprocess
import sys
from dataclasses import replace

import pytest

from mwp.corpus.storage import read_examples, write_examples


@pytest.fixture
def examples(example):
    return [
        example("一袋米重120千克，吃了25%，又吃了(1/3)，还剩多少？", "120*(1-25%-1/3)", "50"),
        example("A rope of 2 1/4 m is cut in 3. How long is a piece?", "(2+1/4)/3", id=2, split="valid"),
        example("No numbers here", "3*", id=3, split="test"),
        replace(example("Call me at 5.", "5", id=4), equation=None),
    ]


def test_examples_come_back_exactly(tmp_path, examples):
    write_examples(tmp_path / "new" / "rows.parquet", examples)
    assert read_examples(tmp_path / "new" / "rows.parquet") == examples
    assert read_examples(tmp_path / "new" / "rows.parquet", "valid") == [examples[1]]


def test_no_rows_are_a_valid_file(tmp_path, examples):
    write_examples(tmp_path / "none", [])
    write_examples(tmp_path / "one", examples[:1])
    assert read_examples(tmp_path / "none") == read_examples(tmp_path / "one", "test") == []


def test_the_same_rows_give_the_same_bytes(tmp_path, examples):
    write_examples(tmp_path / "a", examples)
    write_examples(tmp_path / "b", read_examples(tmp_path / "a"))
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()


def test_reading_needs_neither_pandas_nor_the_reader(tmp_path, examples):
    write_examples(tmp_path / "rows", examples)
    script = """
import sys

class Absent:
    def find_spec(self, name, *_):
        if name in ("pandas", "cn2an", "text_to_num", "mwp.text.reader"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Absent())
from mwp.corpus.storage import read_examples
print(len(read_examples(sys.argv[1])))
"""
    assert subprocess.check_output([sys.executable, "-c", script, tmp_path / "rows"], text=True) == "4\n"
