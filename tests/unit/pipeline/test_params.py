import json
from functools import reduce
from pathlib import Path

import pytest
import yaml

from mwp.corpus.validation.quarantine import ValidationSettings
from mwp.errors import MwpError
from mwp.evaluation.predictions import EvaluationSettings
from mwp.export.graphs import ExportSettings
from mwp.pipeline.data_steps import DataSettings, SeededAugmentSettings, StorySettings
from mwp.pipeline.params import load_recipe
from mwp.text.operands import Convention
from mwp.text.slots import SlotSettings
from mwp.training.ad_objective import AdSettings
from mwp.training.sem_objective import SemSettings

PATH = Path(__file__).parents[3] / "params.yaml"
PARAMS = yaml.safe_load(PATH.read_bytes())
SECTIONS = {
    "data": DataSettings,
    "operands": Convention,
    "validate": ValidationSettings,
    "index": SlotSettings,
    "augment": SeededAugmentSettings,
    "stories": StorySettings,
    "ad": AdSettings,
    "sem": SemSettings,
    "export": ExportSettings,
    "evaluate": EvaluationSettings,
}


def build(language, profile, path):
    recipe = load_recipe(language, profile, path)
    return {name: recipe.section(name, SECTIONS[name]) for name in recipe.values}


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("profile", PARAMS["profiles"])
def test_every_profile_builds_all_its_sections(profile, language):
    sections = build(language, profile, PATH)
    assert set(SECTIONS) <= set(sections)
    ad, sem = sections["ad"].network.encoder, sections["sem"].network.encoder
    assert not sections["sem"].start_from_ad or vars(ad) | {"dropout": 0} == vars(sem) | {"dropout": 0}


@pytest.mark.parametrize(
    ("place", "value", "cause"),
    [
        ("trainig", {}, "unknown key 'trainig'"),
        ("ad.training.optimiser.rat", 0.1, "smoke.zh.ad.training.optimiser has the unknown key 'rat'"),
        ("ad.training.optimiser.rate", "1e-3", "must be of type float"),
        ("ad.training.batch", True, "must be of type int"),
        ("ad.analogy.levels", 1, "ad.analogy.levels is 1"),
        ("ad.analogy", {"levels": []}, "lacks the key 'weight'"),
        ("export.precision", "int4", "one of int8, fp16, fp32"),
    ],
)
def test_a_wrong_knob_fails_by_name(place, value, cause, tmp_path):
    params = json.loads(json.dumps(PARAMS))
    *parents, key = place.split(".")
    reduce(dict.get, parents, params["profiles"]["smoke"]["zh"])[key] = value
    (tmp_path / "params.yaml").write_text(yaml.safe_dump(params))
    with pytest.raises(MwpError, match=cause) as raised:
        build("zh", "smoke", tmp_path / "params.yaml")
    assert raised.value.code == "bad_settings"


def test_an_unknown_profile_lists_the_known_ones():
    with pytest.raises(MwpError, match="Choose from quick"):
        load_recipe("zh", "fast", PATH)
