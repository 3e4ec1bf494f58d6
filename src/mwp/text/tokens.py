"""Turn problems into the arrays that an encoder takes.

Each operand is one token. A problem is padded to a length that depends on nothing but its own, and shares a
batch only with problems of that length. So recurrent layers need no packing, and no problem feels another.
"""

import json
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, Self, get_args

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from mwp.algebra.quantity import Kind
from mwp.settings import build_settings
from mwp.text.operands import Convention, Operand
from mwp.text.problem import READER_VERSION, Problem
from mwp.text.symbols import ARITHMETIC, SCHOOL, Symbols

Array = NDArray[Any]

# A token has four features, each an index into its own block of one embedding table; 0 is "none".
# An operand's are its kind and part, position, magnitude and rank. A word has one: its tie to the question.
_BLOCK = 32
FEATURE_COUNT = 5 * _BLOCK
_KINDS = {kind: index for index, kind in enumerate(get_args(Kind)[: _BLOCK // 4])}  # the rest pass for integers
_MAGNITUDES = (0, 0.1, 0.5, 1, 1.01, 2, 2.01, 5, 10, 20, 50, 100, 100.01, 500, 1000, 1900, 2100, 10**4, 10**6)

_CLAUSE_END = re.compile(r"(?<=[,.?!;，。？！；])")
_QUESTION_WORD = re.compile(r"多少|几|求|多[大长远高重宽深久]|\b(?:how|what|find|calculate)\b")


@dataclass(frozen=True)
class Marks:
    """The ids of the tokens that stand for no word."""

    pad: int
    mask: int
    number: int
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reading:
    tokens: Array  # [length], padded
    features: Array  # [length, 4]
    size: int  # tokens before the padding
    positions: list[int]  # of the operands among the tokens
    operands: list[Operand]

    def unpadded(self) -> Self:
        return replace(self, tokens=self.tokens[: self.size], features=self.features[: self.size])


@dataclass(frozen=True)
class Vocabulary:
    tokenizer: Tokenizer
    marks: Marks
    convention: Convention
    max_tokens: int
    symbols: Symbols = SCHOOL  # of a tree decoder
    reader: int = READER_VERSION  # that the network was trained with

    def read(self, problem: Problem) -> Reading:
        operands = self.convention.operands(problem)
        tokens, positions, question = self._tokenise(problem, operands)
        features = np.zeros((min(_padded_length(len(tokens)), max(self.max_tokens, len(tokens))), 4), np.int16)
        features[: len(tokens), 0] = _question_ties(tokens, question)
        if operands:
            features[positions] = _operand_features(operands)
        padding = [self.marks.pad] * (len(features) - len(tokens))
        return Reading(np.array(tokens + padding, np.int32), features, len(tokens), positions, operands)

    def fits(self, problem: Problem, tokens: int | None = None) -> bool:
        """Whether it has at most so many `tokens`. By default, as many as the encoder has positions for."""
        most = tokens or self.max_tokens
        return 2 * len(problem.text.encode(errors="replace")) + 2 <= most or self.read(problem).size <= most

    @property
    def fixed_choices(self) -> int:
        """How many of a tree decoder's choices come before the operands."""
        return self.symbols.first_constant + len(self.convention.constants)

    def _tokenise(self, problem: Problem, operands: list[Operand]) -> tuple[list[int], list[int], slice]:
        """The tokens, the operands' positions among them, and the last clause that asks something."""
        tokens, positions = [self.marks.start], []
        clause_starts, asking = [0], None
        for index, piece in enumerate(problem.pieces):
            # A byte-level tokenizer knows a word by the space before it. Networks of reader 1 never saw that one.
            space = " " if index and piece and problem.language == "en" and self.reader > 1 else ""
            for count, clause in enumerate(_CLAUSE_END.split(space + piece)):
                if count:
                    clause_starts.append(len(tokens))
                if _QUESTION_WORD.search(clause):
                    asking = len(clause_starts) - 1
                tokens += self.tokenizer.encode(clause, add_special_tokens=False).ids
            for _ in (operand for operand in operands if operand.place == index):
                positions.append(len(tokens))
                tokens.append(self.marks.number)
        clause_starts.append(len(tokens))
        question = slice(0, 0) if asking is None else slice(*clause_starts[asking : asking + 2])
        return [*tokens, self.marks.end], positions, question

    def save(self, folder: Path) -> None:
        self.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
        rest = {
            "marks": asdict(self.marks),
            "convention": asdict(self.convention),
            "max_tokens": self.max_tokens,
            "reader": self.reader,
            "symbols": asdict(self.symbols),
        }
        (folder / "vocabulary.json").write_text(json.dumps(rest))

    @classmethod
    def load(cls, folder: Path) -> Self:
        rest = json.loads((folder / "vocabulary.json").read_bytes())
        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        convention = build_settings(Convention, rest["convention"])
        symbols = build_settings(Symbols, rest["symbols"]) if "symbols" in rest else ARITHMETIC  # as in format 1
        return cls(tokenizer, Marks(**rest["marks"]), convention, rest["max_tokens"], symbols, rest.get("reader", 1))


def equal_length_batches(lengths: Sequence[int], size: int) -> Iterator[Array]:
    """Indices into `lengths`, in batches of at most `size` that each hold one length."""
    groups = defaultdict(list)
    for index, length in enumerate(lengths):
        groups[length].append(index)
    for group in groups.values():
        yield from np.array_split(group, -(-len(group) // size))


def collate(readings: Sequence[Reading]) -> dict[str, Array]:
    """One batch of equal length. Position 0 is never an operand's, so it marks an empty slot."""
    positions = np.zeros((len(readings), max(1, *(len(reading.positions) for reading in readings))), np.int64)
    for row, reading in zip(positions, readings, strict=True):
        row[: len(reading.positions)] = reading.positions
    tokens = np.array([reading.tokens for reading in readings], np.int64)
    return {
        "tokens": tokens,  # [batch, length]
        "features": np.array([reading.features for reading in readings], np.int64),  # [batch, length, 4]
        "mask": np.arange(tokens.shape[1]) < np.array([[reading.size] for reading in readings]),
        "positions": positions,  # [batch, operands]
    }


def _padded_length(size: int) -> int:
    step = 4 if size <= 64 else 16 if size <= 128 else 64
    return -(-size // step) * step


def _question_ties(tokens: list[int], question: slice) -> list[int]:
    """Whether each word is in the question, and whether it occurs both there and outside it.

    A small model learns only slowly that two words are the same, and that is how a question picks its facts.
    """
    shared = set(tokens[question]) & {*tokens[: question.start], *tokens[question.stop :]}
    return [2 * (question.start <= at < question.stop) + (token in shared) for at, token in enumerate(tokens)]


def _operand_features(operands: list[Operand]) -> Array:
    values = [float(operand.value) for operand in operands]
    descending = sorted({value for value, operand in zip(values, operands, strict=True) if not operand.part})[::-1]
    rows = [
        (
            4 * _KINDS.get(operand.quantity.kind, 0) + min(operand.part, 3),
            position,
            bisect_right(_MAGNITUDES, value),
            _BLOCK if operand.part else descending.index(value),
        )
        for position, (operand, value) in enumerate(zip(operands, values, strict=True))
    ]
    return np.minimum(rows, _BLOCK - 1) + _BLOCK * np.arange(1, 5)
