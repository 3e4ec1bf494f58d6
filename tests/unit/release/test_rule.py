import numpy as np
import pytest

from benchmarks.gate import error_rates
from mwp.metrics.accuracy import Changes
from mwp.release.gate import Comparison
from mwp.release.rule import MARGIN, fewest_rows, objection


def test_a_loss_must_be_ruled_out_and_not_merely_unproven():
    assert "gains 110 and loses 139 of 1,000" in objection(Changes(1000, 110, 139), {}, "it")
    assert "does not rule out a loss of 2 points" in objection(Changes(200, 10, 10), {}, "it")
    assert objection(Changes(2000, 50, 55), {}, "it") is None


def test_the_fewest_rows_can_pass_a_model_that_gives_the_same_answers():
    assert objection(Changes(fewest_rows(MARGIN), 0, 0), {}, "it") is None
    assert objection(Changes(150, 0, 0), {}, "it")


def test_a_gain_elsewhere_cannot_hide_a_loss_on_one_group_but_noise_passes():
    pooled, others = Changes(2000, 200, 40), {str(number): Changes(50, 2, 5) for number in range(20)}
    assert objection(pooled, others, "it") is None
    assert "(clock), a loss of 24.0 points" in objection(pooled, others | {"clock": Changes(50, 0, 12)}, "it")


@pytest.mark.parametrize("differ", [0.0, 0.05, 0.1])
def test_both_error_rates_are_bounded_with_2_450_rows(differ):
    rows, rng = np.arange(2450), np.random.default_rng(0)
    old = rng.random(len(rows)) < 0.75
    groups = {"math23k": rows < 1000, "written": rows >= 1550, "no twin": rows % 5 > 0}
    groups |= {f"kind {kind}": groups["written"] & (rows % 20 == kind) for kind in range(20)}
    real = Comparison({"old": old, "new": old ^ (rng.permutation(rows) < differ * len(rows))}, groups)
    rates = error_rates(real, MARGIN, 600)
    assert rates["worse_passes"] <= 0.05 + 0.02  # twice the error of so few trials
    assert rates["equal_passes_two_rivals"] >= 0.8
