"""Train the solution discriminator beside the solver, and turn its judgement into L_s."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.func import functional_call
from torch.nn import functional

from mwp.nn.discriminator import PAD, Discriminator
from mwp.text.tokens import Array
from mwp.training.negatives import pad_equations, values_of, variants

_RATE = 1e-3


@dataclass(frozen=True)
class DiscriminationSettings:
    enabled: bool
    gradient_guided: bool
    extra_negatives: bool
    weight: float
    width: int
    problems: int


class Discrimination:
    def __init__(
        self,
        settings: DiscriminationSettings,
        problem_width: int,
        corpus: Sequence[tuple[int, ...]],
        device: torch.device,
    ) -> None:
        self.settings, self.corpus, self.device = settings, corpus, device
        self.discriminator = Discriminator(problem_width, settings.width).to(device)
        self.optimiser = torch.optim.AdamW(self.discriminator.parameters(), _RATE, fused=True)

    def update(
        self, vectors: Tensor, trees: Sequence[tuple[int, ...]], numbers: Array, rng: np.random.Generator
    ) -> Tensor:
        """One step of the discriminator's own optimiser, on the batch's first problems. The encoder feels nothing."""
        trees, vectors = trees[: self.settings.problems], vectors.detach()
        wrong, owners = self.negatives(vectors, trees, numbers, rng)
        true_scores = self.discriminator(vectors[: len(trees)], self._tensor(pad_equations(trees)))
        wrong_scores = self.discriminator(vectors[self._tensor(owners)], self._tensor(wrong))
        loss = -functional.logsigmoid(true_scores).mean() - functional.logsigmoid(-wrong_scores).sum() / max(
            len(wrong), 1
        )
        loss.backward()
        self.optimiser.step()
        self.optimiser.zero_grad()
        return loss.detach()

    def loss(self, vectors: Tensor, trees: Sequence[tuple[int, ...]]) -> Tensor:
        """L_s (equation 5), which reaches the encoder only."""
        frozen = {name: parameter.detach() for name, parameter in self.discriminator.named_parameters()}
        scores = functional_call(self.discriminator, frozen, (vectors, self._tensor(pad_equations(trees))))
        return -functional.logsigmoid(scores).mean()

    def negatives(
        self, vectors: Tensor, trees: Sequence[tuple[int, ...]], numbers: Array, rng: np.random.Generator
    ) -> tuple[Array, Array]:
        """Wrong equations, and the problem of each. `numbers` [problems, choices] ends in NaN where no operand is."""
        counts = (~np.isnan(numbers)).sum(1)
        seeds = list(enumerate(trees))
        if self.settings.extra_negatives:
            for owner in range(len(trees)):
                others = (self.corpus[index] for index in rng.integers(len(self.corpus), size=8))
                seeds += [(owner, other) for other in others if max(other) < counts[owner]][:1]
        owners, equations = (
            np.array([owner for owner, _ in seeds]),
            pad_equations([tree for _, tree in seeds]),
        )
        if self.settings.gradient_guided:
            weakest = self.discriminator.weakest_positions(vectors[self._tensor(owners)], self._tensor(equations))
            positions = weakest.cpu().numpy()
        else:
            positions = rng.integers((equations != PAD).sum(1))
        changed, rows = variants(equations, positions, counts[owners])
        equations, owners = np.concatenate([equations, changed]), np.concatenate([owners, owners[rows]])
        values = values_of(equations, numbers[owners])
        # The gold equations come first. A gold value of 0 needs the absolute tolerance: 0.1 + 0.2 - 0.3 misses it.
        wrong = ~np.isclose(values, values[owners], rtol=1e-9, atol=1e-12, equal_nan=True)
        return equations[wrong], owners[wrong]

    def _tensor(self, array: Array) -> Tensor:
        return torch.from_numpy(array).to(self.device)
