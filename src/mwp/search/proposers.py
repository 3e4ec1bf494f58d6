"""Problems in, candidates out: each system's search, with the reading before it and the arithmetic after."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Self

import numpy as np

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.tree import OPERATORS, Binary, Expr, Number, Symbol, map_leaves
from mwp.notations.table import NOTATIONS
from mwp.search.beam import FIRST_CONSTANT, beam_search
from mwp.search.candidate import Candidate, Graphs, Proposal
from mwp.search.greedy import greedy_search
from mwp.text.operands import slot_names
from mwp.text.problem import Problem
from mwp.text.slots import SlotTables
from mwp.text.tokens import Array, Reading, Vocabulary, collate, equal_length_batches

BEAM_WIDTH = 5
_TREE_BATCH = 64
_SEQUENCE_BATCH = 16  # problems, each with all its members


@dataclass(frozen=True)
class TreeProposer:
    vocabulary: Vocabulary
    graphs: Graphs

    def __call__(self, problems: Sequence[Problem]) -> list[Proposal]:
        return _in_batches(self.vocabulary, problems, _TREE_BATCH, self._search)

    def _search(self, problems: list[Problem], readings: list[Reading]) -> list[Proposal]:
        convention = self.vocabulary.convention
        beams = beam_search(self.graphs, collate(readings), len(convention.constants), BEAM_WIDTH)
        proposals = []
        for reading, beam in zip(readings, beams, strict=True):
            numbers = list(convention.numbers(reading.operands).values())
            candidates = (_candidate(_tree(choices, numbers), score) for choices, score in beam.trees)
            proposals.append(Proposal(tuple(filter(None, candidates)), doubt=beam.doubt))
        return proposals


@dataclass(frozen=True)
class Targets:
    """What SEM's members write with. Their choices are `tokens`, then the problem's operands."""

    notations: tuple[str, ...]
    tokens: tuple[str, ...]
    slots: SlotTables

    def slot_indices(self, problem: Problem, reading: Reading, table: int = 0) -> Array:
        """[length]: each operand's slot number at its token, and 0 at words."""
        units = self.slots.units(problem)
        indices = np.zeros(len(reading.tokens), np.int64)
        indices[reading.positions] = self.slots.indices(
            [units[operand.quantity] for operand in reading.operands], table
        )
        return indices

    def save(self, folder: Path) -> None:
        fields = {"notations": self.notations, "tokens": self.tokens, "slots": self.slots.to_json()}
        (folder / "targets.json").write_text(json.dumps(fields))

    @classmethod
    def load(cls, folder: Path) -> Self:
        fields = json.loads((folder / "targets.json").read_bytes())
        return cls(tuple(fields["notations"]), tuple(fields["tokens"]), SlotTables.from_json(fields["slots"]))


@dataclass(frozen=True)
class NotationProposer:
    vocabulary: Vocabulary
    targets: Targets
    graphs: Graphs

    def __call__(self, problems: Sequence[Problem]) -> list[Proposal]:
        return _in_batches(self.vocabulary, problems, _SEQUENCE_BATCH, self._search)

    def _search(self, problems: list[Problem], readings: list[Reading]) -> list[Proposal]:
        slots = np.array(list(map(self.targets.slot_indices, problems, readings)))
        written = greedy_search(self.graphs, collate(readings) | {"slots": slots}, len(self.targets.notations))
        return list(map(self._count_votes, readings, written))

    def _count_votes(self, reading: Reading, written: list[tuple[list[int], float]]) -> Proposal:
        numbers = self.vocabulary.convention.numbers(reading.operands)
        names = (*self.targets.tokens, *slot_names(len(reading.operands)))
        valued: dict[Expr, Candidate | None] = {}  # most members agree, so each tree is computed once
        candidates = []
        for notation, (choices, score) in zip(self.targets.notations, written, strict=True):
            tree = _decode(notation, tuple(names[choice] for choice in choices), len(reading.operands))
            if tree is not None and tree not in valued:
                valued[tree] = _candidate(_filled(tree, numbers), score)
            if tree is not None and (first := valued[tree]):
                candidates.append(Candidate(first.equation, first.value, score, notation))
        return Proposal(tuple(candidates), voters=len(written))


Proposer = TreeProposer | NotationProposer


def _in_batches(
    vocabulary: Vocabulary,
    problems: Sequence[Problem],
    size: int,
    search: Callable[[list[Problem], list[Reading]], list[Proposal]],
) -> list[Proposal]:
    readings = [vocabulary.read(problem) for problem in problems]
    found: dict[int, Proposal] = {}
    for batch in equal_length_batches([len(reading.tokens) for reading in readings], size):
        found.update(
            zip(
                batch.tolist(),
                search([problems[at] for at in batch], [readings[at] for at in batch]),
                strict=True,
            )
        )
    return [found[index] for index in range(len(problems))]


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
