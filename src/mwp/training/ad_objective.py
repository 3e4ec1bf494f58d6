"""A&D's objective: L = L_seq + λ₁ L_a + λ₂ L_s (Algorithm 1)."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from mwp.algebra.tree import OPERATORS, to_prefix
from mwp.corpus.example import Example
from mwp.corpus.targets import bind
from mwp.nn.analogy import Analogy
from mwp.nn.layers import MASKED
from mwp.nn.roles import Roles, roles_in
from mwp.nn.transfer import send
from mwp.nn.tree_batch import batch_trees
from mwp.nn.tree_decoder import TreeSettings, TreeSolver
from mwp.search.beam import usable_choices
from mwp.search.proposers import TreeProposer
from mwp.text.symbols import ARITHMETIC
from mwp.text.tokens import Array, Reading, Vocabulary, collate
from mwp.training.batches import TorchGraphs, mask_words, search_accuracy, to_tensors, validation_sample
from mwp.training.discrimination import Discrimination, DiscriminationSettings
from mwp.training.loop import LoopSettings


@dataclass(frozen=True)
class AnalogySettings:
    levels: tuple[int, ...]
    weight: float


@dataclass(frozen=True)
class AdSettings:
    network: TreeSettings
    analogy: AnalogySettings
    discrimination: DiscriminationSettings
    training: LoopSettings
    start_from: str = ""
    warm_up: dict[str, float] = field(default_factory=dict)
    roles: float = 0.0  # the weight of that side task

    def plain(self) -> Self:
        """The tree decoder alone, with no analogy identification, discriminator or roles."""
        discrimination = replace(self.discrimination, enabled=False)
        return replace(self, analogy=replace(self.analogy, levels=()), discrimination=discrimination, roles=0.0)


class AdObjective:
    def __init__(
        self,
        settings: AdSettings,
        solver: TreeSolver,
        vocabulary: Vocabulary,
        train: Sequence[Example],
        valid: Sequence[Example],
    ) -> None:
        self.settings, self.solver, self.vocabulary = settings, solver, vocabulary
        self.device = next(solver.parameters()).device
        sample = validation_sample(valid, settings.training.validation_rows)
        self.valid = [example for example in sample if vocabulary.fits(example.problem)]
        examples = []
        self.readings: list[Reading] = []
        self.trees: list[tuple[int, ...]] = []
        for example in train:
            reading = vocabulary.read(example.problem)
            if reading.size <= vocabulary.max_tokens and (tree := gold_choices(example, reading, vocabulary)):
                examples.append(example)
                self.readings.append(reading if solver.encoder.feels_padding else reading.unpadded())
                self.trees.append(tree)
        self.examples: Sequence[Example] = examples
        self.lengths: Sequence[int] = [len(reading.tokens) for reading in self.readings]
        self.analogy = Analogy(solver.encoder.width, settings.analogy.levels, len(vocabulary.symbols.operators)).to(
            self.device
        )
        self.trained: nn.Module = nn.ModuleDict({"solver": solver, "analogy": self.analogy})
        if settings.roles:
            self.roles = Roles(solver.encoder.width).to(self.device)
            self.trained.add_module("roles", self.roles)
        self.inherited: frozenset[Tensor] = frozenset()
        equations = list(filter(None, map(self._as_arithmetic, self.trees)))
        self.discrimination = Discrimination(settings.discrimination, solver.encoder.width, equations, self.device)
        self.others: Sequence[Any] = [self.discrimination.discriminator, self.discrimination.optimiser]

    def losses(self, rows: Array, rng: np.random.Generator) -> dict[str, Tensor]:
        readings, trees = [self.readings[row] for row in rows], [self.trees[row] for row in rows]
        batch = mask_words(collate(readings), self.vocabulary.marks, self.settings.training.word_masking, rng)
        usable = usable_choices(batch["positions"], self.vocabulary.fixed_choices)
        tree_batch = batch_trees(trees, len(self.vocabulary.symbols.operators), self.device)
        log_probs, vectors, operands = self.solver(
            to_tensors(batch, self.device), tree_batch, send(usable, self.device)
        )

        # Any choice with the gold leaf's value is right, so the target is the sum of their probabilities.
        numbers = self._numbers(readings)
        at_nodes = send(numbers, self.device)[torch.cat([level.problems for level in tree_batch.levels])]
        right = at_nodes == at_nodes.gather(1, tree_batch.choices[:, None])
        losses = {"sequence": -log_probs.masked_fill(~right, MASKED).logsumexp(1).sum() / len(rows)}  # equation 6
        # The weights are meant for the mean of L_seq over tokens, and ours is a problem's sum.
        total, tokens = losses["sequence"], len(log_probs) / len(rows)
        if self.settings.roles:
            roles = [roles_in(tree, reading, self.vocabulary) for tree, reading in zip(trees, readings, strict=True)]
            losses["roles"] = self.roles.loss(operands, roles)
            total = total + self.settings.roles * losses["roles"]
        if self.settings.analogy.levels:
            losses["analogy"] = self.analogy(vectors, trees, rng)
            total = total + tokens * self.settings.analogy.weight * losses["analogy"]
        solved = {index: plain for index, tree in enumerate(trees) if (plain := self._as_arithmetic(tree))}
        if self.settings.discrimination.enabled and solved:
            vectors, trees = vectors[send(np.array([*solved]), self.device)], [*solved.values()]
            plain_numbers = numbers[[*solved], self.vocabulary.symbols.first_constant - ARITHMETIC.first_constant :]
            losses["discriminator"] = self.discrimination.update(vectors, trees, plain_numbers, rng)
            losses["solution"] = self.discrimination.loss(vectors, trees)
            total = total + tokens * self.settings.discrimination.weight * losses["solution"]
        return losses | {"loss": total}

    def validate(self) -> float:
        return search_accuracy(TreeProposer(self.vocabulary, TorchGraphs(self.solver)), self.valid)

    def _as_arithmetic(self, tree: tuple[int, ...]) -> tuple[int, ...]:
        """The same tree in the discriminator's choices. It is empty if it has any other symbol."""
        first = self.vocabulary.symbols.first_constant
        if any(len(OPERATORS) <= choice < first for choice in tree):
            return ()
        return tuple(choice if choice < first else choice - first + ARITHMETIC.first_constant for choice in tree)

    def _numbers(self, readings: Sequence[Reading]) -> Array:
        """[problems, choices]: each choice's value, NaN at empty slots, and for the rest numbers that no text has."""
        fixed = [
            *(-1e300 * (1 + np.arange(self.vocabulary.symbols.first_constant))),
            *self.vocabulary.convention.constants,
        ]
        numbers = np.full((len(readings), len(fixed) + max(1, *(len(one.operands) for one in readings))), np.nan)
        numbers[:, : len(fixed)] = fixed
        for row, reading in zip(numbers[:, len(fixed) :], readings, strict=True):
            row[: len(reading.operands)] = [float(operand.value) for operand in reading.operands]
        return numbers


def gold_choices(example: Example, reading: Reading, vocabulary: Vocabulary) -> tuple[int, ...] | None:
    """The gold tree as the decoder's choices in pre-order, or None where the decoder could not write it."""
    symbols = vocabulary.symbols
    if example.equation is None:
        return (symbols.no_answer,)
    if (target := bind(example.equation, reading.operands, vocabulary.convention, symbols)) is None:
        return None
    first = {"C": symbols.first_constant, "N": vocabulary.fixed_choices}
    return tuple(
        first[token[0]] + int(token[1:]) - 1 if token[0] in first else symbols.names.index(token)
        for token in to_prefix(target)
    )
