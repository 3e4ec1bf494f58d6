"""Units and form make a guessed tree an answer: converted, rounded as asked, and named or lettered."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from mwp.algebra.answers import Answer
from mwp.algebra.evaluate import evaluate
from mwp.algebra.forms import answer_of, is_form, ranked_rivals, split_parts
from mwp.algebra.tree import AlgebraError, Binary, Expr, Leaf, Number, Rounding, leaves, map_leaves
from mwp.inference.scales import in_asked_scale, in_full, in_points
from mwp.search.candidate import Candidate, Guess, Proposal
from mwp.text.answers import agree, read_answer
from mwp.text.answers.expected import Expected
from mwp.text.problem import Problem
from mwp.text.question import Question, read_question
from mwp.text.question.names import name_of
from mwp.text.units.conversion import Converter
from mwp.text.units.table import unit_named

_BARE_HOUR = re.compile(r"(\d\d?) ?(?:[时点][整钟]?|o.? ?clock)?\.?")


@dataclass(frozen=True)
class Asked:
    """One question of a problem."""

    problem: Problem  # up to the question's end
    earlier: tuple[Expr, ...] = ()  # the trees of the answers so far

    @cached_property
    def question(self) -> Question:
        return read_question(self.problem)

    @cached_property
    def converter(self) -> Converter:
        return Converter(self.problem, self.question)


def answer_all(proposal: Proposal[Guess], asked: Asked) -> Proposal[Candidate]:
    """A guess with no value is left out."""
    known: dict[tuple[int, bool], tuple[Answer, ...]] = {}  # most of SEM's members agree
    candidates = []
    for guess in proposal.items:
        if (key := (id(guess.tree), guess.rounds)) not in known:
            known[key] = ()
            with suppress(AlgebraError):
                known[key] = answers_to(asked, guess.tree, rounds=guess.rounds)
        if known[key]:
            candidates.append(Candidate(guess, known[key]))
    return Proposal(tuple(candidates), proposal.voters, proposal.doubt)


def answers_to(asked: Asked, tree: Expr, *, rounds: bool = True) -> tuple[Answer, ...]:
    """Unless the tree's writer `rounds` by itself, the question's wording decides that. Raises `AlgebraError`."""
    parts = split_parts(tree, asked.earlier)
    if asked.problem.options and len(parts) == 1:
        return (_chosen(parts[0], asked, rounds),)
    questions = asked.question.for_each(parts)
    return tuple(_answer(part, asked, question, rounds) for part, question in zip(parts, questions, strict=True))


def _answer(tree: Expr, asked: Asked, question: Question, rounds: bool) -> Answer:
    converter = asked.converter if question is asked.question else Converter(asked.problem, question)
    converted, unit = converter(in_asked_scale(in_full(tree, asked.problem, question), asked.problem, question))
    answer = _in_form(converted, asked.problem, replace(question, unit=unit), rounds)
    working = converted if is_form(converted) else answer.equation
    return replace(answer, equation=answer.equation and map_leaves(answer.equation, _written_out), working=working)


def _chosen(tree: Expr, asked: Asked, rounds: bool) -> Answer:
    """The option that the answer is, in that option's unit. One that is none stays as it is, and is ranked low."""
    (question,) = asked.question.for_each([tree])
    plain, near = _answer(tree, asked, question, rounds), []
    for option in asked.problem.options:
        with suppress(AlgebraError):
            offered = _offered(option.text, plain, asked)
            as_offered = replace(question, unit=offered.unit, counts=False, ratio=offered.form == "ratio")
            measured = offered.unit == "%" or offered.form == "ratio" or unit_named(offered.unit)
            answer = _answer(tree, asked, as_offered, rounds) if measured else plain
            if agree([answer], [replace(offered, step=Fraction(0))]):
                return replace(answer, form="choice", label=option.letter)
            if agree([answer], [offered]):  # 3.33 for 10/3, unless another option is exact
                near.append(replace(answer, form="choice", label=option.letter))
    return near[0] if len(near) == 1 else plain


def _offered(option: str, answer: Answer, asked: Asked) -> Answer:
    """What an option says. Beside a time of day, 10时 is one too."""
    if answer.form == "clock" and (hour := _BARE_HOUR.fullmatch(option)):
        return Answer("clock", Fraction(60 * int(hour[1])), either_half=int(hour[1]) <= 12)
    offered = read_answer(option, ratio=answer.form == "ratio" or asked.question.ratio)
    if offered.form == "name" and answer.form == "number":  # 六 is read as a number only before a measure
        offered = read_answer(f"{option}个")
    return offered if answer.form == "clock" else Expected(asked.problem).settled(offered, option)


def _in_form(tree: Expr, problem: Problem, question: Question, rounds: bool) -> Answer:
    answer = answer_of(tree)
    if answer.form == "name":
        assert isinstance(tree, Binary)
        rivals = [
            [one.quantity for one in leaves(side) if isinstance(one, Number) and one.quantity]
            for side in ranked_rivals(tree)
        ]
        if not answer.number or not (name := name_of(problem, rivals)):
            raise AlgebraError("no_solution", "The comparison has no winner that the text names.")
        return replace(answer, label=name)
    if answer.form == "remainder":
        return replace(answer, unit=question.unit, left_over_unit=question.left_over_unit)
    if answer.form != "number":
        return answer
    if question.ratio and not isinstance(answer.number, float):
        return replace(answer, form="ratio")
    if question.unit == "%":
        tree = in_points(tree, problem)
    if question.places is not None:
        tree = _to_places(tree, question.places)
    elif question.rounding and not rounds and evaluate(tree) % 1:
        tree = Rounding(question.rounding, tree)
    number = answer.number if tree is answer.equation else evaluate(tree)
    return Answer("number", number, unit=question.unit, equation=tree)


def _to_places(tree: Expr, places: int) -> Expr:
    """Halves round up, as at school."""
    scale, (there, back) = Number.of(10 ** abs(places)), "*/" if places > 0 else "/*"
    scaled = Binary(there, tree, scale) if places else tree
    if not evaluate(scaled) % 1:
        return tree
    whole = Rounding("floor", Binary("+", scaled, Number.of("0.5")))
    return Binary(back, whole, scale) if places else whole


def _written_out(leaf: Leaf) -> Expr:
    """14:50 as `14 * 60 + 50` and 3 m 5 cm as `3 * 100 + 5`, so that an equation is plain arithmetic."""
    if not isinstance(leaf, Number):
        return leaf
    if leaf.clock:
        large, small, factor = Fraction(leaf.value // 60), leaf.value % 60, Fraction(60)
    elif leaf.quantity and leaf.quantity.kind == "mixed" and len(leaf.quantity.parts) == 2 and leaf.quantity.parts[0]:
        large, small = leaf.quantity.parts
        factor = (leaf.value - small) / large
    else:
        return leaf
    product = Binary("*", replace(leaf, value=large, clock=False), Number(factor))
    return Binary("+", product, replace(leaf, value=small, clock=False)) if small else product
