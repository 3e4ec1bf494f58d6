"""Examples as Parquet. Training reads them on hosts that lack the number reader, so rows are stored as read.

Values are fractions in text and trees are prefix tokens, so nothing is rounded on the way.
"""

import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple, replace
from fractions import Fraction
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from mwp.algebra.answers import Answer
from mwp.algebra.quantity import Kind, Quantity
from mwp.algebra.tree import from_prefix, to_prefix
from mwp.corpus.example import Example, Split
from mwp.text.problem import Option, Problem

_QUANTITY = pa.struct(
    [
        ("text", pa.string()),
        ("value", pa.string()),
        ("start", pa.int32()),
        ("end", pa.int32()),
        ("kind", pa.string()),
        ("unit", pa.string()),
        ("parts", pa.string()),  # separated by spaces
        ("per", pa.string()),
    ]
)
_FIELDS = ("id", "source", "split", "key", "fault", "kind", "origin", "conversion")  # plain strings
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in (*_FIELDS, "language", "text")),
        ("quantities", pa.list_(_QUANTITY)),
        ("pieces", pa.list_(pa.string())),
        ("prefix", pa.string()),  # separated by spaces; null without an equation
        ("answers", pa.string()),  # JSON
        ("options", pa.string()),  # JSON
        ("stem", pa.int32()),  # its length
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
        table = file.read()
    if split:
        table = table.filter(pc.equal(table["split"], split))

    # A corpus repeats its values, quantities and trees, so each is built once.
    fraction = cache(Fraction)
    tree = cache(lambda prefix: from_prefix(prefix.split()) if prefix else None)

    @cache
    def quantity(text: str, value: str, start: int, end: int, kind: Kind, unit: str, parts: str, per: str) -> Quantity:
        return Quantity(text, fraction(value), (start, end), kind, unit, tuple(map(fraction, parts.split())), per)

    fields = map(_values, pc.list_flatten(table["quantities"]).flatten())
    problems = map(
        Problem,
        texts := _values(table["text"]),
        _values(table["language"]),
        _grouped(map(quantity, *fields), table["quantities"]),
        _grouped(iter(_values(pc.list_flatten(table["pieces"]))), table["pieces"]),
        (text[:length] for text, length in zip(texts, _values(table["stem"]), strict=True)),
        map(cache(_options), _values(table["options"])),
    )
    trees, answers = map(tree, _values(table["prefix"])), map(cache(_answers), _values(table["answers"]))
    ids, sources, splits, keys, faults, *rest = (_values(table[name]) for name in _FIELDS)
    return list(map(Example, ids, sources, splits, problems, trees, keys, faults, answers, *rest))


def _options(stored: str) -> tuple[Option, ...]:
    return tuple(Option(*option) for option in json.loads(stored))


def _answers(stored: str) -> tuple[Answer, ...]:
    return tuple(
        Answer(form, None if number is None else Fraction(number), label, Fraction(left_over), unit, either_half)
        for form, number, label, left_over, unit, either_half in json.loads(stored)
    )


def _values(column: pa.ChunkedArray) -> list[Any]:
    return column.to_numpy().tolist()  # several times faster than `to_pylist`


def _grouped(items: Iterator[Any], lists: pa.ChunkedArray) -> list[tuple[Any, ...]]:
    return [tuple(islice(items, length)) for length in _values(pc.list_value_length(lists))]


def _row(example: Example) -> dict[str, Any]:
    problem = example.problem
    return {
        **{name: getattr(example, name) for name in _FIELDS},
        "language": problem.language,
        "text": problem.text,
        "quantities": [
            (q.text, str(q.value), *q.span, q.kind, q.unit, " ".join(map(str, q.parts)), q.per)
            for q in problem.quantities
        ],
        "pieces": problem.pieces,
        "prefix": " ".join(to_prefix(example.equation)) if example.equation else None,
        "answers": json.dumps([astuple(replace(one, equation=None))[:6] for one in example.answers], default=str),
        "options": json.dumps(list(map(astuple, problem.options))),
        "stem": len(problem.stem),
    }
