"""GTS's encoder, as the A&D paper uses it: a bidirectional GRU whose two directions are summed."""

from pathlib import Path

from torch import Tensor, nn

from mwp.nn.encoders.base import EncoderSettings, SubwordEncoder
from mwp.nn.layers import recur
from mwp.text.tokens import Vocabulary


class GruEncoder(SubwordEncoder):
    def __init__(self, settings: EncoderSettings, vocabulary: Vocabulary, folder: Path | None) -> None:
        super().__init__(settings, vocabulary, settings.width // 4)  # GTS has 128 to 512
        self.dropout = nn.Dropout(settings.dropout)
        self.gru = nn.GRU(
            self.input_width,
            settings.width,
            settings.layers,
            batch_first=True,
            dropout=settings.dropout if settings.layers > 1 else 0,
            bidirectional=True,
        )

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        states = recur(self.gru, self.dropout(inputs))
        return states[..., : self.width] + states[..., self.width :]
