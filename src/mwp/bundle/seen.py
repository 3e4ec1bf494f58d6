"""Which problems a model was trained on, as hashes: its answers to those prove little."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from mwp.text.problem import Problem

_FILE = "seen.npy"  # a row of little-endian bytes for each hash
_BYTES = 6


@dataclass(frozen=True)
class Seen:
    hashes: frozenset[int]

    @classmethod
    def of(cls, problems: Iterable[Problem]) -> Self:
        return cls(frozenset(_hash(key) for problem in problems for key in (problem.twin_key, _exact_key(problem))))

    def has(self, problem: Problem) -> bool:
        """With the same words and numbers."""
        return _hash(_exact_key(problem)) in self.hashes

    def has_twin(self, problem: Problem) -> bool:
        """With the same words, whatever the numbers."""
        return _hash(problem.twin_key) in self.hashes

    def save(self, folder: Path) -> None:
        np.save(folder / _FILE, np.array(sorted(self.hashes), "<u8")[:, None].view(np.uint8)[:, :_BYTES])

    @classmethod
    def load(cls, folder: Path) -> Self:
        stored = np.load(folder / _FILE, allow_pickle=False)
        rows = stored if stored.ndim == 2 else stored[:, None].view(np.uint8)  # earlier bundles have 64-bit numbers
        return cls(frozenset((rows[:, :_BYTES] @ 256 ** np.arange(_BYTES)).tolist()))


def _exact_key(problem: Problem) -> str:
    return f"{problem.twin_key}={[str(quantity.value) for quantity in problem.quantities]}"


def _hash(key: str) -> int:
    return int.from_bytes(hashlib.blake2b(key.encode(), digest_size=_BYTES).digest())
