import math

import pytest

from mwp.algebra.forms import answer_of
from mwp.algebra.parse import parse_expression
from mwp.algebra.render import to_infix
from mwp.search.candidate import Candidate, Guess, Proposal
from mwp.search.confidence import PRIOR, gather, rank
from mwp.search.vote import pool_by_value
from mwp.text.admission import admit
from mwp.text.question.asked import Question


def candidate(equation, log_probability=-1.0, notation="E1"):
    tree = parse_expression(equation)
    return Candidate(Guess(tree, log_probability, notation), (answer_of(tree),))


def values(*candidates):
    return [pool.value for pool in pool_by_value(candidates)]


def test_the_most_votes_win_however_unlikely_each_is():
    assert values(candidate("7", -0.01), candidate("2 + 3", -5), candidate("10 / 2", -5)) == [5, 7]


def test_a_tie_goes_to_the_higher_log_probability():
    assert values(candidate("7", -2), candidate("5", -1)) == [5, 7]


def test_a_full_tie_goes_to_the_earlier_member():
    assert values(candidate("7"), candidate("5", notation="E2")) == [7, 5]


def test_rational_values_pool_exactly_and_irrational_ones_closely():
    assert len(values(candidate("1 / 3"), candidate("0.3333333333"))) == 2
    assert len(values(candidate("0.1 + 0.2"), candidate("3 / 10"))) == 1
    assert len(values(candidate("2 ^ 0.5 * 3"), candidate("18 ^ 0.5"))) == 1


def test_a_pool_shows_the_tree_decoders_equation_and_else_the_shortest():
    votes = [candidate("1 + 1 + 3", -0.1), candidate("2 + 3", -3)]
    assert to_infix(pool_by_value(votes)[0].equation) == "2 + 3"
    assert to_infix(pool_by_value([*votes, candidate("5 * 1 * 1", notation="")])[0].equation) == "5 * 1 * 1"


def test_before_calibration_confidence_is_the_pooled_probability():
    trees = [candidate(text, math.log(p), "") for text, p in [("7", 0.3), ("2 + 3", 0.25), ("3 + 2", 0.25)]]
    ranking = rank(gather(admit("2 and 3 make?"), Question(asked=True), Proposal(tuple(trees)), None), PRIOR)
    assert [one.pool.value for one in ranking] == [5, 7]
    assert [one.confidence for one in ranking] == pytest.approx([0.5, 0.3], abs=1e-3)
