import os
from pathlib import Path

import pytest

from mwp.corpus.sources.ingest import to_example
from mwp.corpus.sources.source import Row, written_out
from mwp.text.problem import Language


@pytest.fixture
def example():
    """Make an example as ingest does."""

    def make(text, equation, key="", *, id="1", split="train", source="own"):
        language: Language = "en" if text.isascii() else "zh"
        return to_example(Row(str(id), split, text, written_out(equation), key), source, language)

    return make


@pytest.fixture
def data_dir():
    if not (folder := os.environ.get("MWP_DATA_DIR")):
        pytest.skip("MWP_DATA_DIR is unset, so the real corpora are not here")
    return Path(folder)
