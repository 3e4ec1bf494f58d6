"""Fit the confidence model's weights on validation problems."""

from collections.abc import Sequence

import torch

from mwp.nn.layers import MASKED
from mwp.search.confidence import PRIOR, Evidence

_PULL = 0.5  # towards the prior, so that a few rows or a rare feature cannot run away


def fit_weights(evidence: Sequence[Evidence], right: Sequence[Sequence[bool]]) -> dict[str, float]:
    """Maximum likelihood of the right pool, or of "none of these" where no pool is right."""
    if not evidence:
        return dict(PRIOR)
    names = sorted({name for one in evidence for row in one.features for name in row})

    def padded(rows: Sequence[Sequence[object]]) -> torch.Tensor:
        return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True)

    features = padded([[[float(row.get(name, 0)) for name in names] for row in one.features] for one in evidence])
    present = padded([[True] * len(one.features) for one in evidence])
    wanted = padded([[*pools, not any(pools)] for pools in right])
    prior = torch.tensor([PRIOR.get(name, 0.0) for name in names], dtype=torch.float64)
    weights = prior.clone().requires_grad_()
    optimiser = torch.optim.LBFGS([weights], max_iter=200, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimiser.zero_grad()
        scores = features.double() @ weights
        surprise = scores.masked_fill(~present, MASKED).logsumexp(1) - scores.masked_fill(~wanted, MASKED).logsumexp(1)
        total = surprise.sum() + _PULL * (weights - prior).square().sum()
        total.backward()
        return total

    optimiser.step(loss)
    return {name: round(weight, 4) for name, weight in zip(names, weights.tolist(), strict=True)}
