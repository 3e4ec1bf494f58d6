import random
from fractions import Fraction

import pytest

from mwp.algebra.answers import Answer
from mwp.algebra.forms import answer_of
from mwp.algebra.parse import parse_expression
from mwp.banks.evidence import weigh
from mwp.banks.suspicion import SUSPECT_FROM, WRONG_SHARE, Reliability, fit, posterior
from mwp.search.candidate import Candidate, Guess
from mwp.search.confidence import Ranked
from mwp.search.vote import Pool
from mwp.text.admission import admit


def evidence(key, candidates, numbers=(1300, 13)):
    problem = admit("A shop has {} pens and sells {}. How many are left?".format(*numbers))
    trees = {parse_expression(tree): confidence for tree, confidence in candidates.items()}
    ranked = [Ranked(Pool([Candidate(Guess(tree, 0), (answer_of(tree),))], []), share) for tree, share in trees.items()]
    return weigh([Answer("number", Fraction(key))], ranked, problem)


def suspicion(key, candidates):
    return posterior(WRONG_SHARE, Reliability().ratio(evidence(key, candidates)))


def test_a_slip_of_the_finger_is_suspect():
    assert min(suspicion(key, {"1300 - 13": 0.8}) for key in ("1278", "128.7", "1297")) > SUSPECT_FROM


def test_a_key_that_another_sum_gives_is_not_suspect_on_the_models_word_alone():
    assert suspicion(1313, {"1300 - 13": 0.999}) < SUSPECT_FROM < suspicion(4536, {"1300 - 13": 0.999})


def test_a_likely_candidate_counts_for_the_key():
    assert suspicion(1313, {"1300 - 13": 0.9, "1300 + 13": 0.09}) < suspicion(1313, {"1300 - 13": 0.9})


def test_a_model_that_is_unsure_accuses_no_unrelated_key():
    assert suspicion(4536, {"1300 - 13": 0.3}) < SUSPECT_FROM


def bank(wrong_share):
    """The model is always 99% sure, but a third of the answers need a number that the text does not give."""
    rng = random.Random(0)
    for _ in range(600):
        a, b = rng.randint(300, 900), rng.randint(20, 90)
        key = a - b if rng.random() < 2 / 3 else a - 3 * b
        spoiled = rng.random() < wrong_share
        key = rng.choice([key * 10, key + 1, rng.randint(1, 5000)]) if spoiled else key
        yield spoiled, evidence(key, {f"{a} - {b}": 0.99}, (a, b))


@pytest.mark.parametrize("wrong_share", [0, 0.1])
def test_the_bank_shows_how_far_an_over_confident_model_can_be_trusted(wrong_share):
    spoiled, rows = zip(*bank(wrong_share), strict=True)
    fitted = fit(rows)
    suspects = [
        wrong
        for wrong, row in zip(spoiled, rows, strict=True)
        if posterior(fitted.wrong_share, fitted.ratio(row)) >= SUSPECT_FROM
    ]
    assert fitted.trust[-1] == pytest.approx(2 / 3, abs=0.07)
    assert fitted.wrong_share == pytest.approx(wrong_share, abs=0.04)
    assert suspects.count(False) <= 3 and suspects.count(True) >= sum(spoiled) / 6


def test_a_share_that_is_given_stays_and_an_empty_bank_has_the_usual_one():
    assert (fit([row for _, row in bank(0)], 0.3).wrong_share, fit([]).wrong_share) == (0.3, WRONG_SHARE)
