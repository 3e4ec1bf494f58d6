"""The steps that train. They also run on a bare GPU host, so they import no DVC and no number reader."""

import json
import shutil
from collections.abc import Collection

from mwp.corpus.notated import read_notated
from mwp.corpus.storage import read_examples
from mwp.pipeline.params import Recipe
from mwp.pipeline.refresh import refresh_settings
from mwp.pipeline.refresh_training import refresh_ad, refresh_sem
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.slots import SlotTables
from mwp.training.ad_objective import AdSettings
from mwp.training.curves import curves
from mwp.training.networks import WEIGHTS, load_ad
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem


def train_ad_step(recipe: Recipe, work: Workspace) -> None:
    if refresh := refresh_settings(recipe):
        return refresh_ad(recipe, refresh, work)
    settings, convention = recipe.section("ad", AdSettings), recipe.section("operands", Convention)
    checkpoints = work.checkpoints("ad", (settings, convention), [work / "augmented.parquet"])
    with curves(work.fresh("ad_curves")) as log:
        model = train_ad(settings, convention, read_examples(work / "augmented.parquet"), checkpoints, log)
    model.save(work.fresh("ad"))
    shutil.rmtree(checkpoints)


def train_sem_step(recipe: Recipe, work: Workspace, only: Collection[str] = ()) -> None:
    """With `only`, train just those members into their checkpoints, where a later whole run finds them."""
    if refresh := refresh_settings(recipe):
        return refresh_sem(recipe, refresh, work)
    settings, convention = recipe.section("sem", SemSettings), recipe.section("operands", Convention)
    inputs = [work / "augmented.parquet", work / "notations.parquet", work / "slots.json"]
    inputs += [work / "ad" / WEIGHTS] if settings.start_from_ad else []
    checkpoints = work.checkpoints("sem", (settings, convention), inputs)
    examples, notated = read_examples(work / "augmented.parquet"), read_notated(work / "notations.parquet")
    slots = SlotTables.from_json(json.loads((work / "slots.json").read_bytes()))
    ad = load_ad(work / "ad") if settings.start_from_ad else None
    if only:
        train_sem(settings, convention, examples, notated, slots, ad, checkpoints, lambda step, figures: None, only)
        return
    with curves(work.fresh("sem_curves")) as log:
        model = train_sem(settings, convention, examples, notated, slots, ad, checkpoints, log)
    model.save(work.fresh("sem"))
    shutil.rmtree(checkpoints)
