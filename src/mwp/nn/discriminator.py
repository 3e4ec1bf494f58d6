"""Solution discrimination (A&D, section 3.4): tell a problem's own equation from nearly right ones."""

import torch
from torch import Tensor, nn

from mwp.nn.layers import pick, recur

PAD = -1
_MAX_CHOICES = 256  # operators, constants and operands of the largest admitted problem


class Discriminator(nn.Module):
    """The logit pᵀWe (equation 3), where e is the mean of a two-way GRU's states over the equation in pre-order.

    With a last state as e, the last token would nearly always have the largest gradient, and be the one attacked.
    """

    def __init__(self, problem_width: int, width: int) -> None:
        super().__init__()
        self.tokens = nn.Embedding(_MAX_CHOICES, width)
        self.forwards = nn.GRU(width, width, batch_first=True)
        self.backwards = nn.GRU(width, width, batch_first=True)  # apart, since packing needs the lengths on the host
        self.bilinear = nn.Linear(problem_width, width, bias=False)

    def forward(self, vectors: Tensor, equations: Tensor) -> Tensor:
        """`equations` [rows, length] end in `PAD`s, and `vectors` [rows, problem_width] are their problems'."""
        return self._score(vectors, self._embed(equations), equations)

    def weakest_positions(self, vectors: Tensor, equations: Tensor) -> Tensor:
        """In each equation, the position whose embedding has the largest gradient (equation 4)."""
        embedded = self._embed(equations).detach().requires_grad_()
        (gradient,) = torch.autograd.grad(self._score(vectors.detach(), embedded, equations).sum(), embedded)
        return gradient.norm(dim=-1).masked_fill(equations == PAD, -1).argmax(1)

    def _embed(self, equations: Tensor) -> Tensor:
        return self.tokens(equations.clamp(0, _MAX_CHOICES - 1))

    def _score(self, vectors: Tensor, embedded: Tensor, equations: Tensor) -> Tensor:
        real, length = equations != PAD, equations.shape[1]
        sizes = real.sum(1, keepdim=True)
        mirrored = pick(embedded, (sizes - 1 - torch.arange(length, device=sizes.device)) % length)  # PADs stay last
        states = recur(self.forwards, embedded) + recur(self.backwards, mirrored)
        return (self.bilinear(vectors) * (states * real[..., None]).sum(1) / sizes).sum(1).float()
