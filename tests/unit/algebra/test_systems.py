import random

import pytest

from mwp.algebra.forms import answers_of
from mwp.algebra.parse import parse_sides
from mwp.algebra.systems import solve_system
from mwp.algebra.tree import AlgebraError, Symbol


def solved(*equations):
    tree = solve_system([tuple(parse_sides(one)) for one in equations], Symbol("x"), Symbol("y"))
    return [answer.number for answer in answers_of(tree)]


def test_a_linear_system_gives_both_unknowns_in_order():
    rng = random.Random(0)
    for _ in range(8):
        x, y, a, b, c = rng.sample(range(2, 40), 5)
        assert solved(f"{a}x + {b}y = {a * x + b * y}", f"x - {c}y = {x - c * y}") == [x, y]


def test_equations_that_say_the_same_have_no_solution():
    with pytest.raises(AlgebraError):
        solved("x + y = 10", "2x + 2y = 20")
