import numpy as np
import pytest

from mwp.metrics.accuracy import Changes, accuracy, paired_difference


def test_the_interval_is_wilsons():
    assert str(accuracy([True] * 780 + [False] * 220)) == "78.0% of 1,000 (95%: 75.3% to 80.5%)"
    assert accuracy([True] * 10).interval == (0.7225, 1)
    assert accuracy([]).interval == (0, 1)


def test_a_paired_difference_is_uncertain_only_where_the_two_differ():
    old = [True] * 500 + [False] * 500
    assert paired_difference(old, old).interval == (0, 0)
    gain = paired_difference([True] * 510 + [False] * 490, old)
    assert (gain.gain, *gain.interval) == pytest.approx((0.01, 0.0038, 0.0162), abs=1e-4)


def test_the_sign_test_is_exact():
    assert [Changes(50, *pair).chance_if_equal() for pair in ((0, 0), (0, 5), (1, 3))] == [1, 1 / 32, 5 / 16]


@pytest.mark.parametrize(("count", "gain_rate"), [(200, 0.0), (200, 0.03), (1000, 0.01), (2500, 0.05)])
def test_a_true_loss_of_the_margin_is_ruled_out_at_most_one_time_in_twenty(count, gain_rate):
    rates = [gain_rate, gain_rate + 0.02, 0.98 - 2 * gain_rate]
    draws = np.random.default_rng(0).multinomial(count, rates, 20_000).tolist()
    wrongly = sum(Changes(count, gained, lost).chance_if_worse(0.02) <= 0.05 for gained, lost, _ in draws)
    assert 0.01 < wrongly / len(draws) <= 0.05
