"""Read answer keys, and compare answers by value."""

import math

from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.parse import parse_expression

TOLERANCE = 1e-4  # the benchmarks' rule


def parse_key(key: str) -> Value:
    """The value of `0.75`, `((3)/(4))`, `75%` or `2((3)/(4))`. Raises `AlgebraError` for anything else."""
    return evaluate(parse_expression(key))


def matches(answer: Value, key: Value, *, percent: bool = False, benchmark: bool = False) -> bool:
    """Whether an answer agrees with a key.

    A key gives 25% as 25 or as 0.25, so a `percent` answer may match either. Outside a `benchmark`, small
    values must also agree to one part in a thousand, so that 0.00004 is not 0.00009.
    """
    tolerance = TOLERANCE if benchmark else min(TOLERANCE, math.fabs(key) / 1000)
    return math.fabs(answer - key) <= tolerance or (percent and math.fabs(answer / 100 - key) <= tolerance)
