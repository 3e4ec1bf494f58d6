"""Transformer layers, written out because SEM's keys and values differ in size, and so that they export."""

from dataclasses import dataclass

import torch
from torch import Tensor, nn
from torch.nn import functional

MASKED = -1e4  # a logit that softmax turns into exactly 0, and that fp16 can hold


@dataclass(frozen=True)
class LayerSettings:
    width: int
    layers: int
    heads: int
    key_size: int
    value_size: int
    feedforward: int
    dropout: float


class Attention(nn.Module):
    def __init__(self, settings: LayerSettings) -> None:
        super().__init__()
        self.heads, self.key_size = settings.heads, settings.key_size
        self.query = nn.Linear(settings.width, settings.heads * settings.key_size)
        self.key = nn.Linear(settings.width, settings.heads * settings.key_size, bias=False)
        self.value = nn.Linear(settings.width, settings.heads * settings.value_size, bias=False)
        self.output = nn.Linear(settings.heads * settings.value_size, settings.width)

    def remember(self, states: Tensor) -> tuple[Tensor, Tensor]:
        """Keys and values, each [batch, heads, length, size]."""
        return self._split(self.key(states)), self._split(self.value(states))

    def forward(self, states: Tensor, keys: Tensor, values: Tensor, allowed: Tensor | None) -> Tensor:
        mixed = functional.scaled_dot_product_attention(self._split(self.query(states)), keys, values, allowed)
        return self.output(mixed.transpose(1, 2).flatten(2))

    def advance(self, states: Tensor, keys: Tensor, values: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Self-attention for one new token of each sequence, and the cache with that token in it.

        `states` is [batch, sequences, width], and the cache is [batch, sequences * heads, steps, size].
        """

        def split(projected: Tensor) -> Tensor:
            return projected.reshape(states.shape[0], states.shape[1] * self.heads, 1, -1)

        keys, values = (
            torch.cat([keys, split(self.key(states))], 2),
            torch.cat([values, split(self.value(states))], 2),
        )
        queries = split(self.query(states)) * self.key_size**-0.5
        mixed = (queries @ keys.transpose(2, 3)).softmax(-1) @ values
        return self.output(mixed.reshape(states.shape[0], states.shape[1], -1)), keys, values

    def _split(self, states: Tensor) -> Tensor:
        return states.reshape(states.shape[0], states.shape[1], self.heads, -1).transpose(1, 2)


class Layer(nn.Module):
    """Pre-norm self-attention and a feed-forward network."""

    def __init__(self, settings: LayerSettings) -> None:
        super().__init__()
        self.norm = nn.LayerNorm(settings.width)
        self.attention = Attention(settings)
        self.feedforward = nn.Sequential(
            nn.LayerNorm(settings.width),
            nn.Linear(settings.width, settings.feedforward),
            nn.ReLU(),
            nn.Linear(settings.feedforward, settings.width),
        )
        self.dropout = nn.Dropout(settings.dropout)

    def forward(self, states: Tensor, mask: Tensor) -> Tensor:
        normed = self.norm(states)
        states = states + self.dropout(self.attention(normed, *self.attention.remember(normed), mask[:, None, None]))
        return states + self.dropout(self.feedforward(states))


def recur(layer: nn.RNNBase, inputs: Tensor) -> Tensor:
    """A recurrent layer's states, in fp32. Autocast may give cuDNN fp16, where unscaled gradients underflow."""
    with torch.autocast("cuda", enabled=False):
        return layer(inputs)[0]


def pick(states: Tensor, indices: Tensor) -> Tensor:
    """The rows `indices` [batch, count] of `states` [batch, length, width], for each problem."""
    return torch.gather(states, 1, indices[..., None].expand(-1, -1, states.shape[-1]))


def sinusoids(positions: Tensor, width: int) -> Tensor:
    angles = positions[..., None] * 1e4 ** -(torch.arange(0, width, 2, device=positions.device) / width)
    return torch.cat([angles.sin(), angles.cos()], -1)
