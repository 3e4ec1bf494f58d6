"""Train several of SEM's independent members in one pass, as a GPU likes it.

Their weights are stacked and the network is mapped over the stack, so that each matrix product serves them all.
They share a step's problems and nothing else: each has its own gradient, clipped by itself.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.func import functional_call, vmap
from torch.nn.attention import SDPBackend, sdpa_kernel

from mwp.nn.committee import Committee
from mwp.search.padding import concatenate_padded
from mwp.search.proposers import NotationProposer
from mwp.text.tokens import Array
from mwp.training.batches import TorchGraphs, search_accuracy, to_tensors
from mwp.training.sem_objective import PACKING_FILLS, SemObjective, sequence_loss


class StackedObjective:
    def __init__(self, members: Sequence[SemObjective]) -> None:
        self.members, self.first = members, members[0]
        self.trained: nn.Module = nn.ModuleList(member.network for member in members)
        self.inherited = frozenset[Tensor]().union(*(member.inherited for member in members))
        self.others: Sequence[Any] = ()
        self.examples, self.lengths = self.first.examples, self.first.lengths

    def losses(self, rows: Array, rng: np.random.Generator) -> dict[str, Tensor]:
        drawn = [member.draw(rows, rng) for member in self.members]
        batch, packed = (to_tensors(_stacked(part), self.first.device) for part in zip(*drawn, strict=True))
        gold = packed.pop("gold")

        def forward(weights: dict[str, Tensor], batch: dict[str, Tensor], packed: dict[str, Tensor]) -> Tensor:
            return functional_call(self.first.network, weights, batch, packed)

        with sdpa_kernel(SDPBackend.MATH):  # the one kernel that vmap can batch on every device
            log_probs = vmap(forward, randomness="different")(self._weights(), batch, packed)
        return {"loss": torch.stack(list(map(sequence_loss, log_probs, gold))).sum()}

    def validate(self) -> float:
        """The accuracy of the stack's vote."""
        notations = tuple(name for member in self.members for name in member.targets.notations)
        graphs = TorchGraphs(Committee([member.network for member in self.members]))
        targets = replace(self.first.targets, notations=notations)
        return search_accuracy(NotationProposer(self.first.corpus.vocabulary, targets, graphs), self.first.valid)

    def _weights(self) -> dict[str, Tensor]:
        """[members, …] for each name. Gradients flow back through the stack to each member's own weights."""
        own = [dict(member.network.named_parameters()) for member in self.members]
        weights = {name: torch.stack([one[name] for one in own]) for name in own[0]}
        device = self.first.device
        mixed = torch.amp.is_autocast_available(device.type) and torch.is_autocast_enabled(device.type)
        for name, part in self.first.network.named_modules():
            if isinstance(part, nn.Embedding) and part.padding_idx is not None:  # vmap spares only the first's padding
                real = torch.arange(part.num_embeddings, device=device) != part.padding_idx
                weights[f"{name}.weight"] = weights[f"{name}.weight"] * real[:, None]
            elif isinstance(part, nn.Linear) and part.bias is not None and mixed:
                # vmap adds a bias apart from its product, and an fp32 one would widen the result again
                weights[f"{name}.bias"] = weights[f"{name}.bias"].to(torch.get_autocast_dtype(device.type))
        return weights


def _stacked(batches: Sequence[dict[str, Array]]) -> dict[str, Array]:
    """[members, …] for each name. Only the packed targets differ in length."""
    return {
        name: concatenate_padded([batch[name][None] for batch in batches], PACKING_FILLS.get(name, 0))
        for name in batches[0]
    }
