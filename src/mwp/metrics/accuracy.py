"""Accuracy with its uncertainty, alone and in comparison."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import NormalDist
from typing import Self

import numpy as np
from numpy.typing import NDArray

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


@dataclass(frozen=True)
class Changes:
    """How a new model's results differ from an old one's, on the same problems."""

    count: int
    gained: int
    lost: int

    @classmethod
    def between(cls, new: NDArray[np.bool_], old: NDArray[np.bool_]) -> Self:
        return cls(len(new), int((new & ~old).sum()), int((old & ~new).sum()))

    @property
    def loss(self) -> float:
        return (self.lost - self.gained) / max(self.count, 1)

    def chance_if_equal(self) -> float:
        """Of gaining so few of the problems that changed: the exact one-sided sign test."""
        changed = self.gained + self.lost
        return sum(math.comb(changed, gained) for gained in range(self.gained + 1)) / (1 << changed)

    def chance_if_worse(self, margin: float) -> float:
        """Of doing so well, were the true loss `margin`: Tango's score test (1998), corrected for continuity.

        Its variance is the one under that loss, so it does not vanish where few problems changed.
        """
        count, gained, lost = self.count, self.gained, self.lost
        linear = gained + lost - margin * (2 * count + gained - lost)
        gain_rate = (linear + math.sqrt(linear**2 + 8 * count * gained * margin * (1 - margin))) / (4 * count)
        spread = math.sqrt(count * (2 * gain_rate + margin * (1 - margin)))
        return NormalDist().cdf((lost - gained - count * margin + 0.5) / spread)
