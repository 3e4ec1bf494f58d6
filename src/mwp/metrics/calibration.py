"""Whether a confidence means what it says."""

from collections.abc import Sequence
from itertools import accumulate

_BINS = 10


def calibration_error(confidences: Sequence[float], right: Sequence[bool]) -> float:
    """The expected gap between confidence and accuracy, over ten equal ranges of confidence."""
    gaps = [0.0] * _BINS
    for confidence, is_right in zip(confidences, right, strict=True):
        gaps[min(int(confidence * _BINS), _BINS - 1)] += confidence - is_right
    return sum(map(abs, gaps)) / max(len(right), 1)


def precision_at(confidences: Sequence[float], right: Sequence[bool], coverages: Sequence[float]) -> list[float]:
    """For each coverage, the accuracy on that most confident share of the problems."""
    order = sorted(range(len(right)), key=lambda index: -confidences[index])
    totals = list(accumulate(int(right[index]) for index in order))
    counts = (max(round(coverage * len(right)), 1) for coverage in coverages)
    return [totals[count - 1] / count for count in counts]
