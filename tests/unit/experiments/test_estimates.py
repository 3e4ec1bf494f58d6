import numpy as np
import pytest

from experiments.estimates import gain, share


def test_one_seed_gives_wilsons_interval():
    assert str(share(np.array([[True] * 80 + [False] * 20]))) == "80.0 (71.1 to 86.7)"


def test_seeds_that_disagree_widen_the_interval():
    steady, unsteady = (share(np.arange(1000) < np.array(ends)[:, None]) for ends in ([500] * 3, [450, 500, 550]))
    assert steady.mean == pytest.approx(unsteady.mean)
    assert unsteady.interval[0] < steady.interval[0] < steady.interval[1] < unsteady.interval[1]


def test_the_paired_interval_covers_the_true_gain():
    rng, covered = np.random.default_rng(0), 0
    for _ in range(200):
        ease = rng.uniform(0.2, 0.7, 300)
        new, old = (rng.random((3, 300)) < ease + lift + rng.normal(0, 0.02, (3, 1)) for lift in (0.05, 0))
        low, high = gain(new, old).interval
        covered += low <= 5 <= high
    assert covered >= 186
