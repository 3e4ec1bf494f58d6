"""How often an answer changes when it should not: with a new name, with new numbers, or with an idle number."""

import random
from collections.abc import Sequence
from dataclasses import asdict, replace
from fractions import Fraction
from typing import Any

from mwp.algebra.evaluate import value_or_none
from mwp.corpus.augmentation.idle import add_idle_number
from mwp.corpus.augmentation.rename import rename
from mwp.corpus.augmentation.renumber import renumber
from mwp.corpus.example import Example
from mwp.inference.ranking import Ranking
from mwp.inference.solver import Solver
from mwp.metrics.accuracy import accuracy


def changed_answers(solver: Solver, examples: Sequence[Example]) -> dict[str, Any]:
    """The share of answers that each change moves, of the problems that it applies to.

    Right and wrong answers count alike. Under new numbers, the model's own first tree says what to expect.
    """
    rng = random.Random(0)
    solved = [one for one in _as_solved(solver, examples) if one.equation and value_or_none(one.equation) is not None]
    variants = {
        "name": [_retold(one, rename(one.problem.text, one.problem.language, rng)) for one in solved],
        "numbers": [renumber(one, _constants(solver, one), rng) for one in solved],
        "idle_number": [_retold(one, add_idle_number(one.problem.stem, one, rng)) for one in solved],
    }
    shares = {}
    for change, copies in variants.items():
        expected = [copy for copy, one in zip(copies, solved, strict=True) if copy.problem.text != one.problem.text]
        pairs = zip(expected, _as_solved(solver, expected), strict=True)
        score = asdict(accuracy([_value(before) != _value(after) for before, after in pairs]))
        shares[change] = {"changed": score.pop("accuracy")} | score
    return shares


def _as_solved(solver: Solver, examples: Sequence[Example]) -> list[Example]:
    """With the model's best tree in place of the label."""
    rankings = solver.rank_many([example.problem.text for example in examples])
    trees = (
        one.answers[0].pool.best.guess.tree if isinstance(one, Ranking) and one.answers else None for one in rankings
    )
    return [replace(example, equation=tree) for example, tree in zip(examples, trees, strict=True)]


def _retold(example: Example, text: str) -> Example:
    return replace(example, problem=replace(example.problem, text=text))


def _constants(solver: Solver, example: Example) -> Sequence[Fraction]:
    return solver.model(example.problem.language).members[0].vocabulary.convention.constant_values


def _value(example: Example) -> object:
    return example.equation and value_or_none(example.equation)
