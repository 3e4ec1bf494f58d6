"""A bank, searched for the problems that are solved most like a given one."""

import math
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from mwp.algebra.forms import join_parts
from mwp.banks.reading import Row
from mwp.errors import MwpError
from mwp.inference.members import Member
from mwp.inference.ranking import Ranking
from mwp.inference.solution import Solution
from mwp.inference.solver import Solver
from mwp.teaching.similar import ShapeIndex, Shapes, likeness, shape
from mwp.text.problem import Problem
from mwp.text.tokens import Array

MAX_ROWS = 50_000  # every one is solved, and kept in memory
MAX_MATCHES = 100
_CHUNK = 512


@dataclass(frozen=True)
class Match:
    row: int  # as a spreadsheet numbers it
    id: str  # from the bank's own column, if it has one
    text: str
    key: str  # the bank's own, if it has one
    equation: str  # the model's
    score: float  # from 0 to 1


class _Entry(NamedTuple):
    row: Row
    problem: Problem
    model: str
    equation: str
    shapes: Shapes


class BankIndex:
    """A row that gets no answer is left out."""

    def __init__(self, solver: Solver, ranked: Iterable[tuple[Row, Ranking | Solution]]) -> None:
        self._solver = solver
        self._entries = [
            _Entry(row, one.problem, one.model_id, "; ".join(part.equation for part in parts), _shapes(one))
            for row, one in ranked
            if isinstance(one, Ranking) and (parts := solver.solution_of(one).parts)
        ]
        self._shapes = ShapeIndex([entry.shapes for entry in self._entries])
        self._vectors: dict[Member, Array] = {}  # two members' vectors cannot be compared

    @classmethod
    def of(cls, solver: Solver, rows: Iterable[Row]) -> "BankIndex":
        readable = []
        for count, row in enumerate(rows, 1):
            if count > MAX_ROWS:
                raise MwpError("too_many_rows", f"A bank to search may have at most {MAX_ROWS:,} rows.")
            readable += [] if row.error else [row]
        chunks = (readable[start : start + _CHUNK] for start in range(0, len(readable), _CHUNK))
        pairs = (zip(chunk, solver.rank_many(row.text for row in chunk), strict=True) for chunk in chunks)
        return cls(solver, (pair for chunk in pairs for pair in chunk))

    def __len__(self) -> int:
        return len(self._entries)

    def warm(self) -> None:
        """Encode the bank now, so that no search waits for it."""
        used = {entry.model for entry in self._entries}
        for model in self._solver.models.values():
            for member in model.decoders if model.manifest.id in used else ():
                self._vectors_by(member, model.manifest.id)

    def search(self, text: str, count: int = 5) -> list[Match]:
        """The most alike first, in the text's language, without the text itself. A refused text raises `MwpError`."""
        if not 1 <= count <= MAX_MATCHES:
            raise MwpError("bad_count", f"The count must be from 1 to {MAX_MATCHES}, not {count}.")
        (ranking,) = self._solver.rank_many([text])
        if isinstance(ranking, Solution):
            assert ranking.error
            raise MwpError(ranking.error.code, ranking.error.message)
        return self.nearest(ranking, count)

    def nearest(self, ranking: Ranking, count: int) -> list[Match]:
        scores = self._shapes.overlap(_shapes(ranking))  # all that a bare sum has
        if not any(entry.model == ranking.model_id for entry in self._entries):
            return []
        if ranking.model:
            member = ranking.model.decoder_for(ranking.problem)
            scores = likeness(scores, self._vectors_by(member, ranking.model_id), member.vectors([ranking.problem])[0])
        matches: dict[str, Match] = {}
        for at in np.argsort(-scores, kind="stable"):
            row, problem, model, equation, _ = self._entries[at]
            if model == ranking.model_id and problem.text.strip() != ranking.problem.text.strip():
                matches.setdefault(
                    row.text, Match(row.number, row.id, row.text, row.key, equation, round(float(scores[at]), 4))
                )
            if len(matches) == count:
                break
        return list(matches.values())

    def _vectors_by(self, member: Member, model: str) -> Array:
        """[entries, width], with zeros for those that another model solved."""
        if member not in self._vectors:
            own = [at for at, entry in enumerate(self._entries) if entry.model == model]
            vectors = member.vectors([self._entries[at].problem for at in own])
            self._vectors[member] = np.zeros((len(self._entries), vectors.shape[1]), vectors.dtype)
            self._vectors[member][own] = vectors
        return self._vectors[member]


def _shapes(ranking: Ranking) -> Shapes:
    """Each answer to the first question, followed by the best ones to the others."""
    later = [ranked[0] for _, ranked in ranking.questions[1:] if ranked]
    shapes: dict[str, float] = defaultdict(float)
    for first in ranking.answers:
        chosen = (first, *later)
        shapes[shape(join_parts([one.pool.best.guess.tree for one in chosen]))] += math.prod(
            one.confidence for one in chosen
        )
    return shapes
