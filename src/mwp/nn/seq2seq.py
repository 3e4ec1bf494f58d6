"""SEM's members: transformers that write a solution in one of the 30 notations.

A network may serve several notations, told apart by a tag. The paper's form is 30 networks with one notation
each, and ours for CPUs is one network, or a few, for all 30. A `Committee` makes either look like one decoder.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, cast

import torch
from torch import Tensor, nn

from mwp.nn.encoders.base import Encoder, EncoderSettings
from mwp.nn.layers import MASKED, Attention, Layer, LayerSettings, pick, sinusoids


@dataclass(frozen=True)
class SequenceSettings:
    form: Literal["shared", "independent"]
    encoder: EncoderSettings
    decoder: LayerSettings
    pointer: bool
    own_head: int = 0  # hidden units that each member has to itself
    networks: int = 1  # that `shared` members are divided among


class OwnHeads(nn.Module):
    """A feed-forward layer for each member, so that members which share a network can err apart."""

    def __init__(self, width: int, members: int, size: int) -> None:
        super().__init__()
        self.members, self.size = members, size
        self.hidden = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, members * size), nn.ReLU())
        self.output = nn.Linear(members * size, width, bias=False)
        self.output.weight.data *= members**0.5  # only one member's units feed it at a time

    def forward(self, states: Tensor, members: Tensor) -> Tensor:
        """`members` says whose each of the `states` [batch, length, width] is."""
        owners = torch.arange(self.members, device=states.device)[:, None].expand(-1, self.size).flatten()
        return states + self.output(self.hidden(states).masked_fill(members[..., None] != owners, 0))


class DecoderLayer(nn.Module):
    def __init__(self, settings: LayerSettings) -> None:
        super().__init__()
        self.own = Layer(settings)
        self.text_norm = nn.LayerNorm(settings.width)
        self.text = Attention(settings)

    def forward(self, states: Tensor, attended: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
        """Finish the layer, given its self-attention's output, which training and decoding get differently."""
        states = states + self.own.dropout(attended)
        states = states + self.own.dropout(self.text(self.text_norm(states), keys, values, mask[:, None, None]))
        return states + self.own.dropout(self.own.feedforward(states))


class Seq2Seq(nn.Module):
    """Its choices are the fixed target tokens, then the problem's operands."""

    def __init__(self, settings: SequenceSettings, encoder: Encoder, members: int, tokens: int, slots: int) -> None:
        super().__init__()
        self.width = width = settings.decoder.width
        self.encoder = encoder
        self.bridge = nn.Linear(encoder.width, width) if encoder.width != width else nn.Identity()
        self.text_slots = nn.Embedding(slots + 1, encoder.input_width, padding_idx=0)
        self.text_slots.weight.data *= 0.1
        self.target_slots = nn.Embedding(slots + 1, width)
        self.tokens = nn.Embedding(tokens, width)
        self.tags = nn.Embedding(members, width)
        for table in (self.target_slots, self.tokens, self.tags):
            table.weight.data *= 0.5
        self.pointer = nn.Linear(width, width) if settings.pointer else None
        layers = nn.ModuleList(DecoderLayer(settings.decoder) for _ in range(settings.decoder.layers))
        self.layers = cast(Sequence[DecoderLayer], layers)
        self.wish = nn.Sequential(nn.LayerNorm(width), nn.Linear(width, width))
        self.own_heads = OwnHeads(width, members, settings.own_head) if settings.own_head else None

    def encode(
        self, tokens: Tensor, features: Tensor, mask: Tensor, positions: Tensor, slots: Tensor
    ) -> tuple[Tensor, ...]:
        """The operands' vectors, and each layer's keys and values of the text. `slots` is [batch, length]."""
        states = self.bridge(self.encoder(self.encoder.embed(tokens, features) + self.text_slots(slots), mask))
        operands = self.target_slots(slots.gather(1, positions))
        if self.pointer:
            operands = 0.2 * operands + self.pointer(pick(states, positions))
        return operands, *(part for layer in self.layers for part in layer.text.remember(states))

    def forward(self, batch: dict[str, Tensor], previous: Tensor, members: Tensor, steps: Tensor) -> Tensor:
        """Log-probabilities [batch, length, choices]. A row packs several members' sequences end to end."""
        operands, *text = self.encode(**batch)
        states = self._embed(previous, members, steps, operands)
        allowed = (members[:, :, None] == members[:, None]) & (steps[:, :, None] >= steps[:, None])
        for layer, keys, values in zip(self.layers, text[::2], text[1::2], strict=True):
            normed = layer.own.norm(states)
            attended = layer.own.attention(normed, *layer.own.attention.remember(normed), allowed[:, None])
            states = layer(states, attended, keys, values, batch["mask"])
        return self._log_probs(states, members, operands, batch["positions"])

    def empty_cache(self, text: Sequence[Tensor]) -> list[Tensor]:
        """Keys and values for each layer, [batch, members * heads, 0, size]: members attend like extra heads."""
        return [part[:, :, :0].repeat(1, self.tags.num_embeddings, 1, 1) for part in text[1:]]

    def step(
        self,
        previous: Tensor,
        step: Tensor,
        mask: Tensor,
        positions: Tensor,
        text: Sequence[Tensor],
        past: Sequence[Tensor],
    ) -> tuple[Tensor, ...]:
        """Given each member's `previous` choice [batch, members]: the next one's log-probabilities, and the cache."""
        members = torch.arange(self.tags.num_embeddings, device=step.device)
        states = self._embed(previous, members, step, text[0])
        present: list[Tensor] = []
        for index, layer in enumerate(self.layers):
            attended, *cache = layer.own.attention.advance(layer.own.norm(states), *past[2 * index : 2 * index + 2])
            states = layer(states, attended, *text[2 * index + 1 : 2 * index + 3], mask)
            present += cache
        return self._log_probs(states, members, text[0], positions), *present

    def _embed(self, choices: Tensor, members: Tensor, steps: Tensor, operands: Tensor) -> Tensor:
        fixed = self.tokens.num_embeddings
        vectors = torch.where(
            (choices < fixed)[..., None],
            self.tokens(choices.clamp(max=fixed - 1)),
            pick(operands, (choices - fixed).clamp(min=0)),
        )
        return vectors + self.tags(members) + sinusoids(steps, self.width)

    def _log_probs(self, states: Tensor, members: Tensor, operands: Tensor, positions: Tensor) -> Tensor:
        wishes = self.wish(self.own_heads(states, members) if self.own_heads else states) * self.width**-0.5
        pointed = (wishes @ operands.transpose(1, 2)).masked_fill((positions == 0)[:, None], MASKED)
        return torch.cat([wishes @ self.tokens.weight.T, pointed], -1).float().log_softmax(-1)
