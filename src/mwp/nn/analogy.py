"""Analogy identification (A&D, section 3.3): problems whose trees start alike should be encoded alike."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from mwp.nn.transfer import send
from mwp.text.tokens import Array


class Analogy(nn.Module):
    """One MLP for each level. Level k compares the first k tokens in pre-order, where all are operators."""

    def __init__(self, width: int, levels: Sequence[int], operators: int) -> None:
        super().__init__()
        self.levels, self.operators = levels, operators
        self.judges = nn.ModuleList(
            nn.Sequential(nn.Linear(2 * width, 64), nn.ReLU(), nn.Linear(64, 1)) for _ in levels
        )

    def forward(self, vectors: Tensor, trees: Sequence[tuple[int, ...]], rng: np.random.Generator) -> Tensor:
        """L_a (equation 2), summed over the levels."""
        loss = vectors.new_zeros((), dtype=torch.float32)
        for level, judge in zip(self.levels, self.judges, strict=True):
            anchors, alike, unlike = send(draw_pairs(trees, level, self.operators, rng), vectors.device)
            if len(anchors):
                positive = judge(torch.cat([vectors[anchors], vectors[alike]], 1)).float()  # equation 1
                negative = judge(torch.cat([vectors[anchors], vectors[unlike]], 1)).float()
                loss = loss - (functional.logsigmoid(positive) + functional.logsigmoid(-negative)).mean()
        return loss


def draw_pairs(trees: Sequence[tuple[int, ...]], level: int, operators: int, rng: np.random.Generator) -> Array:
    """[3, pairs]: problems of the batch, an analogous problem for each, and one that is not."""
    eligible = np.flatnonzero([max(tree[:level]) < operators for tree in trees])
    if not len(eligible):
        return np.zeros((3, 0), np.int64)
    tops = np.array([trees[index][:level] for index in eligible.tolist()])
    same = (tops[:, None] == tops).all(-1)
    alike = same & ~np.eye(len(eligible), dtype=bool)
    lots = 1 + rng.random(same.shape)
    pairs = np.stack([np.arange(len(eligible)), (lots * alike).argmax(1), (lots * ~same).argmax(1)])
    return eligible[pairs[:, alike.any(1) & ~same.all(1)]]
