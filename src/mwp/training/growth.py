"""Give a trained model new words and constants. Old ids keep their places, so what it knows stays true."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import torch
from tokenizers import AddedToken, Tokenizer
from torch import nn

from mwp.nn.encoders.base import EncoderSettings, SubwordEncoder
from mwp.nn.encoders.table import encoder_class
from mwp.text.operands import Convention
from mwp.text.problem import Problem
from mwp.text.tokens import Vocabulary
from mwp.training.networks import AdModel, SemModel, load_ad, load_sem

_WORD = re.compile(r"[a-z]{2,}|[\u4e00-\u9fff]")  # longer Chinese tokens would change how old text is cut
_FEWEST_PROBLEMS = 3  # that use a word, for it to earn a token
_MOST_WORDS = 4000


def grown_ad(folder: Path, problems: Sequence[Problem], convention: Convention) -> AdModel:
    """The model in `folder`, ready to learn `problems`. `convention` starts with the model's own constants."""
    old = load_ad(folder)
    vocabulary = _grown_vocabulary(old.vocabulary, old.settings.encoder, problems, convention)
    new = AdModel.build(old.settings, vocabulary, folder)
    _inherit(new, old)
    return new


def grown_sem(folder: Path, problems: Sequence[Problem], convention: Convention) -> SemModel:
    old = load_sem(folder)
    vocabulary = _grown_vocabulary(old.vocabulary, old.settings.encoder, problems, convention)
    constants = (f"C{index + 1}" for index in range(len(convention.constants)))
    targets = replace(old.targets, tokens=tuple(dict.fromkeys((*old.targets.tokens, *constants))))
    new = SemModel.build(old.settings, vocabulary, targets, folder)
    _inherit(new, old)
    return new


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
    return replace(old, tokenizer=tokenizer, convention=convention)


@torch.no_grad()
def _inherit(new: AdModel | SemModel, old: AdModel | SemModel) -> None:
    """Only tables have grown. A new word starts as the mean of its old pieces, a constant as a random row."""
    weights = new.network.state_dict()
    for name, weight in old.network.state_dict().items():
        weights[name][: len(weight)] = weight
        weights[name][len(weight) :] += weight.mean(0)
    before, after = old.vocabulary.tokenizer, new.vocabulary.tokenizer
    tables: list[nn.Embedding] = [one.words for one in new.network.modules() if isinstance(one, SubwordEncoder)]
    for index in range(before.get_vocab_size(), after.get_vocab_size()):
        pieces = before.encode(after.id_to_token(index), add_special_tokens=False).ids
        for table in tables:
            table.weight[index] = table.weight[pieces].mean(0)
