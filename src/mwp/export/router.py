"""Fit the router: a softmax regression from a problem's wording to the member that was trained on its like."""

from collections.abc import Sequence
from itertools import accumulate, chain
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from mwp.search.router import BUCKETS, FILE, wording
from mwp.text.problem import Problem

_PULL = 0.01  # towards no opinion


def write_router(problems: Sequence[Sequence[Problem]], folder: Path) -> None:
    """`problems` are each member's own, in the manifest's order."""
    rows = [wording(problem) for problem in chain(*problems)]
    owners = torch.tensor([member for member, own in enumerate(problems) for _ in own])
    buckets, sizes = torch.tensor([*chain(*rows)]), torch.tensor([*map(len, rows)])
    starts = torch.tensor([0, *accumulate(map(len, rows[:-1]))])
    weights = torch.zeros(BUCKETS, len(problems), requires_grad=True)
    optimiser = torch.optim.LBFGS([weights], max_iter=60, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = functional.embedding_bag(buckets, weights, starts, mode="sum") / sizes[:, None].sqrt()
        total = functional.cross_entropy(scores, owners, reduction="sum") + _PULL * weights.square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    np.save(folder / FILE, weights.detach().numpy().astype(np.float16))
