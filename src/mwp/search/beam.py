"""Beam search for the tree decoder, batched over problems and hypotheses.

A hypothesis is a prefix expression in the making, with a stack of the operators that still wait for a child.
Its state is a row of some arrays, so that choosing the next beam is one fancy index.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mwp.search.candidate import Graphs
from mwp.search.encoding import Batch, encode, on_host
from mwp.text.tokens import Array

MAX_OPERATORS = 24
_HOPELESS = 5.0  # a hypothesis this far below the best, in log-probability, is dropped
_OPERATOR, _AIM, _LEFT = range(3)  # a stack frame: rows of the vector table, with -1 for no left subtree yet


@dataclass(frozen=True, slots=True)
class Beam:
    trees: list[tuple[list[int], float]]  # choices in pre-order and their log-probability, best first
    doubt: float


def usable_choices(positions: Array, fixed: int) -> Array:
    """[batch, choices]: every choice but a problem's empty operand slots."""
    return np.pad(positions > 0, ((0, 0), (fixed, 0)), constant_values=True)


def beam_search(graphs: Graphs, batch: Batch | Sequence[Batch], operators: int, fixed: int, width: int) -> list[Beam]:
    """The choices are the `operators`, "no answer", the other `fixed` ones, then the operands."""
    mask, positions, states, choices, goals = encode(graphs, batch)
    text = [states, mask, choices, usable_choices(positions, fixed)]
    operands = np.pad(positions > 0, ((0, 0), (fixed, 0)))
    search = _Search(graphs, np.asarray(goals), np.asarray(choices), operands, operators, width)
    problems = np.arange(len(mask))  # the rows of `text`
    doubts = np.zeros(len(mask))
    while (unfinished := search.missing[problems].any(1)).any():
        if on_host(states) and not unfinished.all():
            problems, text = problems[unfinished], [array[unfinished] for array in text]
        log_probs, contexts = search.run(
            "choose", search.vectors[search.goal[problems]], *text, search.unused[problems]
        )
        if not search.steps:
            doubts = np.exp(log_probs[:, 0, operators])
        search.advance(problems, log_probs, contexts)
    return [Beam(trees, doubt) for trees, doubt in zip(search.trees(), doubts.tolist(), strict=True)]


class _Search:
    """Every array is [problems, width, …]. Vectors live in one growing table, and hypotheses hold its rows."""

    def __init__(
        self, graphs: Graphs, goals: Array, choices: Array, operands: Array, operators: int, width: int
    ) -> None:
        shape = (len(goals), width)
        self.graphs, self.choices, self.operators, self.steps = graphs, choices, operators, 0
        self.vectors, self.stored = goals, len(goals)
        self.goal = np.repeat(np.arange(len(goals))[:, None], width, 1)
        self.score = np.where(np.arange(width) == 0, np.zeros(shape), -np.inf)
        self.missing = np.isfinite(self.score).astype(np.int64)  # leaves that would finish the tree
        self.chosen = np.full((*shape, 2 * MAX_OPERATORS + 1), -1, np.int16)
        self.unused = np.repeat(operands[:, None], width, 1)  # the choices that are operands, and not yet chosen
        self.depth = np.zeros(shape, np.int64)
        self.stack = np.zeros((*shape, MAX_OPERATORS, 3), np.int32)

    def run(self, name: str, *inputs: Array) -> list[Array]:
        return [np.asarray(output) for output in self.graphs(name, *inputs)]

    def advance(self, problems: Array, log_probs: Array, contexts: Array) -> None:
        parents, tokens = self._select(problems, log_probs)
        rows, beams = np.nonzero(self.missing[problems])
        at, tokens = (problems[rows], beams), tokens[rows, beams]
        is_operator = tokens < self.operators
        self.chosen[*at, self.steps] = tokens
        self.unused[*at, tokens] = False
        self.missing[at] += np.where(is_operator, 1, -1)
        self.steps += 1
        vectors = self.choices[at[0], tokens]
        if is_operator.any():
            context = contexts[rows, parents[rows, beams]][is_operator]
            self._open(_where(at, is_operator), context, vectors[is_operator])
        if (closing := ~is_operator & (self.missing[at] > 0)).any():
            self._close(_where(at, closing), vectors[closing])

    def trees(self) -> list[list[tuple[list[int], float]]]:
        sizes = (self.chosen >= 0).sum(-1).tolist()
        chosen = self.chosen[..., : self.steps].tolist()
        return [
            [(tree[:size], score) for tree, size, score in zip(*problem, strict=True) if score > -np.inf]
            for problem in zip(chosen, sizes, self.score.tolist(), strict=True)
        ]

    def _select(self, problems: Array, log_probs: Array) -> tuple[Array, Array]:
        """Keep each problem's best continuations, and return the parent and the choice of each."""
        missing, width = self.missing[problems], self.score.shape[1]
        gains = log_probs.astype(np.float64)
        gains[..., self.operators] = -np.inf  # "no answer" is no tree
        gains[self.steps + missing + 2 > self.chosen.shape[-1], : self.operators] = -np.inf
        gains[missing == 0] = np.where(np.arange(gains.shape[-1]) == 0, 0, -np.inf)  # finished: it stays as it is
        totals = (self.score[problems][..., None] + gains).reshape(len(problems), -1)
        best = np.argpartition(-totals, width - 1, axis=1)[:, :width]
        best = np.take_along_axis(best, np.lexsort((best, -np.take_along_axis(totals, best, 1))), 1)
        scores = np.take_along_axis(totals, best, 1)
        parents, tokens = np.divmod(best, gains.shape[-1])
        for array in (self.goal, self.missing, self.chosen, self.unused, self.depth, self.stack):
            array[problems] = array[problems[:, None], parents]
        alive = scores >= scores[:, :1] - _HOPELESS
        self.score[problems] = np.where(alive, scores, -np.inf)
        self.missing[problems] *= alive
        return parents, tokens

    def _open(self, at: tuple[Array, Array], context: Array, operator: Array) -> None:
        """Push an operator, and take up its left goal."""
        goal, aim = self.run("split", self.vectors[self.goal[at]], context, operator)
        self.stack[*at, self.depth[at]] = np.stack([self._store(operator), self._store(aim), np.full(len(aim), -1)], 1)
        self.depth[at] += 1
        self.goal[at] = self._store(goal)

    def _close(self, at: tuple[Array, Array], subtree: Array) -> None:
        """Merge a new leaf upwards until it is a left subtree, and take up the goal to its right."""
        while (full := (frames := self.stack[*at, self.depth[at] - 1])[:, _LEFT] >= 0).any():
            operator, left = self.vectors[frames[full, _OPERATOR]], self.vectors[frames[full, _LEFT]]
            (subtree[full],) = self.run("merge", operator, left, subtree[full])
            self.depth[at] -= full
        self.stack[*at, self.depth[at] - 1, _LEFT] = self._store(subtree)
        self.goal[at] = self._store(*self.run("turn", self.vectors[frames[:, _AIM]], subtree))

    def _store(self, vectors: Array) -> Array:
        start, self.stored = self.stored, self.stored + len(vectors)
        if self.stored > len(self.vectors):
            self.vectors = np.concatenate(
                [self.vectors[:start], np.empty((3 * self.stored, vectors.shape[1]), vectors.dtype)]
            )
        self.vectors[start : self.stored] = vectors
        return np.arange(start, self.stored)


def _where(at: tuple[Array, Array], wanted: Array) -> tuple[Array, Array]:
    return at[0][wanted], at[1][wanted]
