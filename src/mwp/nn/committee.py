"""All of SEM's members behind two graphs, whether they share one network or have one each."""

from collections.abc import Sequence
from typing import cast

import torch
from torch import Tensor, nn

from mwp.nn.seq2seq import Seq2Seq


class Committee(nn.Module):
    def __init__(self, networks: Sequence[Seq2Seq]) -> None:
        super().__init__()
        self.networks = cast(Sequence[Seq2Seq], nn.ModuleList(networks))

    def encode(
        self, tokens: Tensor, features: Tensor, mask: Tensor, positions: Tensor, slots: Tensor
    ) -> tuple[Tensor, ...]:
        """The state that `step` takes: what each network read in the text, then each one's empty cache."""
        texts = [network.encode(tokens, features, mask, positions, slots) for network in self.networks]
        caches = [network.empty_cache(text) for network, text in zip(self.networks, texts, strict=True)]
        return tuple(tensor for tensors in (*texts, *caches) for tensor in tensors)

    def step(
        self, previous: Tensor, step: Tensor, mask: Tensor, positions: Tensor, *state: Tensor
    ) -> tuple[Tensor, ...]:
        """Log-probabilities [batch, members, choices], then the caches, which replace the end of `state`."""
        count, cache_size = len(self.networks), 2 * len(self.networks[0].layers)
        texts, caches = (
            _groups(state[: -count * cache_size], count),
            _groups(state[-count * cache_size :], count),
        )
        outputs = [
            network.step(choices, step, mask, positions, text, cache)
            for network, choices, text, cache in zip(
                self.networks, previous.chunk(count, 1), texts, caches, strict=True
            )
        ]
        return torch.cat([output[0] for output in outputs], 1), *(part for output in outputs for part in output[1:])


def _groups(tensors: Sequence[Tensor], count: int) -> list[Sequence[Tensor]]:
    size = len(tensors) // count
    return [tensors[start : start + size] for start in range(0, len(tensors), size)]
