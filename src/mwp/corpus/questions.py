"""Which part of a label answers which question of its problem. Models learn and solve one question at a time."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from mwp.algebra.forms import operands_of
from mwp.algebra.tree import THEN, Binary, Expr, Rounding
from mwp.corpus.example import Example
from mwp.text.problem import Problem
from mwp.text.question.parts import split_questions


def pair_parts(problem: Problem, equation: Expr) -> list[tuple[Problem, Expr]]:
    """Each question with its tree. Where their numbers differ, the whole problem with the whole equation."""
    parts = operands_of(equation, THEN)
    if len(parts) == 1 and not (isinstance(equation, Binary) and equation.operator == "remainder"):
        return [(problem, equation)]
    questions = split_questions(problem)
    if len(questions) > len(parts):
        parts = [half for part in parts for half in _halves(part)]
    return list(zip(questions, parts, strict=True)) if len(questions) == len(parts) else [(problem, equation)]


def by_question(examples: Iterable[Example]) -> Iterator[Example]:
    """Training rows, with one for each question of a problem in parts. Other rows stay whole."""
    for example in examples:
        pairs = pair_parts(example.problem, example.equation) if example.split == "train" and example.equation else []
        if len(pairs) < 2:
            yield example
            continue
        for index, (problem, tree) in enumerate(pairs, 1):
            own = replace(problem, text=problem.stem)
            yield replace(example, id=f"{example.id}.{index}", problem=own, equation=tree, answers=(), key="")


def _halves(part: Expr) -> list[Expr]:
    """A remainder may be asked for in two questions."""
    if isinstance(part, Binary) and part.operator == "remainder":
        return [Rounding("floor", replace(part, operator="/")), replace(part, operator="mod")]
    return [part]
