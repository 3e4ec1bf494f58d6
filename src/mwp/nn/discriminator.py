"""Solution discrimination (A&D, section 3.4): tell a problem's own equation from nearly right ones."""

import torch
from torch import Tensor, nn

from mwp.nn.layers import recur

PAD = -1
_MAX_CHOICES = 256  # operators, constants and operands of the largest admitted problem


class Discriminator(nn.Module):
    """The logit pᵀWe (equation 3), where e is a GRU's encoding of the equation in pre-order."""

    def __init__(self, problem_width: int, width: int) -> None:
        super().__init__()
        self.tokens = nn.Embedding(_MAX_CHOICES, width)
        self.gru = nn.GRU(width, width, batch_first=True)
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
        states = recur(self.gru, embedded)
        last = states[torch.arange(len(states), device=states.device), (equations != PAD).sum(1) - 1]
        return (self.bilinear(vectors) * last).sum(1).float()
