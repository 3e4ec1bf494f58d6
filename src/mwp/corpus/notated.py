"""SEM's training targets: every distinct solution of a corpus, written in all 30 notations.

Slots are named by place (`N1, N2, …`). Entity Random Indexing renumbers them as each batch is made.
"""

from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from mwp.algebra.tree import Expr, from_prefix, to_prefix
from mwp.corpus.example import Example
from mwp.corpus.targets import bind
from mwp.notations.table import NOTATIONS, encode_all
from mwp.text.operands import Convention, slot_names
from mwp.text.symbols import ARITHMETIC

Shape = tuple[Expr, int]  # a bound equation, and its problem's number of operands, on which triples depend
Notated = dict[Shape, Sequence[str]]  # in the order of NOTATIONS, with spaces between the tokens


def shape_of(example: Example, convention: Convention) -> Shape | None:
    operands = convention.operands(example.problem)
    target = example.equation and bind(example.equation, operands, convention, ARITHMETIC)
    return (target, len(operands)) if target else None


def notate(examples: Iterable[Example], convention: Convention) -> Notated:
    shapes = dict.fromkeys(filter(None, (shape_of(example, convention) for example in examples)))
    return {
        (target, count): [" ".join(tokens) for tokens in encode_all(target, slot_names(count)).values()]
        for target, count in shapes
    }


def write_notated(path: Path, notated: Notated) -> None:
    columns = {
        "prefix": [" ".join(to_prefix(target)) for target, _ in notated],
        "operands": [count for _, count in notated],
    }
    written = {name: [row[index] for row in notated.values()] for index, name in enumerate(NOTATIONS)}
    pq.write_table(pa.table(columns | written), path, compression="zstd")


def read_notated(path: Path) -> Notated:
    rows = zip(*(column.to_pylist() for column in pq.read_table(path).columns), strict=True)
    return {(from_prefix(prefix.split()), count): written for prefix, count, *written in rows}
