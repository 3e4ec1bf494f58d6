"""Turn sources' rows into examples, with the reader that serving uses."""

import zlib
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from mwp.algebra.forms import answers_of
from mwp.algebra.tree import Expr
from mwp.corpus.example import Example, Split
from mwp.corpus.sampling import spaced
from mwp.corpus.sources import source_named
from mwp.corpus.sources.align import align
from mwp.corpus.sources.factors import without_factors
from mwp.corpus.sources.source import Row
from mwp.errors import MwpError
from mwp.text.problem import Language, Problem
from mwp.text.reader import read_problem

VALID_ONE_IN = 10  # for sources with no standard split


def ingest(
    source_names: Iterable[str], language: Language, folder: Path | str, most_rows: Mapping[str, int] | None = None
) -> list[Example]:
    """One example for each row of the raw files in `folder`, even for a row that cannot be read.

    `most_rows` thins out the training split of the sources that it names.
    """
    examples: list[Example] = []
    for name in source_names:
        source = source_named(name)
        if language not in source.languages:
            raise MwpError("wrong_language", f"The source {name} has no problems in {language}.")
        rows = list(source.rows(Path(folder), language))
        found = Counter(row.split for row in rows)
        for split, count in source.counts.items():
            if found[split] != count:
                rows_of = f"{split} rows" if split else "rows"
                raise MwpError("wrong_count", f"{name} should have {count} {rows_of}, but has {found[split]}.")
        if most_rows and name in most_rows:
            kept = {row.id for row in spaced([row for row in rows if row.split == "train"], most_rows[name])}
            rows = [row for row in rows if row.split != "train" or row.id in kept]
        examples += (to_example(row, name, language) for row in rows)
    return examples


def to_example(row: Row, source: str, language: Language) -> Example:
    problem = read_problem(row.text, language)
    example = Example(f"{source}-{row.id}", source, row.split or _hashed_split(problem), problem, None, row.key)
    example = replace(example, answers=row.answers, kind=row.kind)
    try:
        return labelled(example, label) if (label := row.equation(problem)) else example
    except MwpError as error:
        return replace(example, fault=error.message)


def labelled(example: Example, equation: Expr) -> Example:
    """With a source's equation as it is taught, and its answers. Raises `AlgebraError` if it has no value."""
    answers = example.answers or tuple(replace(answer, equation=None) for answer in answers_of(equation))
    taught, conversion = without_factors(align(equation, example.problem), example.problem)
    return replace(example, equation=taught, answers=answers, conversion=conversion)


def _hashed_split(problem: Problem) -> Split:
    """Twins share a split, so that validation does not reward remembering."""
    return "train" if zlib.crc32(problem.twin_key.encode()) % VALID_ONE_IN else "valid"
