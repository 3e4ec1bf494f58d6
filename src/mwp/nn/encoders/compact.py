"""The encoder for CPUs: a transformer that takes word order from a bidirectional LSTM.

On corpora this small, the LSTM learns local wording in far fewer steps than attention alone does.
"""

from pathlib import Path

from torch import Tensor, nn

from mwp.nn.encoders.base import EncoderSettings
from mwp.nn.encoders.transformer import TransformerEncoder
from mwp.nn.layers import recur
from mwp.text.tokens import Vocabulary


class CompactEncoder(TransformerEncoder):
    def __init__(self, settings: EncoderSettings, vocabulary: Vocabulary, folder: Path | None) -> None:
        super().__init__(settings, vocabulary, folder)
        self.lstm = nn.LSTM(settings.width, settings.width // 2, batch_first=True, bidirectional=True)
        self.lstm_norm = nn.LayerNorm(settings.width)

    def order(self, states: Tensor) -> Tensor:
        return self.lstm_norm(recur(self.lstm, states))
