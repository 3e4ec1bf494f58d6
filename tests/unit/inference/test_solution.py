"""Whatever tree a decoder writes, it is left out or written as a solution."""

import json
import random
from fractions import Fraction

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import FORMS, THEN, Binary, Number, Rounding, Symbol
from mwp.search.candidate import Guess, Proposal
from mwp.text.symbols import ROUNDINGS, SCHOOL
from tests.stand_in import solver_proposing

CONSTANTS = [Number(Fraction(value)) for value in ("0", "0.5", "1", "2", "3.14", "60", "100")]
TEXTS = [
    "Mina has 27 figs and Raj has 6. Who has more? How many more? What is the ratio of the two?",
    "A train leaves at 23:30 and takes 1 hour 35 minutes at 72 km/h, until 2:10. When does it arrive?",
    "A rope is 3 m long, and 40 cm of it, or 2/15, is red. What percent is left, to the nearest tenth?",
    "Jo has $4.50, 3 quarters and 0 dimes. How much is that? A. $5.25 B. 2:3 C. 25% D. 3 o'clock E. Jo",
    "A tank of 2 square metres holds 500 litres at -4 degrees for 3 days. What fraction is used in 5 hours?",
    "27个苹果，每6个装一盒，每盒3元5角，可以装几盒，还剩几个？",
    "甲店3本24元，乙店5本35元，打八折。(1)哪家店贵？(2)带12万元够吗？(3)便宜百分之几？",
    "上午8时出发，每分钟走80米，走了2.5千米，休息1小时20分，几时到？A.10时 B.9:30 C.够",
    "男生20人，女生25人，占15%，男生与女生的比是多少？",
]


def random_tree(rng, leaves, depth, operators=SCHOOL.operators):
    if not depth or rng.random() < 0.2:
        return rng.choice(leaves)
    operator = rng.choice(operators)
    formless = [one for one in SCHOOL.operators if one not in (*FORMS, THEN)]
    below = SCHOOL.operators if operator == THEN or rng.random() < 0.1 else formless  # else few would have a value
    left, right = (random_tree(rng, leaves, depth - 1, below) for _ in range(2))
    return Rounding(operator, Binary("/", left, right)) if operator in ROUNDINGS else Binary(operator, left, right)


@pytest.mark.parametrize("text", TEXTS)
def test_any_tree_gives_a_solution_or_a_coded_error(text):
    rng, solver = random.Random(0), solver_proposing({})

    def propose(problems):
        (problem,) = problems
        stated = [Number.at(one, value) for one in problem.quantities for value in (one.value, one.value, *one.parts)]
        leaves = [*stated, *stated, *CONSTANTS, *map(Symbol, SCHOOL.earlier)]
        trees = [random_tree(rng, leaves, rng.randint(1, 3)) for _ in range(2)]
        return [Proposal(tuple(Guess(tree, -1.0, rounds=rng.random() < 0.8) for tree in trees))]

    for model in solver.models.values():
        model.proposers = {"ad": propose}
    solutions = [solver.solve(text) for _ in range(150)]
    json.dumps([solution.to_dict() for solution in solutions], allow_nan=False)
    answered = [solution for solution in solutions if not solution.error]
    assert len(answered) > 50
    for solution in answered:
        assert solution.answer == pytest.approx(float(evaluate(parse_expression(solution.equation))))
