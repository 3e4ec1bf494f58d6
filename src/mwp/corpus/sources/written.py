"""The school corpus: model-written problems of twenty kinds, which ship with the package. `written/` has its card."""

import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from mwp.algebra.answers import Answer
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import Expr
from mwp.corpus.example import Split
from mwp.corpus.sources.source import Row, Source
from mwp.text.answers import read_answer
from mwp.text.problem import LANGUAGES, Language, Problem

FOLDER = Path(__file__).parents[1] / "written"
KINDS = (
    *("one-step", "two-step", "long", "long-sum", "compare", "idle", "fraction-percent", "rate", "geometry", "units"),
    *("whole", "remainder", "clock", "ratio", "factors", "which", "choice", "parts", "unknowns", "decline"),
)
_HELD_OUT = "review-"  # whole batches, so that siblings stay on one side

# What a label spells out for its readers, and what the solver takes from the text: names, the form, and rounding.
_NAME = re.compile(r"(?<=[(,])[^,():]+: ")
_WRAPPER = re.compile(r"(?:clock|round(?=\(.*, *-?\d\)$))\((.*?)(?:, *-?\d)?\)")


def rows(folder: Path, language: Language) -> Iterator[Row]:
    for path in sorted((FOLDER / language).glob("*.jsonl")):
        split: Split = "valid" if path.stem.startswith(_HELD_OUT) else "train"
        for number, row in enumerate(map(json.loads, path.read_bytes().splitlines()), 1):
            label = partial(_label, row["equation"])
            yield Row(f"{path.stem}-{number}", split, row["text"], label, answers=_answers(row), kind=row["kind"])


def _label(equation: str, problem: Problem) -> Expr | None:
    if equation == "none":
        return None
    parts = (_NAME.sub("", part.strip()) for part in equation.split(";"))
    return parse_expression(";".join(match[1] if (match := _WRAPPER.fullmatch(part)) else part for part in parts))


def _answers(row: dict[str, str]) -> tuple[Answer, ...]:
    if row["equation"] == "none":
        return ()
    pairs = zip(row["equation"].split(";"), row["answer"].split(";"), strict=True)
    return tuple(_answer(equation.strip(), typed.strip()) for equation, typed in pairs)


def _answer(equation: str, typed: str) -> Answer:
    if equation.startswith(("most", "least")):
        return Answer("name", None, typed)
    return read_answer(typed, ratio=equation.startswith("ratio"))


SOURCE = Source(LANGUAGES, (), rows)
