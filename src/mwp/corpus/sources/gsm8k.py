"""GSM8K's training split (Cobbe et al., 2021). Its worked steps, `<<48/2=24>>`, are joined into one tree."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from pathlib import Path

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.parse import parse_expression
from mwp.algebra.steps import join_steps
from mwp.algebra.tree import AlgebraError, Binary, Expr
from mwp.corpus.sources.align import operands
from mwp.corpus.sources.source import RawFile, Row, Source, github
from mwp.text.problem import Language, Problem

PROBLEMS = RawFile(
    "gsm8k/train.jsonl",
    github(
        "openai/grade-school-math",
        "3101c7d5072418e28b9008a6636bde82a006892c",
        "grade_school_math/data/train.jsonl",
    ),
    "17f347dc51477c50d4efb83959dbb7c56297aba886e5544ee2aaed3024813465",
)
_MARKED = re.compile(r"<<([^=>]*)=[^>]*>>")
_TIMES = re.compile(r"(?<![A-Za-z])x(?= ?[$\d(.])")
_WORDS = re.compile(r"/?[A-Za-z][A-Za-z'’-]*|[$,]")
_UNMARKED = re.compile(r"([\d(.][\d.%()\s+*/-]*)=\s*(\d*\.?\d+)")


def rows(folder: Path, language: Language) -> Iterator[Row]:
    for index, line in enumerate((folder / PROBLEMS.name).read_bytes().splitlines()):
        record = json.loads(line)
        working, _, key = record["answer"].rpartition("#### ")
        yield Row(str(index), None, record["question"], partial(read_working, working), key.replace(",", ""))


def read_working(working: str, problem: Problem) -> Expr:
    steps = [(step, None) for line in working.splitlines() for step in _steps(line)]
    if not steps:
        raise AlgebraError("bad_equation", "The solution shows no step.")
    return join_steps(steps, operands(problem))[-1]


def _steps(line: str) -> Iterator[Expr]:
    """A line's marked steps. A line with none may still say `3 hours x 60 minutes = 180`."""
    if marked := _MARKED.findall(line):
        yield from map(parse_expression, marked)
        return
    for left, result in _UNMARKED.findall(_WORDS.sub("", _TIMES.sub("*", line))):
        with suppress(AlgebraError):  # it was prose after all
            step = parse_expression(left)
            if isinstance(step, Binary) and value_or_none(step) == Fraction(result):
                yield step


SOURCE = Source(("en",), (PROBLEMS,), rows, {None: 7473})
