"""How likely a number is to come about by chance, by a slip of the hand, or by some sum on a problem's numbers."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from mwp.text.problem import Problem

_SIZES = 3  # the powers of ten that most answers span
_SIZE_SPREAD = 0.5  # in powers of ten
_LESS_NEAT = 0.2
_MOST_OPERANDS = 4  # of a short sum
_MOST_NUMBERS = 5  # among more, some short sum gives nearly any value
_UNUSED_NUMBER = 0.3  # how much less likely a sum is for each number of the text that it leaves out
_MISCOUNTS = (1, 2, 10)  # a lost carry, or a finger too many


def by_chance(value: float) -> float:
    """That an answer we know nothing about is this one: it needs the same size, and the same significant digits."""
    digits = len(_written(value).replace(".", "").strip("-0"))
    return 1 / (_SIZES * 10 ** min(max(digits, 1), 3))


def by_likeness(value: float, like: float) -> float:
    """That an answer of about the other's size, and seldom less neat, is this one."""
    if value * like <= 0:
        return 0
    size = math.exp(-abs(math.log10(value / like)) / _SIZE_SPREAD) / (2 * _SIZE_SPREAD)
    return by_chance(value) * _SIZES * size * (_LESS_NEAT if _places(value) > _places(like) else 1)


def by_slip(typed: float, meant: float) -> float:
    """In equal shares: a digit is changed or swaps with its neighbour, the point moves, or the count is just out."""
    one, other = _written(typed), _written(meant)
    changed = [place for place, pair in enumerate(zip(one, other, strict=False)) if len(set(pair)) > 1]
    swapped = len(changed) == 2 and changed[1] == changed[0] + 1 and sorted(one) == sorted(other)
    mistyped = len(one) == len(other) and (len(changed) == 1 or swapped)
    moved = any(math.isclose(typed, meant * 10.0**places) for places in (-2, -1, 1, 2))
    miscounted = any(math.isclose(abs(typed - meant), gap) for gap in _MISCOUNTS)
    return (mistyped / (10 * len(other)) + moved / 4 + miscounted / (2 * len(_MISCOUNTS))) / 3


def by_one_more_step(value: float, start: float, problem: Problem) -> float:
    """That `start` lacks one last step, with a number of the text, a unit's factor or a fence post."""
    operands = {*_numbers(problem), 1, 2, 10, 60, 100, 1000}
    return _share(value, Counter(result for operand in operands for result in _results(start, operand)))


def by_short_sum(value: float, problem: Problem) -> float:
    """That up to four of the text's numbers, each used once, give the value."""
    if len(numbers := _numbers(problem)) > _MOST_NUMBERS:
        return by_chance(value)
    reached: dict[tuple[int, ...], set[float]] = {(place,): {number} for place, number in enumerate(numbers)}
    weights: Counter[float] = Counter()
    for size in range(1, min(len(numbers), _MOST_OPERANDS) + 1):
        for used in combinations(range(len(numbers)), size):
            values = reached.setdefault(used, set())
            for left in (left for count in range(1, size // 2 + 1) for left in combinations(used, count)):
                right = tuple(place for place in used if place not in left)
                values.update(one for a in reached[left] for b in reached[right] for one in _results(a, b))
            if neat := [one for one in values if _places(one) <= max(map(_places, [value, *numbers]))]:
                weights.update(dict.fromkeys(neat, _UNUSED_NUMBER ** (len(numbers) - size) / len(neat)))
    return _share(value, weights)


def _numbers(problem: Problem) -> list[float]:
    """With the whole that a fraction or a percentage is a share of."""
    shares = any(quantity.kind in ("fraction", "percent", "tenths") for quantity in problem.quantities)
    return [float(quantity.value) for quantity in problem.quantities] + [1.0] * shares


def _results(a: float, b: float) -> Iterator[float]:
    yield from (a + b, abs(a - b), a * b)
    if a and b:
        yield from (a / b, b / a)


def _share(value: float, weights: "Counter[float]") -> float:
    own = sum(weight for one, weight in weights.items() if math.isclose(one, value, rel_tol=1e-6))
    return own and own / weights.total()


def _places(value: float) -> int:
    """0 for a whole number, 1 for a short decimal and 2 for any other."""
    return sum(abs(value * scale - round(value * scale)) > 1e-6 for scale in (1, 100))


def _written(value: float) -> str:
    return f"{value:.4f}".rstrip("0").rstrip(".")
