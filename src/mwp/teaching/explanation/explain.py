"""A solution in a pupil's words: a sentence for each step, then the answer."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from mwp.algebra.answers import Answer
from mwp.algebra.forms import is_form, operands_of
from mwp.algebra.tree import Binary, Expr
from mwp.teaching.explanation.amounts import Amount, with_fractions
from mwp.teaching.explanation.conclusion import conclude
from mwp.teaching.explanation.steps import Steps
from mwp.text.problem import Problem
from mwp.text.question import Question


class Answered(NamedTuple):
    """One value that a problem asks for."""

    problem: Problem  # as far as it was read for this value
    question: Question
    answer: Answer
    display: str

    @property
    def working(self) -> Expr:
        assert self.answer.working
        return self.answer.working


def explain(problem: Problem, parts: Sequence[Answered]) -> list[str]:
    sentences: dict[tuple[str, ...], str] = {}
    for part in parts:
        steps = Steps(part.problem, part.question, sentences)
        working = with_fractions(part.working, part.problem)
        if isinstance(working, Binary) and is_form(working):
            _decide(working, part.answer, steps)
        else:
            steps.visit(working, part.answer.unit, asked=bool(part.answer.unit))
    answer = conclude(problem, [part.answer for part in parts], [part.display for part in parts])
    return [*sentences.values(), answer]


def _decide(root: Binary, answer: Answer, steps: Steps) -> None:
    """The step that gives an answer its form."""
    form = root.operator
    sides = operands_of(root, form) if form in ("most", "least") else [root.left, root.right]
    amounts = [steps.visit(side) for side in sides]
    left, right = amounts[:2]
    if form == "remainder":
        steps.divide(left, right)
    elif form == "ratio":
        lowest = Answer("ratio", answer.number).value.replace(":", " : ")
        steps.say(form, left, right, f"{left.figure} : {right.figure} = {lowest}")
    elif form in ("most", "least"):
        steps.say(form, left, right, _compared(sorted(amounts, key=lambda one: one.value, reverse=form == "most")))
    else:
        steps.say("compare", left, right, _compared(amounts))


def _compared(amounts: Sequence[Amount]) -> str:
    signs = ("<=>"[(one.value >= other.value) + (one.value > other.value)] for one, other in pairwise(amounts))
    return amounts[0].figure + "".join(f" {sign} {one.figure}" for sign, one in zip(signs, amounts[1:], strict=True))
