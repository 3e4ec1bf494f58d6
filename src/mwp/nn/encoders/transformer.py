"""The vanilla transformer encoder of SEM's members."""

from pathlib import Path

import torch
from torch import Tensor, nn

from mwp.nn.encoders.base import EncoderSettings, SubwordEncoder
from mwp.nn.layers import Layer, sinusoids
from mwp.text.tokens import Vocabulary


class TransformerEncoder(SubwordEncoder):
    def __init__(self, settings: EncoderSettings, vocabulary: Vocabulary, folder: Path | None) -> None:
        super().__init__(settings, vocabulary, settings.width)
        self.input_norm = nn.LayerNorm(settings.width)
        self.dropout = nn.Dropout(settings.dropout)
        self.layers = nn.ModuleList(Layer(settings) for _ in range(settings.layers))
        self.norm = nn.LayerNorm(settings.width)

    def order(self, states: Tensor) -> Tensor:
        """What tells the layers each token's place."""
        return sinusoids(torch.arange(states.shape[1], device=states.device), self.width)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        states = self.dropout(self.input_norm(inputs))
        states = states + self.order(states)
        for layer in self.layers:
            states = layer(states, mask)
        return self.norm(states)
