"""Give a trained model new words and constants. Old ids keep their places, so what it knows stays true."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import torch
from tokenizers import AddedToken, Tokenizer
from torch import Tensor, nn
from torch.nn.utils import parametrize

from mwp.nn.encoders.base import EncoderSettings, SubwordEncoder
from mwp.nn.encoders.table import encoder_class
from mwp.text.operands import Convention
from mwp.text.problem import READER_VERSION, Problem
from mwp.text.symbols import Symbols
from mwp.text.tokens import Vocabulary
from mwp.training.networks import AdModel, SemModel, load_ad, load_sem

_WORD = re.compile(r"[a-z]{2,}|[\u4e00-\u9fff]")  # longer Chinese tokens would change how old text is cut
_FEWEST_PROBLEMS = 3  # that use a word, for it to earn a token
_MOST_WORDS = 4000
_CONSTANT_HASTE = 100  # at a refresh's rate, a new constant's embedding would hardly move


@contextmanager
def grown_ad(
    folder: Path,
    problems: Sequence[Problem],
    convention: Convention,
    symbols: Symbols | None = None,
    brief: bool = False,
    coverage: bool = False,
) -> Iterator[AdModel]:
    """The model in `folder`, to be trained inside the block. `convention` starts with the model's own constants.

    A full training learns new `symbols` without haste, but a `brief` one does not. A model may also gain `coverage`.
    """
    old = load_ad(folder)
    torch.manual_seed(0)
    vocabulary = _grown_vocabulary(old.vocabulary, old.settings.encoder, problems, convention)
    settings = replace(old.settings, coverage=coverage or old.settings.coverage)
    new = AdModel.build(settings, replace(vocabulary, symbols=symbols or vocabulary.symbols), folder)
    names, first = new.vocabulary.symbols.names, new.vocabulary.symbols.first_constant
    places = [
        *map(names.index, old.vocabulary.symbols.names),
        *range(first, first + len(old.vocabulary.convention.constants)),
    ]
    _inherit(new, old, places)
    with _hastened([member.tokens for member in new.members], () if symbols and not brief else places):
        yield new


@contextmanager
def grown_sem(folder: Path, problems: Sequence[Problem], convention: Convention) -> Iterator[SemModel]:
    old = load_sem(folder)
    torch.manual_seed(0)
    vocabulary = _grown_vocabulary(old.vocabulary, old.settings.encoder, problems, convention)
    constants = (
        f"C{index + 1}" for index in range(len(old.vocabulary.convention.constants), len(convention.constants))
    )
    targets = replace(old.targets, tokens=tuple(dict.fromkeys((*old.targets.tokens, *constants))))
    new = SemModel.build(old.settings, vocabulary, targets, folder)
    _inherit(new, old, places := range(len(old.targets.tokens)))
    with _hastened([network.tokens for network in new.network.networks], places):
        yield new


def _grown_vocabulary(
    old: Vocabulary, encoder: EncoderSettings, problems: Collection[Problem], convention: Convention
) -> Vocabulary:
    tokenizer = Tokenizer.from_str(old.tokenizer.to_str())
    if issubclass(encoder_class(encoder.kind), SubwordEncoder):  # a pretrained vocabulary lacks nothing
        uses = Counter(word for one in problems for word in sorted(set(_WORD.findall(" ".join(one.pieces)))))
        words = [
            word
            for word, rows in uses.most_common()
            if rows >= _FEWEST_PROBLEMS and tokenizer.token_to_id(word) is None
        ]
        tokenizer.add_tokens([AddedToken(word, single_word=word.isascii()) for word in words[:_MOST_WORDS]])
    return replace(old, tokenizer=tokenizer, convention=convention, reader=READER_VERSION)


@torch.no_grad()
def _inherit(new: AdModel | SemModel, old: AdModel | SemModel, places: Sequence[int]) -> None:
    """Only tables have grown. A new word starts as the mean of its old pieces, a new choice as a random row.

    `places` are those of the old choices in the new table.
    """
    weights = new.network.state_dict()
    for name, weight in old.network.state_dict().items():
        weights[name] += weight.mean(0)
        weights[name][list(places) if name.endswith("tokens.weight") else slice(len(weight))] = weight
    before, after = old.vocabulary.tokenizer, new.vocabulary.tokenizer
    tables: list[nn.Embedding] = [one.words for one in new.network.modules() if isinstance(one, SubwordEncoder)]
    for index in range(before.get_vocab_size(), after.get_vocab_size()):
        pieces = before.encode(after.id_to_token(index), add_special_tokens=False).ids
        for table in tables:
            table.weight[index] = table.weight[pieces].mean(0)


class _Scaled(nn.Module):
    def __init__(self, factors: Tensor) -> None:
        super().__init__()
        self.factors = nn.Buffer(factors)

    def forward(self, stored: Tensor) -> Tensor:
        return stored * self.factors

    def right_inverse(self, weight: Tensor) -> Tensor:
        return weight / self.factors


@contextmanager
def _hastened(tables: Sequence[nn.Embedding], old_rows: Sequence[int]) -> Iterator[None]:
    """Store the new rows small and scale them up, so that each step of the optimiser moves them further."""
    tables = [table for table in tables if 0 < len(old_rows) < table.num_embeddings]
    for table in tables:
        factors = torch.where(
            torch.isin(torch.arange(table.num_embeddings), torch.tensor(old_rows)), 1.0, _CONSTANT_HASTE
        )
        parametrize.register_parametrization(table, "weight", _Scaled(factors[:, None]))
    yield
    for table in tables:
        parametrize.remove_parametrizations(table, "weight")
