"""The chance that a key is wrong, by Bayes' rule, with the model's reliability learnt from the bank itself.

A model is too sure of itself on problems unlike those it was trained on. But most of a bank's keys are right, so they
show how far its confidence holds on this bank, and where the answer lies when it does not. Wrong keys give themselves
away as slips, and as numbers that no sum gives. Expectation-maximisation fits both at once.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from mwp.banks.evidence import Evidence

WRONG_SHARE = 0.1  # of a bank's keys, until the bank shows otherwise
SUSPECT_FROM = 0.6

# How wrong keys come about. These are assumptions about people, and hold for any model.
SLIPPED = 0.4
REASONED = 0.3  # a wrong sum, which may have tempted the model too
UNRELATED = 0.3  # any other number, such as another row's key
_WRONG_SUMS = (0.3, 0.1, 0.5, 0.05, 0.05)  # over the explanations of `Evidence`

# Where the fit starts, and what it is pulled towards with the weight of so many rows.
_PRIOR_ROWS = 20
_BANDS = (0.6, 0.9)  # of the model's confidence
_TRUST = (0.7, 0.8, 0.94)
_MISSES = ((0.15, 0.1, 0.2, 0.25, 0.3), (0.25, 0.1, 0.3, 0.15, 0.2))
_ROUNDS = 25
_FLOOR = 1e-3  # no calibration on a few thousand problems can vouch for a smaller chance

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Reliability:
    """Of a model on a bank, and of the bank's keys."""

    wrong_share: float = WRONG_SHARE
    trust: Array = field(default_factory=lambda: np.array(_TRUST))  # that the confidences hold, in each band
    misses: Array = field(default_factory=lambda: np.array(_MISSES))  # (plain, explanation): where else the answer is

    def ratio(self, evidence: Evidence) -> float:
        """P(key | it is wrong) / P(key | it is right)."""
        right, wrong = self._likelihoods(np.array([evidence], float))
        return float(wrong.sum() / right.sum())

    def _likelihoods(self, rows: Array) -> tuple[Array, Array]:
        """If the key is right (row, trusted, its candidate or an explanation), and if it is wrong (row, trusted)."""
        (best, total, own, slip, plain), explained = rows.T[:5], rows[:, 5:]
        trust, chance = self.trust[np.digitize(best, _BANDS)], explained[:, -1]
        weights = np.stack([1 - trust, trust], 1)
        none = np.stack([np.ones(len(rows)), np.maximum(1 - total, _FLOOR)], 1)
        missed = none[:, :, None] * (self.misses[plain.astype(int)] * explained)[:, None]
        right = np.concatenate([np.stack([0 * own, own], 1)[:, :, None], missed], 2)
        invented = REASONED * explained @ _WRONG_SUMS + UNRELATED * chance
        slipped = SLIPPED * (np.stack([0 * slip, slip], 1) + none * chance[:, None])
        wrong = slipped + np.stack([invented, np.maximum(1 - own, 0) * invented], 1)
        return weights[:, :, None] * right, weights * wrong


def fit(evidence: Sequence[Evidence], wrong_share: float | None = None) -> Reliability:
    """A `wrong_share` that is given stays as it is."""
    rows = np.array(evidence, float).reshape(-1, len(Evidence._fields))
    bands, plain = np.eye(len(_TRUST))[np.digitize(rows[:, 0], _BANDS)], np.eye(2)[rows[:, 4].astype(int)]
    fitted = prior = Reliability(wrong_share or WRONG_SHARE)
    for _ in range(_ROUNDS):
        right, wrong = fitted._likelihoods(rows)
        right, wrong = right * (1 - fitted.wrong_share), wrong * fitted.wrong_share
        total = right.sum((1, 2)) + wrong.sum(1)
        right, wrong = right / total[:, None, None], wrong / total[:, None]
        trusted = right[:, 1].sum(1) + wrong[:, 1]
        misses = plain.T @ right[:, :, 1:].sum(1) + _PRIOR_ROWS * prior.misses
        fitted = Reliability(
            wrong_share or float(wrong.sum() + _PRIOR_ROWS * WRONG_SHARE) / (len(rows) + _PRIOR_ROWS),
            (trusted @ bands + _PRIOR_ROWS * prior.trust) / (bands.sum(0) + _PRIOR_ROWS),
            misses / misses.sum(1, keepdims=True),
        )
    return fitted


def posterior(prior: float, ratio: float) -> float:
    return prior * ratio / (prior * ratio + 1 - prior)
