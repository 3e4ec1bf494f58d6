"""Draw a situation's numbers, and keep only draws that make sense: positive, and whole where they count."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from random import Random

from mwp.corpus.stories.relations import Relation, compute

POOLS = ("count", "measure", "price", "percent", "fraction", "tenths")
SCALES = (9, 12, 15, 20, 20, 30, 40, 50, 60, 80, 99, 99, 200, 500, 900)  # a story's largest `count`

_TRIES = 60
_PERCENTS = (
    2,
    4,
    5,
    5,
    6,
    8,
    10,
    10,
    12,
    15,
    15,
    20,
    20,
    25,
    25,
    30,
    35,
    40,
    40,
    45,
    50,
    60,
    65,
    70,
    75,
    80,
    90,
)
_DENOMINATORS = (2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 8, 10)


def draw(pool: str, scale: int, rng: Random) -> Fraction:
    """One number from a named pool, or from a range such as `2..12` or `20..400..20`."""
    match pool:
        case "count":
            return Fraction(rng.randint(2, scale))
        case "measure":  # the scale's parity keeps one story's numbers alike: all whole, or all decimal
            return Fraction(rng.randint(2, scale)) if scale % 2 == 0 else Fraction(rng.randint(11, 250), 10)
        case "price":
            return Fraction(rng.randint(2, min(scale, 60))) if scale % 2 == 0 else Fraction(rng.randint(21, 300), 20)
        case "percent":
            return Fraction(rng.choice(_PERCENTS), 100)
        case "tenths":  # the share of a price that is paid: 八五折
            return Fraction(rng.randint(10, 19), 20)
        case "fraction":
            denominator = rng.choice(_DENOMINATORS)
            return Fraction(rng.randrange(1, denominator), denominator)
    low, high, *step = map(int, pool.split(".."))
    return Fraction(rng.randrange(low, high + 1, *step))


def draw_values(
    pools: Mapping[str, str], formulas: Sequence[Relation], scale: int, rng: Random, *, places: int
) -> dict[str, Fraction] | None:
    """A value for each variable. Derived ones are positive, not 1, and have at most `places` decimals."""
    for _ in range(_TRIES):
        values = {name: draw(pool, scale, rng) for name, pool in pools.items()}
        if len(set(values.values())) < len(values):
            continue
        for relation in formulas:
            value = values[relation.variable] = Fraction(compute(relation.formula, values))
            if value.numerator <= 0 or value == 1 or 10**places % value.denominator:
                break
        else:
            return values
    return None
