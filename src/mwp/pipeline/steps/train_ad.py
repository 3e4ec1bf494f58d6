"""Train the tree decoders. This also runs on a bare GPU host, so it imports no DVC and no number reader."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from mwp.corpus.example import Example
from mwp.corpus.storage import read_examples
from mwp.pipeline.members import own_problems, tree_members
from mwp.pipeline.params import Recipe
from mwp.pipeline.parents import bundle_at
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.symbols import SCHOOL
from mwp.training.ad_objective import AdSettings
from mwp.training.curves import curves
from mwp.training.growth import grown_ad
from mwp.training.loop import Log
from mwp.training.networks import AdModel, load_ad
from mwp.training.train_ad import train_ad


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
        problems = own_problems(settings, examples)
        with grown_ad(parent / name, problems, convention, SCHOOL, coverage=settings.network.coverage) as model:
            return train_ad(settings, convention, examples, checkpoints, log, model.first(settings.network.members))
