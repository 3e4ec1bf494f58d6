import pytest

from mwp.metrics.accuracy import accuracy, paired_difference


def test_the_interval_is_wilsons():
    assert str(accuracy([True] * 780 + [False] * 220)) == "78.0% of 1,000 (95%: 75.3% to 80.5%)"
    assert accuracy([True] * 10).interval == (0.7225, 1)
    assert accuracy([]).interval == (0, 1)


def test_a_paired_difference_is_uncertain_only_where_the_two_differ():
    old = [True] * 500 + [False] * 500
    assert paired_difference(old, old).interval == (0, 0)
    gain = paired_difference([True] * 510 + [False] * 490, old)
    assert (gain.gain, *gain.interval) == pytest.approx((0.01, 0.0038, 0.0162), abs=1e-4)
