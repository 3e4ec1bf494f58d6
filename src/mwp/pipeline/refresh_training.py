"""The training steps of a refresh: both of the parent's networks take one gentle epoch."""

import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from mwp.bundle.manifest import MANIFEST
from mwp.corpus.example import Example
from mwp.corpus.notated import read_notated
from mwp.corpus.storage import read_examples
from mwp.corpus.user_sources import TAUGHT
from mwp.pipeline.params import Recipe
from mwp.pipeline.refresh import RefreshSettings
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.problem import Problem
from mwp.training.ad_objective import AdSettings
from mwp.training.curves import curves
from mwp.training.growth import grown_ad, grown_sem
from mwp.training.loop import LoopSettings
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem_further

_WARMUP_STEPS = 10
_CHECKPOINT_SECONDS = 15


def refresh_ad(recipe: Recipe, refresh: RefreshSettings, work: Workspace) -> None:
    """A bundle keeps neither the analogy heads nor the discriminator, and untrained ones would only add noise."""
    settings, convention = recipe.section("ad", AdSettings), recipe.section("operands", Convention)
    settings = replace(
        settings,
        analogy=replace(settings.analogy, levels=()),
        discrimination=replace(settings.discrimination, enabled=False),
        training=_gentle(settings.training, refresh, epochs=1),
    )
    examples, checkpoints = read_examples(work / "augmented.parquet"), _checkpoints("ad", settings, work)
    model = grown_ad(work.parent / "ad", _taught(examples), convention)
    with curves(work.fresh("ad_curves")) as log:
        train_ad(settings, convention, examples, checkpoints, log, model).save(work.fresh("ad"))
    shutil.rmtree(checkpoints)


def refresh_sem(recipe: Recipe, refresh: RefreshSettings, work: Workspace) -> None:
    settings, convention = recipe.section("sem", SemSettings), recipe.section("operands", Convention)
    settings = replace(settings, training=_gentle(settings.training, refresh, refresh.sem_share))
    examples, checkpoints = read_examples(work / "augmented.parquet"), _checkpoints("sem", settings, work)
    model = grown_sem(work.parent / "sem", _taught(examples), convention)
    with curves(work.fresh("sem_curves")) as log:
        train_sem_further(model, settings, examples, read_notated(work / "notations.parquet"), checkpoints, log)
    model.save(work.fresh("sem"))
    shutil.rmtree(checkpoints)


def _gentle(first: LoopSettings, refresh: RefreshSettings, epochs: float) -> LoopSettings:
    """The augment step has already mixed the sources. The last weights are kept, and the gate judges them."""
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
        batch=refresh.batch,
        mix={},
        optimiser=optimiser,
        validations=1,
        validation_rows=refresh.sem_rows,
        checkpoint_seconds=min(first.checkpoint_seconds, _CHECKPOINT_SECONDS),
    )


def _taught(examples: Sequence[Example]) -> list[Problem]:
    """The new rows, without their copies."""
    rows = (one for one in examples if one.source in TAUGHT and one.split == "train")
    return [one.problem for one in rows if not re.search(r"[#~]\d+$", one.id)]


def _checkpoints(name: str, settings: object, work: Workspace) -> Path:
    return work.checkpoints(name, settings, [work / "augmented.parquet", work.parent / MANIFEST])
