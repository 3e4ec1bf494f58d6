import math

import pytest

from mwp.algebra.tree import Number
from mwp.search.candidate import Guess, Proposal
from mwp.search.mixture import Cascade, mix
from mwp.text.admission import admit


def beam(chances):
    return Proposal(tuple(Guess(Number.of(value), math.log(chance)) for value, chance in chances.items()))


def chances(proposal):
    return {guess.tree.value: math.exp(guess.log_probability) for guess in proposal.items}


def test_a_tree_that_two_beams_hold_is_one_guess_with_both_weights():
    mixed = mix([(0.25, beam({1: 0.8, 2: 0.2})), (0.75, beam({3: 0.5, 2: 0.48}))])
    assert list(chances(mixed)) == [2, 3, 1]
    assert chances(mixed) == pytest.approx({2: 0.41, 3: 0.375, 1: 0.2})


def test_equal_numbers_from_different_quantities_stay_apart():
    quantities = admit("Jo has 3 quarters and 3 dimes. How many cents are the dimes worth?").quantities
    guesses = tuple(Guess(Number.at(one, one.value), -1.0) for one in quantities)
    assert [guess.tree.quantity.unit for guess in mix([(1.0, Proposal(guesses))]).items] == ["quarters", "dimes"]


def test_the_other_networks_are_asked_only_where_the_first_is_unsure():
    first, asked = {"easy": beam({1: 0.99}), "hard": beam({1: 0.6}), "blank": beam({})}, []

    def others(problems):
        asked.append(problems)
        return [beam({2: 0.9}) for _ in problems]

    cascade = Cascade(lambda problems: [first[problem] for problem in problems], others, networks=3)
    easy, hard, blank = map(chances, cascade(list(first)))
    assert (easy, hard, blank) == (pytest.approx({1: 0.99}), pytest.approx({2: 0.6, 1: 0.2}), pytest.approx({2: 0.6}))
    cascade(["easy"])
    assert asked == [["hard", "blank"]]
