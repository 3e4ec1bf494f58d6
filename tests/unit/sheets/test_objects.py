import datetime
import sys
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from mwp.banks.reading import read_bank
from mwp.sheets.columns import BankError


@pytest.fixture
def parquet(tmp_path):
    columns = {
        "question": ["Add 2 and 3.", None],
        "answer": [Decimal("5.0"), None],
        "about": [{"set": datetime.date(2024, 3, 4), "scores": [float("nan"), 0.5]}, None],
    }
    pq.write_table(pa.table(columns), tmp_path / "bank.parquet")
    return tmp_path / "bank.parquet"


def test_parquet_is_read_as_json_would_be(parquet):
    first, second = read_bank(parquet)
    assert (first.number, first.text, first.key) == (1, "Add 2 and 3.", "5.0")
    assert first.cells["about"] == {"set": "2024-03-04", "scores": [None, 0.5]}
    assert second.error.code == "no_text"


def test_parquet_says_that_it_needs_pyarrow(parquet, monkeypatch):
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(BankError, match="install pyarrow"):
        read_bank(parquet)
