"""Examples as Parquet. Training reads them on hosts that lack the number reader, so rows are stored as read.

Values are fractions in text and trees are prefix tokens, so nothing is rounded on the way.
"""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from mwp.algebra.tree import from_prefix, to_prefix
from mwp.corpus.example import Example, Split
from mwp.text.problem import Problem, Quantity

_QUANTITY = pa.struct(
    [
        ("text", pa.string()),
        ("value", pa.string()),
        ("start", pa.int32()),
        ("end", pa.int32()),
        ("kind", pa.string()),
        ("unit", pa.string()),
        ("parts", pa.string()),  # separated by spaces
    ]
)
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in ("id", "source", "split", "language", "text")),
        ("quantities", pa.list_(_QUANTITY)),
        ("pieces", pa.list_(pa.string())),
        ("prefix", pa.string()),  # separated by spaces; null without an equation
        ("key", pa.string()),
        ("fault", pa.string()),
    ]
)


def write_examples(path: Path | str, examples: Iterable[Example]) -> None:
    """The same examples always give the same bytes."""
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    table = pa.Table.from_pylist([_row(example) for example in examples], SCHEMA)
    pq.write_table(table, path, compression="zstd")


def read_examples(path: Path | str, split: Split | None = None) -> list[Example]:
    """The file's examples in order, or only those of one split."""
    with pq.ParquetFile(path) as file:
        rows = file.read().to_pylist()
    fraction = cache(Fraction)  # a corpus repeats a few thousand values

    def quantity(row: dict[str, Any]) -> Quantity:
        parts = tuple(map(fraction, row["parts"].split()))
        span = row["start"], row["end"]
        return Quantity(row["text"], fraction(row["value"]), span, row["kind"], row["unit"], parts)

    tree = cache(lambda prefix: from_prefix(prefix.split()))

    def example(row: dict[str, Any]) -> Example:
        quantities = tuple(map(quantity, row["quantities"]))
        problem = Problem(row["text"], row["language"], quantities, tuple(row["pieces"]))
        equation = tree(row["prefix"]) if row["prefix"] else None
        return Example(row["id"], row["source"], row["split"], problem, equation, row["key"], row["fault"])

    return [example(row) for row in rows if split in (None, row["split"])]


def _row(example: Example) -> dict[str, Any]:
    problem = example.problem
    return {
        "id": example.id,
        "source": example.source,
        "split": example.split,
        "language": problem.language,
        "text": problem.text,
        "quantities": [
            (q.text, str(q.value), *q.span, q.kind, q.unit, " ".join(map(str, q.parts)))
            for q in problem.quantities
        ],
        "pieces": problem.pieces,
        "prefix": " ".join(to_prefix(example.equation)) if example.equation else None,
        "key": example.key,
        "fault": example.fault,
    }
