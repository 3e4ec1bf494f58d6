import random

import pytest

from mwp.banks.keys import read_key
from mwp.banks.suspicion import SUSPECT_FROM, WRONG_SHARE, likelihood_ratio, posterior


def suspicion(key, *candidates):
    return posterior(WRONG_SHARE, likelihood_ratio(read_key(key), "", candidates))


def test_only_a_sure_model_makes_a_key_suspect():
    assert suspicion("50", (27, 0.99)) > SUSPECT_FROM > suspicion("50", (27, 0.6))


def test_a_likely_candidate_counts_for_the_key():
    assert suspicion("45", (27, 0.9), (45, 0.09)) < SUSPECT_FROM < suspicion("50", (27, 0.9), (45, 0.09))


def test_a_slip_of_the_finger_is_likelier_than_a_coincidence():
    assert suspicion("1278", (1287, 0.7)) > SUSPECT_FROM > suspicion("4536", (1287, 0.7))
    assert suspicion("128.7", (1287, 0.7)) > SUSPECT_FROM


def test_no_candidates_leave_about_the_prior():
    assert suspicion("50") == pytest.approx(WRONG_SHARE, abs=0.05)


def test_more_confidence_in_another_answer_never_helps_the_key():
    rng = random.Random(0)
    for _ in range(200):
        key, answer = rng.sample(range(1, 300), 2)
        low, high = sorted([rng.random(), rng.random()])
        assert 0 <= suspicion(str(key), (answer, low)) <= suspicion(str(key), (answer, high)) <= 1
        assert suspicion(str(key), (key, high)) <= suspicion(str(key), (key, low))
