"""Several tree decoders as one proposer. A linear model of the wording says how far to trust each with a problem."""

import math
import re
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from mwp.search.candidate import Guess, Proposal, Proposer
from mwp.search.mixture import mix
from mwp.text.problem import Problem
from mwp.text.tokens import Array

FILE = "router.npy"
BUCKETS = 2**15
_LEAST_SHARE = 0.1  # a member with less is not asked
_WORD = re.compile(r"[a-z]+|\S")


def wording(problem: Problem) -> list[int]:
    """The buckets of its words and pairs of words."""
    words = ["", *_WORD.findall("#".join(problem.pieces))]
    return sorted({zlib.crc32(gram.encode()) % BUCKETS for gram in (*words, *map(" ".join, pairwise(words)))})


@dataclass(frozen=True)
class Routed:
    members: Sequence[Proposer]
    weights: Array  # [BUCKETS, members]
    too_long_for: Callable[[Problem], Sequence[int]] = lambda problem: ()  # members, by their places

    def __call__(self, problems: Sequence[Problem], /) -> list[Proposal[Guess]]:
        """The mixture of the members' beams."""
        shares = [self.shares(problem) for problem in problems]
        beams: list[list[tuple[float, Proposal[Guess]]]] = [[] for _ in problems]
        for column, member in enumerate(self.members):
            asked = [row for row, own in enumerate(shares) if own[column]]
            for row, proposal in zip(asked, member([problems[row] for row in asked]), strict=True):
                beams[row].append((shares[row][column], proposal))
        return list(map(mix, beams))

    def shares(self, problem: Problem) -> list[float]:
        buckets = wording(problem)
        scores = self.weights[buckets].sum(0, dtype=np.float64) / math.sqrt(len(buckets))
        scores[list(self.too_long_for(problem))] = -np.inf
        shares = np.exp(scores - scores.max())
        shares[shares < min(_LEAST_SHARE * shares.sum(), shares.max())] = 0
        return list(shares / shares.sum())
