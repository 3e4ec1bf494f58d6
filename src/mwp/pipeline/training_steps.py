"""The steps that train. They also run on a bare GPU host, so they import no DVC and no number reader."""

import json
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path

from mwp.corpus.example import Example
from mwp.corpus.notated import read_notated
from mwp.corpus.storage import read_examples
from mwp.pipeline.members import bundle_at, tree_members
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.slots import SlotTables
from mwp.text.symbols import SCHOOL
from mwp.training.ad_objective import AdSettings
from mwp.training.curves import curves
from mwp.training.growth import grown_ad
from mwp.training.loop import Log
from mwp.training.networks import WEIGHTS, AdModel, load_ad, load_sem
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem


def train_ad_step(recipe: Recipe, work: Workspace) -> None:
    """Each tree decoder in turn, into `ad/NAME`."""
    convention, examples = recipe.section("operands", Convention), read_examples(work / "augmented.parquet")
    members, trained = tree_members(recipe), work.fresh("ad")
    checkpoints = work.checkpoints("ad", (members, convention), [work / "augmented.parquet"])
    with curves(work.fresh("ad_curves")) as log:
        for name, settings in members.items():
            _tree_member(name, settings, convention, examples, checkpoints / name, log).save(trained / name)
    shutil.rmtree(checkpoints, ignore_errors=True)


def _tree_member(
    name: str, settings: AdSettings, convention: Convention, examples: Sequence[Example], checkpoints: Path, log: Log
) -> AdModel:
    if not settings.start_from:
        return train_ad(settings, convention, examples, checkpoints, log)
    with bundle_at(settings.start_from) as parent:
        if not settings.training.epochs:
            return load_ad(parent / name)
        problems = [example.problem for example in examples if example.split == "train" and not example.origin]
        with grown_ad(parent / name, problems, convention, SCHOOL) as model:
            return train_ad(settings, convention, examples, checkpoints, log, model)


def train_sem_step(recipe: Recipe, work: Workspace, only: Collection[str] = ()) -> None:
    """With `only`, train just those members into their checkpoints, where a later whole run finds them."""
    settings, convention = recipe.section("sem", SemSettings), recipe.section("operands", Convention)
    if not settings.enabled:  # DVC still wants the stage's outputs
        work.fresh("sem").mkdir()
        (work.fresh("sem_curves") / "plots" / "metrics").mkdir(parents=True)
    elif settings.take_from:
        with bundle_at(settings.take_from) as parent:
            load_sem(parent / "sem").save(work.fresh("sem"))
        (work.fresh("sem_curves") / "plots" / "metrics").mkdir(parents=True)
    else:
        _train_sem(settings, convention, work, only)


def _train_sem(settings: SemSettings, convention: Convention, work: Workspace, only: Collection[str]) -> None:
    inputs = [work / "augmented.parquet", work / "notations.parquet", work / "slots.json"]
    inputs += [work / "ad/ad" / WEIGHTS] if settings.start_from_ad else []
    checkpoints = work.checkpoints("sem", (settings, convention), inputs)
    examples, notated = read_examples(work / "augmented.parquet"), read_notated(work / "notations.parquet")
    slots = SlotTables.from_json(json.loads((work / "slots.json").read_bytes()))
    ad = load_ad(work / "ad/ad") if settings.start_from_ad else None
    if only:
        train_sem(settings, convention, examples, notated, slots, ad, checkpoints, lambda step, figures: None, only)
        return
    with curves(work.fresh("sem_curves")) as log:
        model = train_sem(settings, convention, examples, notated, slots, ad, checkpoints, log)
    model.save(work.fresh("sem"))
    shutil.rmtree(checkpoints)
