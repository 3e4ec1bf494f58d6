"""Optimisers and their schedules.

Muon drives the weight matrices, and AdamW the rest. On a run of a few epochs it is worth several points.
`torch.optim.Muon` orthogonalises in bf16, which most CPUs emulate some 80 times slower than fp32.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any, Literal

import torch
from torch import Tensor, nn

_MOMENTUM = 0.9
# Newton-Schulz steps x ← ax + bx³ + cx⁵. They take singular values from (0.02, 1] to about 1.
_STEPS = ((4.08, -6.89, 2.93), (3.95, -6.30, 2.64), (2.88, -3.14, 1.20))


@dataclass(frozen=True)
class OptimiserSettings:
    kind: Literal["muon", "adamw"]
    rate: float
    pretrained_rate: float
    beta2: float
    weight_decay: float
    warmup_steps: int
    halving_epochs: int

    def factor(self, step: int, steps: int, epoch: int) -> float:
        """The share of the full rate at a step: it halves every so many epochs, or else falls linearly to 0."""
        decay = 0.5 ** (epoch // self.halving_epochs) if self.halving_epochs else 1 - step / steps
        return min(1, (step + 1) / (self.warmup_steps + 1)) * decay


class Muon(torch.optim.Optimizer):
    """Nesterov momentum, orthogonalised, and scaled so that it shares AdamW's rate."""

    def __init__(self, matrices: Iterable[Tensor], rate: float, weight_decay: float) -> None:
        super().__init__(matrices, {"lr": rate, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        (group,) = self.param_groups
        by_shape = defaultdict(list)
        for matrix in group["params"]:
            if matrix.grad is not None:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                update = matrix.grad.lerp_(momentum.lerp_(matrix.grad, 1 - _MOMENTUM), _MOMENTUM)
                tall = matrix.shape[0] > matrix.shape[1]
                by_shape[tuple(sorted(matrix.shape))].append((matrix.T, update.T) if tall else (matrix, update))
        for (_, columns), pairs in by_shape.items():
            updates = orthogonalise(torch.stack([update for _, update in pairs]))
            for (matrix, _), update in zip(pairs, updates, strict=True):
                matrix.mul_(1 - group["lr"] * group["weight_decay"]).sub_(
                    update, alpha=0.2 * group["lr"] * columns**0.5
                )


def orthogonalise(matrices: Tensor) -> Tensor:
    """For wide matrices [count, rows, columns]."""
    for index, (a, b, c) in enumerate(_STEPS):
        gram = matrices @ matrices.mT
        if not index:  # the Gram matrix bounds the largest singular value more tightly than the matrix does
            bound = gram.norm(dim=(1, 2), keepdim=True) * 1.02 + 1e-20
            matrices, gram = matrices * bound.rsqrt(), gram / bound
        matrices = torch.baddbmm(matrices, torch.baddbmm(gram, gram, gram, beta=b, alpha=c), matrices, beta=a)
    return matrices


def make_optimisers(
    model: nn.Module, settings: OptimiserSettings, inherited: Collection[Tensor] = frozenset()
) -> list[torch.optim.Optimizer]:
    """Each parameter group remembers its `full_rate`, for the schedule to scale.

    A Hugging Face backbone and the `inherited` weights move at `pretrained_rate`. At 0 they need no gradient.
    """
    tables = {module.weight for module in model.modules() if isinstance(module, nn.Embedding)}
    pretrained, matrices, others = [], [], []
    for name, parameter in model.named_parameters():
        if ".backbone." in name or parameter in inherited:
            pretrained.append(parameter.requires_grad_(settings.pretrained_rate > 0))
        elif settings.kind == "muon" and parameter.ndim == 2 and len(parameter) > 1 and parameter not in tables:
            matrices.append(parameter)
        else:
            others.append(parameter)
    groups = [{"params": others, "lr": settings.rate}, {"params": pretrained, "lr": settings.pretrained_rate}]
    optimisers: list[torch.optim.Optimizer] = [
        torch.optim.AdamW(groups, betas=(0.9, settings.beta2), weight_decay=settings.weight_decay, fused=True)
    ]
    if matrices:
        optimisers.append(Muon(matrices, settings.rate, settings.weight_decay))
    for optimiser in optimisers:
        for group in optimiser.param_groups:
            group["full_rate"] = group["lr"]
    return optimisers
