"""The training steps of a refresh: both of the parent's networks take one gentle epoch."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mwp.bundle.manifest import MANIFEST
from mwp.corpus.example import Example
from mwp.corpus.notated import read_notated
from mwp.corpus.storage import read_examples
from mwp.corpus.user_sources import TAUGHT
from mwp.pipeline.members import tree_members
from mwp.pipeline.params import Recipe
from mwp.pipeline.refresh import RefreshSettings
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.problem import Problem
from mwp.training.curves import curves
from mwp.training.growth import grown_ad, grown_sem
from mwp.training.loop import LoopSettings
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem_further

_SMALLEST_BATCH = 16
_WARMUP_STEPS = 10
_CHECKPOINT_SECONDS = 15


def refresh_ad(recipe: Recipe, refresh: RefreshSettings, work: Workspace) -> None:
    """A bundle keeps neither the analogy heads nor the discriminator, and untrained ones would only add noise."""
    convention, examples = recipe.section("operands", Convention), read_examples(work / "augmented.parquet")
    members, trained = tree_members(recipe), work.fresh("ad")
    checkpoints = _checkpoints("ad", (members, refresh), work)
    with curves(work.fresh("ad_curves")) as log:
        for name, first in members.items():
            own = [example for example in examples if first.training.mix.get(example.source, 1)]
            settings = replace(first.plain(), warm_up={}, training=_gentle(first.training, refresh, own, epochs=1))
            with grown_ad(work.parent / name, _taught(own), convention) as model:
                train_ad(settings, convention, own, checkpoints / name, log, model)
            model.save(trained / name)
    shutil.rmtree(checkpoints)


def refresh_sem(recipe: Recipe, refresh: RefreshSettings, work: Workspace) -> None:
    settings, convention = recipe.section("sem", SemSettings), recipe.section("operands", Convention)
    examples = read_examples(work / "augmented.parquet")
    settings = replace(settings, training=_gentle(settings.training, refresh, examples, refresh.sem_share))
    checkpoints = _checkpoints("sem", settings, work)
    with (
        curves(work.fresh("sem_curves")) as log,
        grown_sem(work.parent / "sem", _taught(examples), convention) as model,
    ):
        train_sem_further(model, settings, examples, read_notated(work / "notations.parquet"), checkpoints, log)
    model.save(work.fresh("sem"))
    shutil.rmtree(checkpoints)


def _gentle(first: LoopSettings, refresh: RefreshSettings, examples: Sequence[Example], epochs: float) -> LoopSettings:
    """The augment step has already mixed the sources. The last weights are kept, and the gate judges them."""
    rows = len({example.family for example in examples if example.split == "train"})
    optimiser = replace(
        first.optimiser,
        rate=first.optimiser.rate * refresh.rate,
        pretrained_rate=first.optimiser.pretrained_rate * refresh.rate,
        warmup_steps=_WARMUP_STEPS,
        halving_epochs=0,
    )
    return replace(
        first,
        epochs=epochs,
        batch=min(max(rows // refresh.steps, _SMALLEST_BATCH), first.batch),
        mix={},
        optimiser=optimiser,
        validations=1,
        validation_rows=refresh.sem_rows,
        checkpoint_seconds=min(first.checkpoint_seconds, _CHECKPOINT_SECONDS),
    )


def _taught(examples: Sequence[Example]) -> list[Problem]:
    """The new rows, without their copies."""
    rows = (one for one in examples if one.source in TAUGHT and one.split == "train")
    return [one.problem for one in rows if not one.origin]


def _checkpoints(name: str, settings: object, work: Workspace) -> Path:
    return work.checkpoints(name, settings, [work / "augmented.parquet", work.parent / MANIFEST])
