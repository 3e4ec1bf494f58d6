"""Contenders take turns, so that a machine that slows down for a while slows them all."""

import statistics
import time
from collections.abc import Callable, Mapping

Figures = dict[str, float]


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(contenders: Mapping[str, Callable[[], float]], repeats: int) -> Figures:
    rounds = [{name: measure() for name, measure in contenders.items()} for _ in range(repeats)]
    return {name: statistics.median(one[name] for one in rounds) for name in contenders}
