"""The first step. DVC reads the merged knobs from its output, so a change reruns only the stages that read it."""

import json

from mwp.corpus.sources import SOURCES
from mwp.errors import MwpError
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace

_MIXABLE = (*SOURCES, "own", "reversed", "stories")


def recipe_step(recipe: Recipe, work: Workspace) -> None:
    values = recipe.values
    for name, member in ({"ad": values["ad"], "sem": values["sem"]} | values["members"]).items():
        if unknown := sorted({*member["training"]["mix"], *member.get("warm_up", ())} - {*_MIXABLE}):
            choices = ", ".join(_MIXABLE)
            raise MwpError("bad_settings", f"{name} mixes in the unknown source {unknown[0]!r}. Choose from {choices}.")
    work.fresh("recipe.json").write_text(json.dumps({"profile": recipe.profile} | values, indent=1))
