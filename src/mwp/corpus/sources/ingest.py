"""Turn sources' rows into examples, with the reader that serving uses."""

import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from mwp.algebra.evaluate import evaluate
from mwp.corpus.example import Example, Split
from mwp.corpus.sources import source_named
from mwp.corpus.sources.align import align
from mwp.corpus.sources.source import Row
from mwp.errors import MwpError
from mwp.text.problem import Language, Problem
from mwp.text.reader import read_problem

VALID_ONE_IN = 10  # for sources with no standard split


def ingest(source_names: Iterable[str], language: Language, folder: Path | str) -> list[Example]:
    """One example for each row of the raw files in `folder`, even for a row that cannot be read."""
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
        examples += (to_example(row, name, language) for row in rows)
    return examples


def to_example(row: Row, source: str, language: Language) -> Example:
    problem, equation, fault = Problem(row.text, language, (), (row.text,)), None, ""
    try:
        problem = read_problem(row.text, language)
        aligned = align(row.equation(problem), problem)
        evaluate(aligned)  # an equation with no value is a fault too
        equation = aligned
    except MwpError as error:
        fault = error.message
    split = row.split or _hashed_split(problem)
    return Example(f"{source}-{row.id}", source, split, problem, equation, row.key, fault)


def _hashed_split(problem: Problem) -> Split:
    """Twins share a split, so that validation does not reward remembering."""
    return "train" if zlib.crc32(problem.twin_key.encode()) % VALID_ONE_IN else "valid"
