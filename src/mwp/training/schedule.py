"""Which rows each step trains on. The plan follows from the seed alone, so a resumed run repeats it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from mwp.corpus.example import Example
from mwp.text.tokens import Array, equal_length_batches


@dataclass(frozen=True, slots=True)
class Step:
    epoch: int
    rows: Array


def plan_steps(
    examples: Sequence[Example],
    lengths: Sequence[int],
    mix: Mapping[str, float],
    epochs: float,
    batch: int,
    seed: int,
) -> list[Step]:
    """An epoch takes `mix[source]` passes over a source, by default one, and one variant of each row it takes."""
    rng = np.random.default_rng(seed)
    variants: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
    for index, example in enumerate(examples):
        variants[example.source][example.family].append(index)
    rows_by_source = {source: list(rows.values()) for source, rows in variants.items()}
    orders = {source: rng.permutation(len(rows)) for source, rows in rows_by_source.items()}
    steps = []
    for epoch in range(int(np.ceil(epochs))):
        taken = []
        for source, rows in rows_by_source.items():
            start, stop = (round(at * mix.get(source, 1) * len(rows)) for at in (epoch, min(epoch + 1, epochs)))
            families = (rows[at] for at in orders[source].take(range(start, stop), mode="wrap"))
            taken += [
                family[int(lot * len(family))] for family, lot in zip(families, rng.random(stop - start), strict=True)
            ]
        shuffled = rng.permutation(taken)
        batches = list(equal_length_batches([lengths[index] for index in shuffled], batch))
        steps += [Step(epoch, shuffled[batches[index]]) for index in rng.permutation(len(batches))]
    return steps
