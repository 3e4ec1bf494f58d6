"""The first step. DVC reads the merged knobs from its output, so a change reruns only the stages that read it."""

import json

from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace


def recipe_step(recipe: Recipe, work: Workspace) -> None:
    work.fresh("recipe.json").write_text(json.dumps({"profile": recipe.profile} | recipe.values, indent=1))
