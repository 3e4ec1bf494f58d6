"""A label as people type it: `12x5`, `3x + 15 = 96`, `27 ÷ 6 = 4 R 3`, `12 / 4 = 3 m`, `6*8 = 48; 48 - 15`."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from mwp.algebra.answers import Answer, same_answer
from mwp.algebra.forms import answers_of, join_parts
from mwp.algebra.parse import parse_expression, plain_equation
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.tree import AlgebraError, Binary, Expr, Leaf, Number, Symbol, map_leaves, operator_count
from mwp.algebra.unknown import agrees, read_equation
from mwp.feedback.labels import with_clocks
from mwp.text.answers import read_answer
from mwp.text.problem import Problem
from mwp.text.question.parts import MAX_QUESTIONS
from mwp.text.symbols import SCHOOL
from mwp.text.units.table import unit_named

BETWEEN_PARTS = re.compile("[;；]")
_STATED = re.compile(r"(.*[^<>=])[=＝]([^=＝]+)", re.DOTALL)
_RATIO = re.compile("([^:：=]+)[:：]([^:：=]+)")


def read_label(typed: str, problem: Problem) -> Expr:
    """Raises `AlgebraError`."""
    if len(pieces := BETWEEN_PARTS.split(typed.strip(" ;；"))) > MAX_QUESTIONS:
        raise AlgebraError("too_large", f"An equation may have at most {MAX_QUESTIONS} parts.")
    parts: list[Expr] = []
    for piece in pieces:
        part = _read_part(piece, problem, parts)
        parts.append(_with_earlier_answers(part, problem, parts) if parts else part)
    answers_of(label := join_parts(parts))  # one with no value fails here
    return label


def _read_part(typed: str, problem: Problem, earlier: Sequence[Expr]) -> Expr:
    stated = None
    if match := _STATED.fullmatch(typed):
        with suppress(AlgebraError):
            working = _read_working(match[1], problem)
            stated = read_answer(match[2], ratio=isinstance(working, Binary) and working.operator == "ratio")
            if stated.form == "remainder" and isinstance(working, Binary) and working.operator == "/":
                working = replace(working, operator="remainder")
            if operator_count(working) and _gives(answers_of(join_parts([*earlier, working]))[-1], stated):
                return working
    if stated and (stated.form != "number" or unit_named(stated.unit) or "#" in typed):  # so it holds no unknown
        raise AlgebraError("bad_equation", "The two sides of the equation have different values.")
    return _read_working(typed, problem)


def _read_working(typed: str, problem: Problem) -> Expr:
    """Where the text has no time of day, `8:12` is a ratio."""
    if (sides := _RATIO.fullmatch(typed)) and not any(one.kind in CLOCKS for one in problem.quantities):
        return Binary("ratio", *(parse_expression(plain_equation(side)) for side in (sides[1], sides[2])))
    read = read_equation if _STATED.fullmatch(typed) else parse_expression  # only the parser takes a lone `#1`
    return with_clocks(read(plain_equation(typed)), problem)


def _gives(answer: Answer, stated: Answer) -> bool:
    if answer.form == stated.form == "number" and answer.number is not None and stated.number is not None:
        scales = (1, 100) if stated.unit == "%" else (1,)
        return any(agrees(answer.number * scale, stated.number) for scale in scales)
    return answer.form == stated.form == "name" or same_answer(answer, stated)


def _with_earlier_answers(part: Expr, problem: Problem, earlier: Sequence[Expr]) -> Expr:
    """The 48 of `6 * 8; 48 - 15` as `#1`."""
    names = {answer.number: name for answer, name in zip(answers_of(join_parts(earlier)), SCHOOL.earlier, strict=False)}
    stated = {quantity.value for quantity in problem.quantities}

    def named(leaf: Leaf) -> Leaf:
        if isinstance(leaf, Number) and leaf.value in names and leaf.value not in stated:
            return Symbol(names[leaf.value])
        return leaf

    return map_leaves(part, named)
