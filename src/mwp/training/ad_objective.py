"""A&D's objective: L = L_seq + λ₁ L_a + λ₂ L_s (Algorithm 1)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import torch
from torch import Tensor, nn

from mwp.algebra.tree import OPERATORS, to_prefix
from mwp.corpus.example import Example
from mwp.corpus.targets import bind
from mwp.nn.analogy import Analogy
from mwp.nn.layers import MASKED
from mwp.nn.transfer import send
from mwp.nn.tree_batch import batch_trees
from mwp.nn.tree_decoder import TreeSettings, TreeSolver
from mwp.search.beam import FIRST_CONSTANT, NO_ANSWER, usable_choices
from mwp.search.proposers import TreeProposer
from mwp.text.operands import Convention
from mwp.text.tokens import Array, Reading, Vocabulary, collate
from mwp.training.batches import TorchGraphs, fits, mask_words, search_accuracy, to_tensors, validation_sample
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

    def plain(self) -> Self:
        """The tree decoder alone, with neither analogy identification nor the discriminator."""
        discrimination = replace(self.discrimination, enabled=False)
        return replace(self, analogy=replace(self.analogy, levels=()), discrimination=discrimination)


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
        self.valid = [example for example in sample if fits(vocabulary, example.problem)]
        examples = []
        self.readings: list[Reading] = []
        self.trees: list[tuple[int, ...]] = []
        for example in train:
            reading = vocabulary.read(example.problem)
            if reading.size <= vocabulary.max_tokens and (
                tree := gold_choices(example, reading, vocabulary.convention)
            ):
                examples.append(example)
                self.readings.append(reading)
                self.trees.append(tree)
        self.examples: Sequence[Example] = examples
        self.lengths: Sequence[int] = [len(reading.tokens) for reading in self.readings]
        self.analogy = Analogy(solver.encoder.width, settings.analogy.levels).to(self.device)
        self.trained: nn.Module = nn.ModuleDict({"solver": solver, "analogy": self.analogy})
        self.inherited: frozenset[Tensor] = frozenset()
        equations = [tree for tree in self.trees if tree != (NO_ANSWER,)]
        self.discrimination = Discrimination(settings.discrimination, solver.encoder.width, equations, self.device)
        self.others: Sequence[Any] = [self.discrimination.discriminator, self.discrimination.optimiser]

    def losses(self, rows: Array, rng: np.random.Generator) -> dict[str, Tensor]:
        readings, trees = [self.readings[row] for row in rows], [self.trees[row] for row in rows]
        batch = mask_words(collate(readings), self.vocabulary.marks, self.settings.training.word_masking, rng)
        usable = usable_choices(batch["positions"], len(self.vocabulary.convention.constants))
        tree_batch = batch_trees(trees, self.device)
        log_probs, vectors = self.solver(to_tensors(batch, self.device), tree_batch, send(usable, self.device))

        # Any choice with the gold leaf's value is right, so the target is the sum of their probabilities.
        numbers = self._numbers(readings)
        at_nodes = send(numbers, self.device)[torch.cat([level.problems for level in tree_batch.levels])]
        right = at_nodes == at_nodes.gather(1, tree_batch.choices[:, None])
        losses = {"sequence": -log_probs.masked_fill(~right, MASKED).logsumexp(1).sum() / len(rows)}  # equation 6
        total = losses["sequence"]
        if self.settings.analogy.levels:
            losses["analogy"] = self.analogy(vectors, trees, rng)
            total = total + self.settings.analogy.weight * losses["analogy"]
        solved = [index for index, tree in enumerate(trees) if tree != (NO_ANSWER,)]
        if self.settings.discrimination.enabled and solved:
            vectors, trees = vectors[send(np.array(solved), self.device)], [trees[index] for index in solved]
            losses["discriminator"] = self.discrimination.update(vectors, trees, numbers[solved], rng)
            losses["solution"] = self.discrimination.loss(vectors, trees)
            total = total + self.settings.discrimination.weight * losses["solution"]
        return losses | {"loss": total}

    def validate(self) -> float:
        return search_accuracy(TreeProposer(self.vocabulary, TorchGraphs(self.solver)), self.valid)

    def _numbers(self, readings: Sequence[Reading]) -> Array:
        """[problems, choices]: each choice's value, NaN at empty slots, and for the rest numbers that no text has."""
        fixed = [*(-1e300 * (1 + np.arange(FIRST_CONSTANT))), *self.vocabulary.convention.constants]
        numbers = np.full((len(readings), len(fixed) + max(1, *(len(one.operands) for one in readings))), np.nan)
        numbers[:, : len(fixed)] = fixed
        for row, reading in zip(numbers[:, len(fixed) :], readings, strict=True):
            row[: len(reading.operands)] = [float(operand.value) for operand in reading.operands]
        return numbers


def gold_choices(example: Example, reading: Reading, convention: Convention) -> tuple[int, ...] | None:
    """The gold tree as the decoder's choices in pre-order, or None where the decoder could not write it."""
    if example.equation is None:
        return (NO_ANSWER,)
    if (target := bind(example.equation, reading.operands, convention)) is None:
        return None
    first = {"C": FIRST_CONSTANT, "N": FIRST_CONSTANT + len(convention.constants)}
    return tuple(
        OPERATORS.index(token) if token in OPERATORS else first[token[0]] + int(token[1:]) - 1
        for token in to_prefix(target)
    )
