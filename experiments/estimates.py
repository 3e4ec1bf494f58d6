"""95% intervals that allow for both sources of luck: which problems were scored, and which seeds were drawn."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.stats import t as student

from mwp.metrics.accuracy import accuracy, paired_difference
from mwp.text.tokens import Array


@dataclass(frozen=True)
class Estimate:
    """In percentage points."""

    mean: float
    interval: tuple[float, float]
    seeds: tuple[float, ...]

    def __str__(self) -> str:
        return f"{self.mean:.1f} ({self.interval[0]:.1f} to {self.interval[1]:.1f})"


class Gain(Estimate):
    def __str__(self) -> str:
        return f"{self.mean:+.1f} ({self.interval[0]:+.1f} to {self.interval[1]:+.1f})"


def share(right: Array) -> Estimate:
    """From [seeds, problems]."""
    mean, (low, high), seeds = _widened(right, accuracy(right.mean(0).tolist()).interval)
    return Estimate(mean, (max(low, 0), min(high, 100)), seeds)


def gain(new: Array, old: Array) -> Gain:
    """From two [seeds, problems], paired by both."""
    interval = paired_difference(new.mean(0).tolist(), old.mean(0).tolist()).interval
    mean, (low, high), seeds = _widened(new.astype(float) - old, interval)
    return Gain(mean, (max(low, -100), min(high, 100)), seeds)


def _widened(values: Array, interval: tuple[float, float]) -> tuple[float, tuple[float, float], tuple[float, ...]]:
    """Add Student's interval over the seeds to the one over the problems, in quadrature."""
    seeds = 100 * values.mean(1)
    mean, count = float(seeds.mean()), len(seeds)
    luck = student.ppf(0.975, count - 1) * np.std(seeds, ddof=1) / math.sqrt(count) if count > 1 else 0
    below, above = (math.hypot(100 * end - mean, luck) for end in interval)
    return mean, (mean - below, mean + above), tuple(seeds.tolist())
