"""Rows that users bring: their own banks, and feedback. They become examples as a corpus's rows do."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from mwp.algebra.chains import join_chain, split_chain
from mwp.algebra.evaluate import Value
from mwp.algebra.render import format_value
from mwp.algebra.tree import Expr, Number
from mwp.banks.equations import read_supplied
from mwp.banks.keys import Key, read_key
from mwp.banks.reading import READERS, read_bank
from mwp.corpus.example import Example, Split
from mwp.corpus.sources.align import unstated
from mwp.corpus.sources.ingest import to_example
from mwp.corpus.sources.source import Row
from mwp.errors import MwpError
from mwp.finetuning.sources import FEEDBACK, OLD_FEEDBACK
from mwp.sheets.columns import Layout
from mwp.text.admission import admit, detect_language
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
    """The rows that have a text, and a key or an equation."""
    rows: list[OwnRow] = []
    for path in paths:
        (bank := read_bank(path, layout)).require_keys()
        labelled = (row for row in bank if row.text and (row.equation or row.key))
        rows += (OwnRow(f"{path}:{row.number}", row.text, row.equation, row.key) for row in labelled)
    return rows


def in_language(rows: Iterable[OwnRow], language: Language) -> list[OwnRow]:
    return [row for row in rows if detect_language(row.text) == language]


def own_example(row: OwnRow, source: str, language: Language) -> Example:
    """Feedback is all for training. A bank is split by the hash of its number-masked text."""
    split: Split | None = "train" if source in (FEEDBACK, OLD_FEEDBACK) else None
    try:
        problem = admit(row.text)
        key = read_key(row.key, row.text) if row.key else None
    except MwpError as error:
        return Example(f"{source}-{row.id}", source, "train", Problem("", language, (), ("",)), None, "", str(error))
    example = to_example(Row(row.id, split, row.text, lambda _: read_supplied(row.equation)), source, language)
    if key and not (
        example.equation and _reaches(example.answers[0].number or 0, key, problem)
    ):  # validation will see to it
        plain = f"{format_value(key.value * 100)}%" if key.percent else format_value(key.value)
        return replace(example, key=plain, fault=example.fault if row.equation else KEY_ONLY)
    return replace(example, equation=example.equation and as_taught(example.equation, problem))


def _reaches(value: Value, key: Key, problem: Problem) -> bool:
    """A percentage may be computed as its ratio or in points."""
    unit = read_question(problem).unit
    return key.agrees(value, "%" if key.percent else unit) or key.agrees(value * 100 if unit == "%" else value, unit)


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
