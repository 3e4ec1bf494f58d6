from pathlib import Path

import pytest

from experiments.overrides import override
from mwp.errors import MwpError
from mwp.pipeline.params import load_recipe
from mwp.pipeline.steps.recipe import recipe_step
from mwp.pipeline.workspace import Workspace


@pytest.mark.parametrize("key", ["ad.training.mix", "sem.training.mix", "members.school.warm_up"])
def test_a_misspelt_source_in_a_mix_fails_by_name(key, tmp_path):
    recipe, work = load_recipe("en", "cpu", Path(__file__).parents[3] / "params.yaml"), Workspace("en", tmp_path)
    recipe_step(recipe, work)
    with pytest.raises(MwpError, match="unknown source 'writen'"):
        recipe_step(override(recipe, {key: {"writen": 2}}), work)
