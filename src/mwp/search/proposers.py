"""Problems in, candidates out: each system's search, with the reading before it and the arithmetic after."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, groupby

import numpy as np

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.tree import OPERATORS, Binary, Expr, Number, Symbol, map_leaves
from mwp.notations.table import NOTATIONS
from mwp.search.beam import FIRST_CONSTANT, beam_search
from mwp.search.candidate import Candidate, Graphs, Proposal
from mwp.search.encoding import Batch
from mwp.search.greedy import greedy_search
from mwp.search.targets import Targets
from mwp.text.operands import slot_names
from mwp.text.problem import Problem
from mwp.text.tokens import Reading, Vocabulary, collate, equal_length_batches

BEAM_WIDTH = 5
_TREE_BATCH = 64
_SEQUENCE_BATCH = 16  # problems, each with all its members
_DEVICE_FACTOR = 8  # a batch on a GPU is this many times larger

_Group = list[tuple[Problem, Reading]]  # of one length


@dataclass(frozen=True)
class TreeProposer:
    vocabulary: Vocabulary
    graphs: Graphs
    resident: bool = False  # whether the graphs keep their outputs on a device

    def __call__(self, problems: Sequence[Problem]) -> list[Proposal]:
        return _in_batches(self, problems, _TREE_BATCH)

    def _search(self, groups: list[_Group]) -> list[Proposal]:
        convention = self.vocabulary.convention
        batches = [collate([reading for _, reading in group]) for group in groups]
        beams = beam_search(self.graphs, batches, len(convention.constants), BEAM_WIDTH)
        proposals = []
        for (_, reading), beam in zip(chain(*groups), beams, strict=True):
            numbers = list(convention.numbers(reading.operands).values())
            candidates = (_candidate(_tree(choices, numbers), score) for choices, score in beam.trees)
            proposals.append(Proposal(tuple(filter(None, candidates)), doubt=beam.doubt))
        return proposals


@dataclass(frozen=True)
class NotationProposer:
    vocabulary: Vocabulary
    targets: Targets
    graphs: Graphs
    resident: bool = False

    def __call__(self, problems: Sequence[Problem]) -> list[Proposal]:
        return _in_batches(self, problems, _SEQUENCE_BATCH)

    def _search(self, groups: list[_Group]) -> list[Proposal]:
        written = greedy_search(self.graphs, list(map(self._collate, groups)), len(self.targets.notations))
        return list(map(self._count_votes, (reading for _, reading in chain(*groups)), written))

    def _collate(self, group: _Group) -> Batch:
        slots = np.array([self.targets.slot_indices(problem, reading) for problem, reading in group])
        return collate([reading for _, reading in group]) | {"slots": slots}

    def _count_votes(self, reading: Reading, written: list[tuple[list[int], float]]) -> Proposal:
        numbers = self.vocabulary.convention.numbers(reading.operands)
        names = (*self.targets.tokens, *slot_names(len(reading.operands)))
        valued = cache(lambda tree: _candidate(_filled(tree, numbers), 0.0))  # most members agree
        candidates = []
        for notation, (choices, score) in zip(self.targets.notations, written, strict=True):
            tree = _decode(notation, tuple(names[choice] for choice in choices), len(reading.operands))
            if tree is not None and (first := valued(tree)):
                candidates.append(Candidate(first.equation, first.value, score, notation))
        return Proposal(tuple(candidates), voters=len(written))


Proposer = TreeProposer | NotationProposer


def _in_batches(proposer: Proposer, problems: Sequence[Problem], size: int) -> list[Proposal]:
    readings = [proposer.vocabulary.read(problem) for problem in problems]
    found: dict[int, Proposal] = {}
    for batch in _plan([len(reading.tokens) for reading in readings], size, resident=proposer.resident):
        groups = [[(problems[at], readings[at]) for at in group] for group in batch]
        found.update(zip(chain(*batch), proposer._search(groups), strict=True))
    return [found[index] for index in range(len(problems))]


def _plan(lengths: Sequence[int], size: int, *, resident: bool) -> list[list[list[int]]]:
    """Batches, each a list of groups of one length. Outputs that stay on a device cannot be joined."""
    if resident:
        return [[group.tolist()] for group in equal_length_batches(lengths, size * _DEVICE_FACTOR)]
    order = sorted(range(len(lengths)), key=lengths.__getitem__)
    batches = (order[start : start + size] for start in range(0, len(order), size))
    return [[list(group) for _, group in groupby(batch, lengths.__getitem__)] for batch in batches]


def _tree(choices: list[int], numbers: list[Number]) -> Expr:
    stack: list[Expr] = []
    for choice in reversed(choices):
        is_leaf = choice >= FIRST_CONSTANT
        stack.append(
            numbers[choice - FIRST_CONSTANT] if is_leaf else Binary(OPERATORS[choice], stack.pop(), stack.pop())
        )
    return stack[0]


@lru_cache(maxsize=20_000)  # a few shapes of solution make up most of any bank
def _decode(notation: str, tokens: tuple[str, ...], operands: int) -> Expr | None:
    return NOTATIONS[notation].decode(tokens, slot_names(operands))


def _filled(tree: Expr, numbers: dict[str, Number]) -> Expr:
    return map_leaves(tree, lambda leaf: numbers.get(leaf.name, leaf) if isinstance(leaf, Symbol) else leaf)


def _candidate(equation: Expr, log_probability: float) -> Candidate | None:
    value = value_or_none(equation)
    return None if value is None else Candidate(equation, value, log_probability)
