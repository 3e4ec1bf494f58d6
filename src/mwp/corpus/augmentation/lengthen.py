"""A sum with more terms. The corpora seldom add over three numbers, so models stop early."""

import random
import re
from dataclasses import replace
from itertools import pairwise

from mwp.algebra.chains import join_chain, split_chain
from mwp.algebra.tree import Number
from mwp.corpus.example import Example
from mwp.text.reader import read_problem

_MOST_TERMS = 6
_BETWEEN_TERMS = re.compile(
    r"( ?[^\W\d]{0,12})(?:,? and |, |[、，和])(\$?)"
)  # the unit, the joint, the next one's sign


def lengthen(example: Example, rng: random.Random) -> Example:
    """With more numbers in a list whose neighbours are all added. The row itself, if it has no such list."""
    if not example.equation:
        return example
    problem, (added, taken) = example.problem, split_chain(example.equation, "+")
    for first, second in pairwise(problem.quantities):
        between = _BETWEEN_TERMS.fullmatch(problem.text, first.span[1], second.span[0])
        listed = first.kind == second.kind == "integer" and first.unit == second.unit
        if between and listed and {Number(first.value), Number(second.value)} <= {*added} and len(added) < _MOST_TERMS:
            near = {round(first.value * 2 ** rng.uniform(-1, 1)) + step for step in range(2, 14)}
            free = sorted(near - {one.value for one in problem.quantities})
            new = rng.sample(free, min(rng.randint(1, _MOST_TERMS - len(added)), len(free)))
            joint = between[1] + ("、" if problem.language == "zh" else ", ") + between[2]
            text = problem.text[: first.span[1]] + "".join(f"{joint}{n}" for n in new) + problem.text[first.span[1] :]
            equation = join_chain("+", [*added, *map(Number.of, new)], taken)
            return replace(example, problem=read_problem(text, problem.language), equation=equation, key="", answers=())
    return example
