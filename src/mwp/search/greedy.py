"""Greedy decoding for SEM: every member of every problem in one batch, over a key-value cache."""

from collections.abc import Sequence

import numpy as np

from mwp.search.candidate import Graphs
from mwp.search.encoding import Batch, encode, on_host

STOP = 0  # the choice that ends a sequence, and that the first step is given
MAX_LENGTH = 64


def greedy_search(graphs: Graphs, batch: Batch | Sequence[Batch], members: int) -> list[list[tuple[list[int], float]]]:
    """For each problem and member, its choices and their mean log-probability. A runaway's choices are empty."""
    state = encode(graphs, batch)
    count = len(state[0])
    problems = np.arange(count)  # the rows of `state`
    chosen = np.full((count, members, MAX_LENGTH + 1), STOP)
    sizes = np.zeros((count, members), np.int64)  # 0 until a member stops
    totals = np.zeros((count, members))
    deadlines = np.full(count, MAX_LENGTH)
    for step in range(1, MAX_LENGTH + 1):
        log_probs, *caches = graphs("step", chosen[problems, :, step - 1], np.array([step - 1]), *state)
        log_probs, state[-len(caches) :] = np.asarray(log_probs), caches
        writing = (sizes[problems] == 0) & (step <= deadlines[problems, None])
        chosen[problems, :, step] = choices = log_probs.argmax(-1)
        totals[problems] += writing * np.take_along_axis(log_probs, choices[..., None], -1)[..., 0]
        sizes[problems] += step * (writing & (choices == STOP))
        # No notation is twice as long as the median one, so a member that goes on beyond that is lost.
        stopped = (sizes[problems] > 0).sum(1)
        deadlines[problems] = np.minimum(deadlines[problems], np.where(2 * stopped > members, 2 * step + 1, MAX_LENGTH))
        if not (unfinished := (stopped < members) & (step < deadlines[problems])).any():
            break
        if on_host(state[-1]) and not unfinished.all():
            problems, state = problems[unfinished], [array[unfinished] for array in state]
    means = totals / np.maximum(sizes, 1)
    return [
        [(row[1 : max(size, 1)], mean) for row, size, mean in zip(*problem, strict=True)]
        for problem in zip(chosen[..., : step + 1].tolist(), sizes.tolist(), means.tolist(), strict=True)
    ]
