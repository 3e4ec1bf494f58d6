"""The rows of users' own banks. They become examples as a corpus's rows do."""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from mwp.algebra.chains import join_chain, split_chain
from mwp.algebra.tree import Expr, Number
from mwp.banks.equations import gives, read_supplied
from mwp.banks.reading import READERS, read_bank
from mwp.corpus.example import Example
from mwp.corpus.sources.align import unstated
from mwp.corpus.sources.ingest import to_example
from mwp.corpus.sources.source import Row
from mwp.errors import MwpError
from mwp.sheets.columns import Layout
from mwp.text.admission import admit, detect_language
from mwp.text.answers import read_answers
from mwp.text.operands import Convention
from mwp.text.problem import Language, Problem
from mwp.text.question import read_question

KEY_ONLY = "The row has a key, but no equation."

_CONSTANT_ROWS = 3  # a number that fewer rows need is likelier a slip than a constant
_MOST_NEW_CONSTANTS = 32


@dataclass(frozen=True, slots=True)
class OwnRow:
    id: str
    text: str
    equation: str = ""
    key: str = ""


def bank_files(folder: Path) -> list[Path]:
    """Hidden files and Excel's lock files are no banks."""
    return sorted(path for path in folder.rglob("*") if path.suffix.lower() in READERS and path.name[0] not in ".~")


def read_own(paths: Iterable[Path], layout: Layout | None = None) -> list[OwnRow]:
    """The rows that have a text, and a key or an equation. The others are counted on standard error."""
    rows: list[OwnRow] = []
    for path in paths:
        (bank := read_bank(path, layout)).require_keys()
        skipped = []
        for row in bank:
            if row.text and (row.equation or row.key):
                rows.append(OwnRow(f"{path}:{row.number}", row.text, row.equation, row.key))
            else:
                skipped.append(row.error.message if row.error else f"Row {row.number} lacks a problem or its answer.")
        if skipped:
            print(f"Skipped {len(skipped):,} of the {bank.count:,} rows of {path}. {skipped[0]}", file=sys.stderr)
    return rows


def in_language(rows: Iterable[OwnRow], language: Language) -> list[OwnRow]:
    return [row for row in rows if detect_language(row.text) == language]


def own_example(row: OwnRow, source: str, language: Language) -> Example:
    """A bank is split by the hash of its number-masked text."""
    try:
        problem = admit(row.text)
        key = read_answers(row.key, problem) if row.key else ()
    except MwpError as error:
        return Example(f"{source}-{row.id}", source, "train", Problem("", language, (), ("",)), None, "", str(error))
    label = partial(read_supplied, row.equation, key=key)
    example = to_example(Row(row.id, None, row.text, label), source, language)
    if key and not example.equation:
        return replace(example, key=row.key, answers=key, fault=example.fault if row.equation else KEY_ONLY)
    if key and not gives(label(problem), key, problem):  # validation will see to it
        return replace(example, key="; ".join(answer.value for answer in key))
    return replace(example, equation=example.equation and as_taught(example.equation, problem))


def as_taught(equation: Expr, problem: Problem) -> Expr:
    """Chinese models write a percentage as its bare ratio, and the solver adds the `* 100`."""
    factors, divisors = split_chain(equation, "*")
    hundreds = [one for one in factors if isinstance(one, Number) and one.value == 100]
    added = problem.language == "zh" and hundreds and len(factors) > 1 and 100 in unstated(equation, problem)
    if not added or read_question(problem).unit != "%":
        return equation
    factors.remove(hundreds[0])
    return join_chain("*", factors, divisors)


def with_new_constants(convention: Convention, examples: Sequence[Example]) -> Convention:
    """Append the numbers that several training rows use without stating them. Old constants keep their places."""
    needs = Counter(
        value
        for example in examples
        if example.split == "train" and example.equation and not example.key
        for value in sorted(unstated(example.equation, example.problem) - set(convention.constant_values))
        if Convention((float(value),), ()).constant_values == (value,)  # a constant is a decimal
    )
    new = [float(value) for value, rows in needs.most_common(_MOST_NEW_CONSTANTS) if rows >= _CONSTANT_ROWS]
    return replace(convention, constants=(*convention.constants, *new))
