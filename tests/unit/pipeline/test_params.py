from pathlib import Path

import pytest

from mwp.corpus.validation.quarantine import ValidationSettings
from mwp.errors import MwpError
from mwp.evaluation.predictions import EvaluationSettings
from mwp.export.graphs import ExportSettings
from mwp.pipeline.params import load_recipe
from mwp.pipeline.steps.augment import SeededAugmentSettings, StorySettings
from mwp.pipeline.steps.ingest import DataSettings
from mwp.text.operands import Convention
from mwp.text.slots import SlotSettings
from mwp.training.ad_objective import AdSettings
from mwp.training.sem_objective import SemSettings

PROFILES = Path(__file__).parents[3] / "profiles"
SECTIONS = {
    "data": DataSettings,
    "operands": Convention,
    "validate": ValidationSettings,
    "index": SlotSettings,
    "augment": SeededAugmentSettings,
    "stories": StorySettings,
    "ad": AdSettings,
    "members": dict[str, AdSettings],
    "sem": SemSettings,
    "export": ExportSettings,
    "evaluate": EvaluationSettings,
}


@pytest.fixture
def build(tmp_path):
    (tmp_path / "profiles").symlink_to(PROFILES)

    def sections(params="", language="zh", profile=None):
        (tmp_path / "params.yaml").write_text(f"profile: smoke\n{params}")
        recipe = load_recipe(language, profile, tmp_path / "params.yaml")
        return {name: recipe.section(name, SECTIONS[name]) for name in recipe.values}

    return sections


@pytest.mark.parametrize("language", ["zh", "en"])
@pytest.mark.parametrize("profile", sorted(file.stem for file in PROFILES.iterdir()))
def test_every_profile_builds_all_its_sections(build, profile, language):
    sections = build("", language, profile)
    assert set(sections) == set(SECTIONS)
    ad, sem = sections["ad"], sections["sem"]
    if sem.start_from_ad and not sem.take_from:
        assert vars(ad.network.encoder) | {"dropout": 0} == vars(sem.network.encoder) | {"dropout": 0}


def test_params_wins_over_a_profiles_language_and_changes_nothing_else(build):
    before, after = (build(params, "en", "quick") for params in ("", "ad: {training: {epochs: 3}}"))
    assert (before["ad"].training.epochs, after["ad"].training.epochs) == (0.9, 3)
    assert [name for name in SECTIONS if before[name] != after[name]] == ["ad"]


def test_a_languages_change_leaves_the_other_alone(build):
    assert [build("en: {sem: {enabled: false}}", language)["sem"].enabled for language in ("zh", "en")] == [True, False]


def test_a_member_needs_only_its_differences_from_ad(build):
    sections = build("ad: {training: {batch: 7}}\nmembers: {second: {network: {cell: gated}}}")
    second = sections["members"]["second"]
    assert (second.network.cell, sections["ad"].network.cell) == ("gated", "residual")
    assert second.training == sections["ad"].training


def test_a_small_number_is_read_as_dvc_writes_it(build):
    assert build("ad: {training: {optimiser: {rate: 5e-05}}}")["ad"].training.optimiser.rate == 0.00005


@pytest.mark.parametrize(
    ("params", "cause"),
    [
        ("trainig: {}", "unknown key 'trainig'"),
        ("ad: {training: {optimiser: {rat: 0.1}}}", "zh.ad.training.optimiser has the unknown key 'rat'"),
        ("members: {second: {epochs: 1}}", "zh.members.second has the unknown key 'epochs'"),
        ("ad: {training: {optimiser: {rate: fast}}}", "must be of type float"),
        ("ad: {training: {batch: true}}", "must be of type int"),
        ("ad: {analogy: {levels: 1}}", "ad.analogy.levels is 1"),
        ("sem: false", "zh.sem is False, but must be a mapping"),
        ("en: 1", "must be a mapping"),
        ("export: {precision: int4}", "one of int8, fp16, fp32"),
    ],
)
def test_a_wrong_knob_fails_by_name(build, params, cause):
    with pytest.raises(MwpError, match=cause) as raised:
        build(params)
    assert raised.value.code == "bad_settings"


def test_an_unknown_profile_lists_the_known_ones(build):
    with pytest.raises(MwpError, match=r"no profile 'fast'\. Choose from .*quick"):
        build(profile="fast")
