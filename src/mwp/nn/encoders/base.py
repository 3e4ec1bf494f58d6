"""The interface of every encoder, and the subword vocabulary of those that learn their own."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import torch
from tokenizers import Tokenizer, models, pre_tokenizers, trainers
from torch import Tensor, nn

from mwp.nn.encoders.checkpoint import load_checkpoint
from mwp.nn.layers import LayerSettings
from mwp.text.operands import Convention
from mwp.text.tokens import FEATURE_COUNT, Marks, Vocabulary

_MARKS = ("<pad>", "<mask>", "<number>", "<start>", "<end>")
_MAX_TOKENS = 4096  # more than any admitted text has
_MAX_CHARACTERS = 4  # of a Chinese token


@dataclass(frozen=True)
class EncoderSettings(LayerSettings):
    kind: str
    pretrained: str
    vocabulary: int
    features: bool


class Encoder(nn.Module):
    """`embed` and `forward` are apart so that SEM can add its slot embeddings between them."""

    feels_padding = True  # as a recurrent layer does. It must then train on the padding that it will be served with

    def __init__(self, settings: EncoderSettings, input_width: int, scale: float) -> None:
        super().__init__()
        self.width = settings.width
        self.input_width = input_width
        self.features = nn.Embedding(FEATURE_COUNT, input_width, padding_idx=0) if settings.features else None
        if self.features:
            self.features.weight.data *= scale

    @staticmethod
    def make_vocabulary(settings: EncoderSettings, texts: Iterable[str], convention: Convention) -> Vocabulary:
        raise NotImplementedError

    def start(self, settings: EncoderSettings, vocabulary: Vocabulary) -> None:
        """Take first weights from the pretrained model, if the settings name one."""
        raise NotImplementedError

    def save_shape(self, folder: Path) -> None:
        """Write whatever, beyond the settings, it takes to build this encoder again without a download."""

    def embed_words(self, tokens: Tensor) -> Tensor:
        raise NotImplementedError

    def embed(self, tokens: Tensor, features: Tensor) -> Tensor:
        words = self.embed_words(tokens)
        return words + self.features(features).sum(2) if self.features else words

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        """[batch, length, input_width] → [batch, length, width]"""
        raise NotImplementedError


class SubwordEncoder(Encoder):
    """Learns a BPE vocabulary. A Chinese token adds its characters' embeddings to its own."""

    spelling: Tensor

    def __init__(self, settings: EncoderSettings, vocabulary: Vocabulary, input_width: int) -> None:
        super().__init__(settings, input_width, scale=0.1)
        ids = vocabulary.tokenizer.get_vocab()
        self.words = nn.Embedding(len(ids), input_width, padding_idx=vocabulary.marks.pad)
        self.words.weight.data *= 0.1
        spelling = [[vocabulary.marks.pad] * _MAX_CHARACTERS for _ in ids]
        for token, index in ids.items():
            if _is_chinese_word(token):
                spelling[index][: len(token)] = [ids[character] for character in token]
        self.register_buffer("spelling", torch.tensor(spelling, dtype=torch.int32), persistent=False)
        self.spelt = bool(self.spelling.any())

    @staticmethod
    def make_vocabulary(settings: EncoderSettings, texts: Iterable[str], convention: Convention) -> Vocabulary:
        tokenizer = Tokenizer(models.BPE(unk_token="<mask>"))  # masking in training teaches the unknown token
        tokenizer.pre_tokenizer = pre_tokenizers.Whitespace()
        trainer = trainers.BpeTrainer(
            vocab_size=settings.vocabulary, min_frequency=3, special_tokens=list(_MARKS), show_progress=False
        )
        tokenizer.train_from_iterator(texts, trainer)
        return Vocabulary(tokenizer, Marks(*range(len(_MARKS))), convention, _MAX_TOKENS)

    def start(self, settings: EncoderSettings, vocabulary: Vocabulary) -> None:
        """Each token starts as the mean of its pieces' pretrained embeddings, in their principal components."""
        if not settings.pretrained:
            return
        from transformers import AutoTokenizer

        tokenizer = AutoTokenizer.from_pretrained(settings.pretrained)
        table = load_checkpoint(settings.pretrained).get_input_embeddings()
        known = {
            index: table.weight.detach()[pieces].mean(0)
            for token, index in sorted(vocabulary.tokenizer.get_vocab().items())
            if token not in _MARKS
            and not _is_chinese_word(token)
            and (pieces := tokenizer.encode(token, add_special_tokens=False))
        }
        vectors = torch.stack(list(known.values())).float()
        vectors = nn.functional.normalize(vectors - vectors.mean(0))
        vectors = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[: self.input_width].T
        self.words.weight.data[len(_MARKS) :] *= 0.3
        self.words.weight.data[list(known), : vectors.shape[1]] = vectors / vectors.std() * 0.2

    def embed_words(self, tokens: Tensor) -> Tensor:
        if not self.spelt:
            return self.words(tokens)
        return self.words(torch.cat([tokens[..., None], self.spelling[tokens].long()], -1)).sum(2)


def _is_chinese_word(token: str) -> bool:
    return 1 < len(token) <= _MAX_CHARACTERS and all("\u4e00" <= character <= "\u9fff" for character in token)
