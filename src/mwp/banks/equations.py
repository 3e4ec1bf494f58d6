"""A row's own equation, as teachers write it: `x=36-9`, `36-9=27(本)`, `27÷6=4……3`, or several steps."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from typing import Literal

from mwp.algebra.answers import Answer, spread
from mwp.algebra.evaluate import Value
from mwp.algebra.forms import answer_of, join_parts, split_parts
from mwp.algebra.parse import MAX_CHARACTERS, parse_expression, plain_equation
from mwp.algebra.quantity import CLOCKS
from mwp.algebra.steps import join_steps
from mwp.algebra.tree import AlgebraError, Binary, Expr, Rounding, operator_count
from mwp.algebra.unknown import read_equation
from mwp.text.answers import agree, read_answer
from mwp.text.problem import Problem
from mwp.text.question import Question, read_question
from mwp.text.question.parts import split_questions

_BETWEEN_STEPS = re.compile(r"[;；，。\n](?!\s*=)|, (?![^(]*\))")
# Steps with only a space or a unit between them: 6×8=48 48-15=33
_RUN_ON = re.compile(r"(=\s*[\d./%]+(?:[(（][^\W\d]+[)）]|[一-鿿]+| ))\s*(?=[\d(][^-+*×÷=]*[-+*×÷][^=]*=)")
_LEAD = re.compile(r"^(?:[^\W\d]{1,8}[:：]|[①-⑨]|[(（][1-9][)）](?=\s*[\d(（]))?[\s'=]*")
_STATED = re.compile(r"(.*?[^<>=])=(?:[^=]+=)*?([-\s$]*\d(?:(?![-+*×÷x=]).)*)", re.DOTALL)
_OPERATION = re.compile(r"[-+*/×÷^<>≥≤＋－−:：]|\d\s*x|[a-z]\(")
_ROUNDINGS: tuple[Literal["floor", "ceil"], ...] = ("floor", "ceil")


def read_supplied(equation: str, problem: Problem, key: Sequence[Answer] = ()) -> Expr:
    """One tree for each value of the key, or else for each question. Raises `AlgebraError`."""
    *earlier, last = join_steps(_steps(equation, problem), {quantity.value for quantity in problem.quantities})
    last = _in_whole_things(last, key, read_question(problem))
    if key and key[-1].form == "remainder" and isinstance(last, Binary) and last.operator == "/":
        last = replace(last, operator="remainder")
    wanted = len(spread(key)) - len(spread([answer_of(last)])) if key else len(split_questions(problem)) - 1
    parts = earlier[-wanted:] if wanted > 0 else []
    for place, value in enumerate(key[: len(parts)]):
        parts[place] = next((step for step in earlier if _gives(step, value, problem)), parts[place])
    return join_parts([*parts, last])


def gives(equation: Expr, key: Sequence[Answer], problem: Problem) -> bool | None:
    """None where it cannot tell: an equation seldom says yes or names a winner, and may cover only some values."""
    parts = split_parts(equation)
    answers = list(map(answer_of, parts))
    if agree(answers, key):
        return True
    if len(parts) != len(key) or any(
        value.number is None and not answer.label for value, answer in zip(key, answers, strict=True)
    ):
        return None
    return all(_gives(part, value, problem) for part, value in zip(parts, key, strict=True))


def _in_whole_things(part: Expr, key: Sequence[Answer], question: Question) -> Expr:
    """`50 / 8` vans are 7. Where the wording does not say which way to round, the key does."""
    answer = answer_of(part)
    if question.counts and answer.form == "number" and (answer.number or 0) % 1 and len(spread(key)) < 2:
        for way in [question.rounding] if question.rounding else _ROUNDINGS:
            if agree([answer_of(whole := Rounding(way, part))], key) or (question.rounding and not key):
                return whole
    return part


def _steps(equation: str, problem: Problem) -> Iterator[tuple[Expr, Value | None]]:
    if len(equation) > MAX_CHARACTERS:
        raise AlgebraError("too_large", f"An equation may have at most {MAX_CHARACTERS} characters.")
    equation = _RUN_ON.sub(r"\1;", re.sub("[＝≈]", "=", equation.strip("' \n;；，。")))
    lines = [_LEAD.sub("", line.strip()) for line in _BETWEEN_STEPS.split(equation)]
    steps: list[Expr] = []
    for line in [line for line in lines if _OPERATION.search(line) and "答" not in line] or lines[-1:]:
        if not any(quantity.kind in CLOCKS for quantity in problem.quantities):
            line = re.sub("[:：]", "/", line)  # a ratio
        step, written = _read_step(line)
        (step,) = split_parts(step, steps)
        has_unknown = "x" in plain_equation(line) and "#" not in line
        if not (has_unknown and steps and answer_of(step) == answer_of(steps[-1])):  # 3x = 15 only repeats 3x + 5 = 20
            steps.append(step)
            yield step, written


def _read_step(line: str) -> tuple[Expr, Value | None]:
    """A written result is not checked here, since it may be the very slip that an audit looks for."""
    if match := _STATED.fullmatch(line):
        with suppress(AlgebraError):
            step, result = read_equation(plain_equation(match[1])), read_answer(match[2])
            if result.form == "remainder" and isinstance(step, Binary) and step.operator == "/":
                step = replace(step, operator="remainder")
            if operator_count(step):
                return step, None if result.unit == "%" else result.number
    return (parse_expression if "#" in line else read_equation)(plain_equation(line)), None


def _gives(part: Expr, value: Answer, problem: Problem) -> bool:
    return any(agree([reading], [value]) for reading in _readings(answer_of(part), problem))


def _readings(answer: Answer, problem: Problem) -> Iterator[Answer]:
    """With what equations leave unsaid: a unit, the half of the day, a percentage's 100, and decimal places."""
    question = read_question(problem)
    yield replace(answer, either_half=True)
    if answer.number is None or answer.form not in ("number", "remainder"):
        return
    numbers = [answer.number, answer.left_over, answer.number + 1] if answer.left_over else [answer.number]
    if question.unit == "%":
        yield Answer("number", answer.number * 100, unit="%")
    if question.places is not None:
        numbers.append(round(Fraction(answer.number), question.places))
    for unit in {"", question.unit, *(quantity.unit for quantity in problem.quantities)}:
        yield from (Answer("number", number, unit=unit) for number in numbers)
