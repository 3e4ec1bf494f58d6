"""One member takes one gentle epoch, from the parent's weights."""

import hashlib
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from torch import nn

from mwp.corpus.example import Example
from mwp.corpus.notated import notate
from mwp.finetuning.members import Assignment
from mwp.finetuning.replay import build_epoch, within_budget
from mwp.finetuning.settings import RefreshSettings
from mwp.pipeline.members import tree_members
from mwp.pipeline.params import Recipe
from mwp.training.growth import grown_ad, grown_sem
from mwp.training.loop import Log, LoopSettings
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem_further

_SMALLEST_BATCH = 16
_WARMUP_STEPS = 10
_CHECKPOINT_SECONDS = 15
_STEPS_BETWEEN_REPORTS = 50


def report(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


@dataclass(frozen=True)
class Trainer:
    recipe: Recipe  # the parent's
    settings: RefreshSettings
    corpora: Sequence[Example]  # the training rows to replay
    valid: Sequence[Example]
    seed: str
    work: Path

    def train(self, member: Assignment, folder: Path) -> list[Example]:
        """Save the trained member in `folder`, and return the rows that it saw."""
        return self._train_sem(member, folder) if member.system == "sem" else self._train_ad(member, folder)

    def _train_ad(self, member: Assignment, folder: Path) -> list[Example]:
        """A bundle keeps neither the analogy heads nor the discriminator, and untrained ones would only add noise."""
        first = tree_members(self.recipe)[member.folder.name]
        with grown_ad(member.folder, member.new, member.convention, member.symbols, brief=True) as model:
            epoch, loop, valid = self._epoch(member, first.training, model.network, 1)
            settings, checkpoints = replace(first.plain(), warm_up={}, training=loop), self._checkpoints(member, epoch)
            train_ad(settings, member.convention, epoch + valid, checkpoints, _log(member), model)
        model.save(folder)
        return epoch

    def _train_sem(self, member: Assignment, folder: Path) -> list[Example]:
        first = self.recipe.section("sem", SemSettings)
        with grown_sem(member.folder, member.new, member.convention) as model:
            epoch, loop, valid = self._epoch(member, first.training, model.network, self.settings.sem_share)
            settings, checkpoints = replace(first, training=loop), self._checkpoints(member, epoch)
            notated = notate(epoch, member.convention)
            train_sem_further(model, settings, epoch + valid, notated, checkpoints, _log(member))
        model.save(folder)
        return epoch

    def _epoch(
        self, member: Assignment, first: LoopSettings, network: nn.Module, share: float
    ) -> tuple[list[Example], LoopSettings, list[Example]]:
        """Its rows, its loop and its validation rows. The last weights are kept, and the gate judges them."""
        settings, constants = within_budget(self.settings, _weights(network)), member.convention.constant_values
        epoch = build_epoch(self.recipe, [*self.corpora, *member.rows], first.mix, constants, settings, self.seed)
        counts = Counter(example.source for example in epoch if not example.origin)
        report(f"Training {member.folder.name} on {', '.join(f'{n:,} rows of {name}' for name, n in counts.items())}.")
        optimiser = replace(
            first.optimiser,
            rate=first.optimiser.rate * settings.rate,
            pretrained_rate=first.optimiser.pretrained_rate * settings.rate,
            warmup_steps=_WARMUP_STEPS,
            halving_epochs=0,
        )
        loop = replace(
            first,
            epochs=share,
            batch=min(max(counts.total() // settings.steps, _SMALLEST_BATCH), first.batch),
            mix={},
            optimiser=optimiser,
            validations=1,
            validation_rows=settings.sem_rows,
            checkpoint_seconds=min(first.checkpoint_seconds, _CHECKPOINT_SECONDS),
        )
        return epoch, loop, [example for example in self.valid if first.mix.get(example.source, 1)]

    def _checkpoints(self, member: Assignment, epoch: Sequence[Example]) -> Path:
        """Named for all that decides the run, so that only the very same one resumes from it."""
        run = (self.seed, self.settings, member.convention, member.symbols, [one.problem.pieces for one in epoch])
        return self.work / f"{member.folder.name}-{hashlib.sha256(ascii(run).encode()).hexdigest()[:12]}"


def _weights(network: nn.Module) -> int:
    """Those that every token passes through: a table is only looked up."""
    layers = (module for module in network.modules() if not isinstance(module, nn.Embedding))
    return sum(weight.numel() for layer in layers for weight in layer.parameters(recurse=False))


def _log(member: Assignment) -> Log:
    reported = 0

    def log(step: int, figures: dict[str, float]) -> None:
        nonlocal reported
        if step >= reported + _STEPS_BETWEEN_REPORTS:
            report(f"Training {member.folder.name}: step {(reported := step)}, loss {figures['loss']:.3f}.")

    return log
