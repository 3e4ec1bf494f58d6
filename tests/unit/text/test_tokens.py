from dataclasses import replace

import pytest
from tokenizers import BertWordPieceTokenizer, ByteLevelBPETokenizer, SentencePieceBPETokenizer

from mwp.text.operands import Convention
from mwp.text.reader import read_problem
from mwp.text.tokens import Marks, Vocabulary

TEXT = "ann has 3 pens , buys 4 , and loses 2 pens . how many pens are left"
PROBLEM = read_problem(TEXT, "en")


def learnt(tokenizer):
    tokenizer.train_from_iterator(
        [TEXT] * 2, special_tokens=["<pad>", "<mask>", "#", "<s>", "</s>"], show_progress=False
    )
    return Vocabulary(tokenizer, Marks(*range(5)), Convention((), ()), 512)


def spelt(vocabulary):
    reading = vocabulary.read(PROBLEM)
    return [vocabulary.tokenizer.id_to_token(token) for token in reading.tokens[1 : reading.size - 1]]


def test_a_byte_level_word_is_the_same_token_after_a_number():
    vocabulary = learnt(ByteLevelBPETokenizer())
    assert spelt(vocabulary)[:8] == ["ann", "Ġhas", "#", "Ġpens", "Ġ,", "Ġbuys", "#", "Ġ,"]
    assert spelt(replace(vocabulary, reader=1))[3] != "Ġpens"  # a stored model reads as it was taught


@pytest.mark.parametrize("kind", [BertWordPieceTokenizer, SentencePieceBPETokenizer, "ours"])
def test_other_tokenizers_do_not_feel_the_space(kind, bundles):
    vocabulary = Vocabulary.load(bundles / "en" / "ad") if kind == "ours" else learnt(kind())
    assert spelt(replace(vocabulary, reader=2)) == spelt(replace(vocabulary, reader=1))
