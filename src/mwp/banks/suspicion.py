"""The chance that a key is wrong, by Bayes' rule over the model's calibrated confidences.

Plain disagreement says little, since the model is often wrong. But when it is, the right answer is usually among
its other candidates, and it knows how often it is not: that is the confidence left for "none of these". So we ask
how likely this very key would be if it were right, and how likely if it were wrong.
"""

import math
from collections.abc import Sequence

from mwp.algebra.evaluate import Value
from mwp.banks.keys import Key

WRONG_SHARE = 0.1  # the prior: how many of a bank's keys we expect to be wrong
SUSPECT_FROM = 2 / 3  # twice as likely wrong as right

# How wrong keys come about. These are assumptions about people, and hold for any model.
TEMPTED = 0.2  # a mistake in reasoning that is also one of the model's candidates
MISTYPED = 0.2  # the right answer with one digit changed, two swapped, or its point moved
UNRELATED = 0.6  # any other number, such as another row's key

_POINT_MOVED = 0.25  # of mistyped keys
_FLOOR = 1e-3  # no calibration on a few thousand problems can vouch for a smaller chance


def likelihood_ratio(key: Key, unit: str, candidates: Sequence[tuple[Value, float]]) -> float:
    """P(key | it is wrong) / P(key | it is right), from each candidate's value and confidence."""
    own = sum(confidence for value, confidence in candidates if key.agrees(value, unit))
    others = [(value, confidence) for value, confidence in candidates if not key.agrees(value, unit)]
    none = max(1 - own - sum(confidence for _, confidence in others), _FLOOR)
    written = _written(key.value * 100 if key.percent else key.value)
    by_chance = _chance_of(written)

    if_right = own + none * by_chance
    tempted = 1 / max(len(others), 1) if own else 0
    mistyped = sum(confidence * _chance_of_typo(written, _written(value)) for value, confidence in others)
    if_wrong = (1 - own) * (TEMPTED * tempted + UNRELATED * by_chance) + MISTYPED * mistyped
    return max(if_wrong, 0) / if_right


def posterior(prior: float, ratio: float) -> float:
    return prior * ratio / (prior * ratio + 1 - prior)


def _written(value: Value) -> str:
    return f"{float(value):.4f}".rstrip("0").rstrip(".")


def _chance_of(written: str) -> float:
    """That an answer we know nothing about is this one: it needs the same size, and the same significant digits."""
    digits = len(written.replace(".", "").strip("-0"))
    return 1 / (3 * 10 ** min(max(digits, 1), 3))


def _chance_of_typo(typed: str, meant: str) -> float:
    """Either the point moves a place or two, or a digit becomes one of nine others or swaps with its neighbour."""
    if any(math.isclose(float(typed), float(meant) * 10.0**places) for places in (-2, -1, 1, 2)):
        return _POINT_MOVED / 4
    if len(typed) != len(meant):
        return 0
    changed = [place for place in range(len(typed)) if typed[place] != meant[place]]
    swapped = len(changed) == 2 and changed[1] == changed[0] + 1 and sorted(typed) == sorted(meant)
    return (1 - _POINT_MOVED) / (10 * len(meant)) if len(changed) == 1 or swapped else 0
