"""Train SEM. This also runs on a bare GPU host, so it imports no DVC and no number reader."""

import json
import shutil
from collections.abc import Collection

from mwp.corpus.notated import read_notated
from mwp.corpus.storage import read_examples
from mwp.pipeline.params import Recipe
from mwp.pipeline.parents import bundle_at
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.slots import SlotTables
from mwp.training.curves import METRICS, curves
from mwp.training.networks import WEIGHTS, load_ad, load_sem
from mwp.training.sem_objective import SemSettings
from mwp.training.train_sem import train_sem


def train_sem_step(recipe: Recipe, work: Workspace, only: Collection[str] = ()) -> None:
    """With `only`, train just those members into their checkpoints, where a later whole run finds them."""
    settings, convention = recipe.section("sem", SemSettings), recipe.section("operands", Convention)
    if settings.enabled and not settings.take_from:
        _train_sem(settings, convention, work, only)
        return
    work.fresh("sem").mkdir()  # DVC wants a stage's outputs even where they are empty
    (work.fresh("sem_curves") / METRICS).mkdir(parents=True)
    if settings.enabled:
        with bundle_at(settings.take_from) as parent:
            load_sem(parent / "sem").save(work / "sem")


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
