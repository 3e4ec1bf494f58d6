"""Accuracy with its uncertainty, alone and in comparison."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_Z = 1.96  # 95%


@dataclass(frozen=True)
class Accuracy:
    accuracy: float
    count: int
    interval: tuple[float, float]

    def __str__(self) -> str:
        return f"{self.accuracy:.1%} of {self.count:,} (95%: {self.interval[0]:.1%} to {self.interval[1]:.1%})"


def accuracy(right: Sequence[bool]) -> Accuracy:
    """With Wilson's interval."""
    if not (count := len(right)):
        return Accuracy(0.0, 0, (0.0, 1.0))
    share, pull = sum(right) / count, _Z**2 / count
    centre = (share + pull / 2) / (1 + pull)
    spread = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    return Accuracy(share, count, (round(max(centre - spread, 0), 4), round(min(centre + spread, 1), 4)))


@dataclass(frozen=True)
class Difference:
    gain: float
    interval: tuple[float, float]


def paired_difference(new: Sequence[float], old: Sequence[float]) -> Difference:
    """The gain on the same problems. Only those where the two differ add uncertainty, so it is far tighter."""
    changes = [one - other for one, other in zip(new, old, strict=True)]
    count = max(len(changes), 1)
    gain = sum(changes) / count
    spread = _Z * math.sqrt(sum((change - gain) ** 2 for change in changes)) / count
    return Difference(gain, (gain - spread, gain + spread))
