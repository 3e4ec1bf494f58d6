"""The goal-driven tree decoder (GTS) that A&D trains.

A goal attends to the text and chooses a token. An operator splits it into two sub-goals, and the right one
also sees the finished left subtree. Training runs these parts over gold trees; search runs them as graphs.
"""

from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn

from mwp.nn.coverage import Coverage
from mwp.nn.encoders.base import Encoder, EncoderSettings
from mwp.nn.layers import MASKED, pick
from mwp.nn.tree_batch import TreeBatch


@dataclass(frozen=True)
class TreeSettings:
    encoder: EncoderSettings
    cell: Literal["gated", "residual"]
    dropout: float
    members: int = 1
    coverage: bool = False


class GatedCell(nn.Module):
    """GTS's G(x) = σ(Ax + a) ⊙ tanh(Bx + b)."""

    def __init__(self, inputs: int, width: int, dropout: float) -> None:
        super().__init__()
        self.linear = nn.Sequential(nn.Dropout(dropout), nn.Linear(inputs * width, 2 * width))

    def forward(self, *inputs: Tensor) -> Tensor:
        gate, content = self.linear(torch.cat(inputs, -1)).chunk(2, -1)
        return gate.sigmoid() * content.tanh()


class ResidualCell(nn.Module):
    """A layer-normed MLP in G's place, which does not saturate at the high rates of a short run."""

    def __init__(self, inputs: int, width: int, dropout: float) -> None:
        super().__init__()
        self.change = nn.Sequential(
            nn.Linear(inputs * width, width), nn.ReLU(), nn.Dropout(dropout), nn.Linear(width, width)
        )
        self.norm = nn.LayerNorm(width)

    def forward(self, *inputs: Tensor) -> Tensor:
        return self.norm(inputs[0] + self.change(torch.cat(inputs, -1)))


class TreeSolver(nn.Module):
    def __init__(self, settings: TreeSettings, encoder: Encoder, fixed_choices: int) -> None:
        super().__init__()
        width = encoder.width

        def cell(inputs: int) -> nn.Module:
            return {"gated": GatedCell, "residual": ResidualCell}[settings.cell](inputs, width, settings.dropout)

        self.encoder = encoder
        self.tokens = nn.Embedding(fixed_choices, width)
        self.tokens.weight.data *= 0.5
        self.root_goal, self.left_goal, self.right_goal = cell(1), cell(1), cell(2)
        self.left_aim, self.right_aim, self.subtree = cell(3), cell(3), cell(3)
        self.query = nn.Linear(width, width, bias=False)
        self.score = nn.Sequential(nn.Linear(2 * width, width), nn.ReLU(), nn.Linear(width, width))
        self.coverage = Coverage(width) if settings.coverage else None
        self.scale = width**-0.5

    def encode(self, tokens: Tensor, features: Tensor, mask: Tensor, positions: Tensor) -> tuple[Tensor, ...]:
        """The states h [batch, length, width], each choice's e(y) [batch, choices, width], and the root goals."""
        states = self.encoder(self.encoder.embed(tokens, features), mask)
        choices = torch.cat([self.tokens.weight.expand(tokens.shape[0], -1, -1), pick(states, positions)], 1)
        return states, choices, self.root_goal(problem_vectors(states, mask))

    def choose(
        self, goals: Tensor, states: Tensor, mask: Tensor, choices: Tensor, usable: Tensor, unused: Tensor
    ) -> tuple[Tensor, ...]:
        """For goals [batch, beam, width]: log-probabilities [batch, beam, choices], and the contexts.

        `unused` [batch, beam, choices] marks the operands that each hypothesis has not chosen yet.
        """
        contexts = self._attend(self.query(goals), states, mask)
        if self.coverage:
            contexts = contexts + self.coverage.waiting(goals, choices, unused)
        wishes = self.score(torch.cat([goals, contexts], -1))
        logits = wishes @ choices.transpose(1, 2) * self.scale
        if self.coverage:
            logits = logits + self.coverage.bonus(wishes, unused)
        return logits.masked_fill(~usable[:, None], MASKED).log_softmax(-1), contexts

    def split(self, goal: Tensor, context: Tensor, operator: Tensor) -> tuple[Tensor, ...]:
        """An operator's left goal, and the aim that becomes its right goal once the left subtree is known."""
        return self.left_goal(self.left_aim(goal, context, operator)), self.right_aim(goal, context, operator)

    def merge(self, operator: Tensor, left: Tensor, right: Tensor) -> tuple[Tensor, ...]:
        return (self.subtree(operator, left, right),)

    def turn(self, aim: Tensor, left: Tensor) -> tuple[Tensor, ...]:
        return (self.right_goal(aim, left),)

    def forward(self, batch: dict[str, Tensor], tree_batch: TreeBatch, usable: Tensor) -> tuple[Tensor, ...]:
        """Log-probabilities [nodes, choices] at every gold node, the problem vectors, and the operands' states."""
        states, choices, goals = self.encode(**batch)
        subtrees = choices[tree_batch.leaves]
        for operators, left, right in tree_batch.merges[:-1]:  # the highest subtrees are no one's left sibling
            subtrees = torch.cat([subtrees, *self.merge(self.tokens(operators), subtrees[left], subtrees[right])])
        fixed, situations = len(self.tokens.weight), []
        problems = torch.cat([level.problems for level in tree_batch.levels])
        operands = choices[:, fixed:].index_select(0, problems)
        unused = (usable[problems] & ~tree_batch.used(usable.shape[1]))[:, None, fixed:]
        sizes = [len(level.problems) for level in tree_batch.levels]
        for level, *own in zip(tree_batch.levels, operands.split(sizes), unused.split(sizes), strict=True):
            queries, seats = self.query(goals), (level.problems, level.seats)
            seated = queries.new_zeros(len(states), level.seat_count, queries.shape[-1]).index_put(seats, queries)
            contexts = self._attend(seated, states, batch["mask"])[seats]
            if self.coverage:
                contexts = contexts + self.coverage.waiting(goals[:, None], *own)[:, 0]
            situations.append(torch.cat([goals, contexts], -1))
            if len(level.parents):
                goals, aims = self.split(goals[level.parents], contexts[level.parents], self.tokens(level.operators))
                goals = torch.cat([goals, *self.turn(aims, subtrees[level.left_subtrees])])
        wishes = self.score(torch.cat(situations))
        pointed = (operands @ wishes[..., None])[..., 0] * self.scale
        if self.coverage:
            pointed = pointed + self.coverage.bonus(wishes, unused[:, 0])
        logits = torch.cat([wishes @ self.tokens.weight.T * self.scale, pointed], 1)
        log_probs = logits.float().masked_fill(~usable[problems], MASKED).log_softmax(-1)
        return log_probs, problem_vectors(states, batch["mask"]), choices[:, fixed:]

    def _attend(self, queries: Tensor, states: Tensor, mask: Tensor) -> Tensor:
        weights = (queries @ states.transpose(1, 2) * self.scale).masked_fill(~mask[:, None], MASKED)
        return weights.softmax(-1) @ states


def problem_vectors(states: Tensor, mask: Tensor) -> Tensor:
    """The mean of the states at real tokens."""
    weights = mask[:, None].to(states.dtype)
    return (weights @ states)[:, 0] / weights.sum(2)
