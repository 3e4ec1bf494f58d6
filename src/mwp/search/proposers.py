"""Problems in, trees out: each system's search, with the reading before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, groupby

import numpy as np

from mwp.algebra.tree import Binary, Expr, Leaf, Number, Rounding, Symbol, map_leaves
from mwp.notations.table import NOTATIONS
from mwp.search.beam import beam_search
from mwp.search.candidate import Graphs, Guess, Proposal
from mwp.search.encoding import Batch
from mwp.search.greedy import greedy_search
from mwp.search.targets import Targets
from mwp.text.operands import slot_names
from mwp.text.problem import Problem
from mwp.text.symbols import ROUNDINGS, Symbols
from mwp.text.tokens import Reading, Vocabulary, collate

BEAM_WIDTH = 5
_TREE_BATCH = 64
_SEQUENCE_BATCH = 16  # problems, each with all its members
_TOKEN_PAIRS = 64 * 128**2  # in a batch. Attention takes memory for each, so long problems go in small batches.
_DEVICE_FACTOR = 8  # a batch on a GPU is this many times larger

_Group = list[tuple[Problem, Reading]]  # of one length


@dataclass(frozen=True)
class TreeProposer:
    vocabulary: Vocabulary
    graphs: Graphs
    resident: bool = False  # whether the graphs keep their outputs on a device

    def __call__(self, problems: Sequence[Problem]) -> list[Proposal[Guess]]:
        return _in_batches(self, problems, _TREE_BATCH)

    def _search(self, groups: list[_Group]) -> list[Proposal[Guess]]:
        vocabulary, symbols = self.vocabulary, self.vocabulary.symbols
        batches = [collate([reading for _, reading in group]) for group in groups]
        beams = beam_search(self.graphs, batches, len(symbols.operators), vocabulary.fixed_choices, BEAM_WIDTH)
        rounds, proposals = "ceil" in symbols.operators, []
        for (_, reading), beam in zip(chain(*groups), beams, strict=True):
            leaves: list[Leaf] = [
                *map(Symbol, symbols.earlier),
                *vocabulary.convention.numbers(reading.operands).values(),
            ]
            guesses = (Guess(_tree(choices, symbols, leaves), score, rounds=rounds) for choices, score in beam.trees)
            proposals.append(Proposal(tuple(guesses), doubt=beam.doubt))
        return proposals


@dataclass(frozen=True)
class NotationProposer:
    vocabulary: Vocabulary
    targets: Targets
    graphs: Graphs
    resident: bool = False

    def __call__(self, problems: Sequence[Problem]) -> list[Proposal[Guess]]:
        return _in_batches(self, problems, _SEQUENCE_BATCH)

    def _search(self, groups: list[_Group]) -> list[Proposal[Guess]]:
        written = greedy_search(self.graphs, list(map(self._collate, groups)), len(self.targets.notations))
        return list(map(self._count_votes, (reading for _, reading in chain(*groups)), written))

    def _collate(self, group: _Group) -> Batch:
        slots = np.array([self.targets.slot_indices(problem, reading) for problem, reading in group])
        return collate([reading for _, reading in group]) | {"slots": slots}

    def _count_votes(self, reading: Reading, written: list[tuple[list[int], float]]) -> Proposal[Guess]:
        numbers = self.vocabulary.convention.numbers(reading.operands)
        names = (*self.targets.tokens, *slot_names(len(reading.operands)))
        filled = cache(lambda tree: _filled(tree, numbers))  # most members agree
        guesses = []
        for notation, (choices, score) in zip(self.targets.notations, written, strict=True):
            if tree := _decode(notation, tuple(names[choice] for choice in choices), len(reading.operands)):
                guesses.append(Guess(filled(tree), score, notation))
        return Proposal(tuple(guesses), voters=len(written))


def _in_batches(
    proposer: TreeProposer | NotationProposer, problems: Sequence[Problem], size: int
) -> list[Proposal[Guess]]:
    readings = [proposer.vocabulary.read(problem) for problem in problems]
    found: dict[int, Proposal[Guess]] = {}
    for batch in _plan([len(reading.tokens) for reading in readings], size, resident=proposer.resident):
        groups = [[(problems[at], readings[at]) for at in group] for group in batch]
        found.update(zip(chain(*batch), proposer._search(groups), strict=True))
    return [found[index] for index in range(len(problems))]


def _plan(lengths: Sequence[int], size: int, *, resident: bool) -> list[list[list[int]]]:
    """Batches, each a list of groups of one length. Outputs that stay on a device cannot be joined."""
    factor = _DEVICE_FACTOR if resident else 1
    batches: list[list[int]] = []
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        most = min(size, _TOKEN_PAIRS // lengths[at] ** 2) * factor  # this row is the longest yet
        if not batches or len(batches[-1]) >= most or (resident and lengths[batches[-1][0]] != lengths[at]):
            batches.append([])
        batches[-1].append(at)
    return [[list(group) for _, group in groupby(batch, lengths.__getitem__)] for batch in batches]


def _tree(choices: list[int], symbols: Symbols, leaves: list[Leaf]) -> Expr:
    stack: list[Expr] = []
    for choice in reversed(choices):
        if choice > symbols.no_answer:
            stack.append(leaves[choice - symbols.no_answer - 1])
        elif (operator := symbols.operators[choice]) in ROUNDINGS:
            stack.append(Rounding(operator, Binary("/", stack.pop(), stack.pop())))
        else:
            stack.append(Binary(operator, stack.pop(), stack.pop()))
    return stack[0]


@lru_cache(maxsize=20_000)  # a few shapes of solution make up most of any bank
def _decode(notation: str, tokens: tuple[str, ...], operands: int) -> Expr | None:
    return NOTATIONS[notation].decode(tokens, slot_names(operands))


def _filled(tree: Expr, numbers: dict[str, Number]) -> Expr:
    return map_leaves(tree, lambda leaf: numbers.get(leaf.name, leaf) if isinstance(leaf, Symbol) else leaf)
