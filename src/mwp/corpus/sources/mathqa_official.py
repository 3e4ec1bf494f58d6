"""MathQA in its original format, for users who have its `train.json`. The test split stays the usual 1,605.

About a third of the original formulas miss the marked option. Those rows get a fault, so that the
checks quarantine them.
"""

import json
import math
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from mwp.algebra.answers import parse_key
from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.tree import AlgebraError, Expr
from mwp.corpus.example import Split
from mwp.corpus.sources import mathqa
from mwp.corpus.sources.formula import read_formula
from mwp.corpus.sources.source import RawFile, Row, Source, github
from mwp.errors import MwpError
from mwp.text.problem import Language, Problem

TRAIN = RawFile("mathqa/train.json")
VALID = RawFile(
    "mathqa/dev.json",
    github("shaigue/mathqa", "175079e579ae1948a80a948c4b00c43d082ddb2e", "data/MathQA/dev.json"),
    "aeca12424fc8f32d0e35c09b7738986a446c12f110c8071f3cc8913712f04bf3",
)
FIELDS = ("Problem", "linear_formula", "options", "correct")
OPTION_TOLERANCE = 0.01  # relative: options are rounded, 6.6 for 6.556

_LETTER = re.compile(r"(?<![a-z0-9])([a-e]) ?\)")
_OPTION_NUMBER = re.compile(r"(?:- ?)?(?:[0-9]+ (?=[0-9]+ ?/))?[0-9]*\.?[0-9]+(?: ?[/:] ?[0-9]*\.?[0-9]+)?")


def rows(folder: Path, language: Language) -> Iterator[Row]:
    yield from file_rows(folder / TRAIN.name, "train")
    yield from file_rows(folder / VALID.name, "valid")
    yield from mathqa.held_out_rows(folder)


def file_rows(path: Path, split: Split) -> Iterator[Row]:
    try:
        records = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise MwpError("bad_corpus", f"{path} is not JSON: {error}.") from None
    if not isinstance(records, list) or not records:
        raise MwpError("bad_corpus", f"{path} must hold one JSON list of problems, as MathQA's files do.")
    for index, record in enumerate(records):
        for name in FIELDS:
            if not isinstance(record, dict) or not isinstance(record.get(name), str):
                raise MwpError("bad_corpus", f"Problem {index + 1} of {path} has no text field {name!r}.")
        yield Row(f"{split}-{index}", split, record["Problem"], partial(_checked_formula, record))


def _checked_formula(record: dict[str, str], problem: Problem) -> Expr:
    equation = read_formula(record["linear_formula"], record["Problem"])
    value, option = evaluate(equation), marked_option(record["options"], record["correct"])
    if not math.isclose(value, option, rel_tol=OPTION_TOLERANCE):
        message = f"The formula gives {float(value):g}, but the marked option is {float(option):g}."
        raise AlgebraError("wrong_answer", message)
    return equation


def marked_option(options: str, letter: str) -> Value:
    """The number in one option of `a ) rs . 1,200 , b ) 3 : 7 , c ) 2 1 / 2 days`."""
    parts = _LETTER.split(options.lower().replace("–", "-").replace("−", "-"))
    option = dict(zip(parts[1::2], parts[2::2], strict=True)).get(letter.strip().lower(), "")
    if not (match := _OPTION_NUMBER.search(re.sub(r"(?<=[0-9]) ?, ?(?=[0-9]{3})", "", option))):
        raise AlgebraError("bad_key", f"The marked option, {letter[:10]!r}, has no number.")
    return parse_key(re.sub(r" ?[/:] ?", "/", match[0]))


SOURCE = Source(("en",), (TRAIN, VALID, mathqa.TEST), rows, {"valid": 4475, "test": 1605}, keeps_twins=True)
