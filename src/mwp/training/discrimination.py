"""Train the solution discriminator beside the solver, and turn its judgement into L_s."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.func import functional_call
from torch.nn import functional

from mwp.nn.discriminator import PAD, Discriminator
from mwp.nn.transfer import send
from mwp.text.tokens import Array
from mwp.training.negatives import pad_equations, values_of, wrong_replacements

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
        attempts, owners, wrong = self._attack(vectors, trees, numbers, rng)
        true_scores = self.discriminator(vectors[: len(trees)], self._tensor(pad_equations(trees)))
        rejections = functional.logsigmoid(-self.discriminator(vectors[owners], attempts)) * wrong
        loss = -functional.logsigmoid(true_scores).mean() - rejections.sum() / wrong.sum().clamp(min=1)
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
        attempts, owners, wrong = self._attack(vectors, trees, numbers, rng)
        return attempts[wrong].cpu().numpy(), owners[wrong].cpu().numpy()

    def _attack(
        self, vectors: Tensor, trees: Sequence[tuple[int, ...]], numbers: Array, rng: np.random.Generator
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Each seed equation with each choice at its attacked position: the rows, their problems, and which are wrong.

        Only the device knows the positions, and asking would stall it. So the host judges every position beforehand.
        """
        counts = (~np.isnan(numbers)).sum(1)
        seeds = list(enumerate(trees))
        if self.settings.extra_negatives:
            for owner in range(len(trees)):
                others = (self.corpus[index] for index in rng.integers(len(self.corpus), size=8))
                seeds += [(owner, other) for other in others if max(other) < counts[owner]][:1]
        owned, written = np.array([owner for owner, _ in seeds]), pad_equations([tree for _, tree in seeds])
        gold = values_of(pad_equations(trees), numbers[: len(trees)])
        verdicts = self._tensor(wrong_replacements(written, numbers[owned], gold[owned]))
        owners, equations = self._tensor(owned), self._tensor(written)
        if self.settings.gradient_guided:
            positions = self.discriminator.weakest_positions(vectors[owners], equations)
        else:
            positions = self._tensor(rng.integers((written != PAD).sum(1)))
        seats, places, choices = (torch.arange(size, device=self.device) for size in verdicts.shape)
        attempts = torch.where(places == positions[:, None, None], choices[:, None], equations[:, None])
        wrong = verdicts[seats, positions]  # [seeds, choices]
        return attempts.flatten(0, 1), owners[:, None].expand_as(wrong).flatten(), wrong.flatten()

    def _tensor(self, array: Array) -> Tensor:
        return send(array, self.device)
