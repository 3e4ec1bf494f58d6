import pytest

from mwp.metrics.calibration import calibration_error, precision_at


def test_gaps_in_different_ranges_do_not_cancel():
    assert calibration_error([0.75] * 4, [True, True, True, False]) == 0
    assert calibration_error([1.0, 0.0], [False, True]) == 1


def test_precision_counts_the_most_confident_first():
    found = precision_at([0.1, 0.9, 0.5, 0.7], [False, True, False, True], [0.01, 0.5, 0.75, 1])
    assert found == pytest.approx([1, 1, 2 / 3, 0.5])
