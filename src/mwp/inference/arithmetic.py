"""Bare sums, such as `3 + 4 = ?`, 计算12×5 or `a) 3x + 5 = 20 b) √49`, need no model: they are computed."""

import re
from dataclasses import replace
from itertools import pairwise

from mwp.algebra.tree import Expr
from mwp.inference.answering import Asked, answers_to
from mwp.inference.ranking import Ranking
from mwp.search.candidate import Candidate, Guess
from mwp.search.confidence import Ranked
from mwp.search.vote import Pool
from mwp.text.admission import MAX_NUMBERS
from mwp.text.problem import Problem
from mwp.text.question.parts import split_questions
from mwp.text.reader import read_problem
from mwp.text.sums import is_instruction, read_sum

_MOST_CUTS = 2 * MAX_NUMBERS  # each stretch is read anew
_OPERATION = re.compile(r"[-+*/^√]|\bx\b|plus|minus|times|divide|[加减乘除]")
_BETWEEN_SUMS = re.compile(
    r"\A\D*(?:[:：。]|(?=[(（][a1][)）]))"  # a heading
    r"|[\n;；][\s;；]*+|</p>|<br ?/?>"
    r"|(?<=[=＝])[\s,，]++(?=[\d.]++ ?[-+*/×÷＋－][^=＝a-z\n]*+[=＝])"  # 3+4=  5×6=
)


def compute_sums(problem: Problem) -> Ranking | None:
    """None for any other problem. Raises `AlgebraError` for a sum that has no value."""
    if sums := _several(problem):
        problem = replace(problem, quantities=tuple(one for part, _ in sums for one in part.quantities))
    elif tree := read_sum(problem):
        sums = [(problem, tree)]
    else:
        return None
    return Ranking(problem, [_computed(Asked(part), tree) for part, tree in sums], None)


def _several(problem: Problem) -> list[tuple[Problem, Expr]]:
    """Each sum is read by itself, where it stands in the text, so that its label is a leading one."""
    if sum(bool(_OPERATION.search(piece)) for piece in problem.pieces) < 2:
        return []
    cuts = {0, *(len(part.stem) for part in split_questions(problem))}
    cuts |= {match.end() for match in _BETWEEN_SUMS.finditer(problem.stem)}
    sums = []
    for start, end in pairwise(sorted(cuts)) if 2 < len(cuts) <= _MOST_CUTS else ():
        part = read_problem(" " * start + problem.text[start:end], problem.language)
        if tree := read_sum(part):
            sums.append((part, tree))
        elif not is_instruction(part):
            return []
    return sums if len(sums) > 1 else []


def _computed(asked: Asked, tree: Expr) -> tuple[Asked, list[Ranked]]:
    return asked, [Ranked(Pool([Candidate(Guess(tree, 0.0), answers_to(asked, tree))], []), 1.0)]
