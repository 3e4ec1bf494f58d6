import json
import os
import shutil
import signal
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from mwp.bundle.manifest import read_manifest
from mwp.cli.main import main
from mwp.errors import MwpError
from mwp.home import home
from mwp.inference.locate import default_bundles, named_bundles
from mwp.registry import packaged
from mwp.registry.provenance import RELEASES, of_build
from mwp.registry.registry import Registry

# Promotes a bundle, and is killed at its Nth operation on a file of the registry.
KILLED_AT = """
import os, sys, filelock
from pathlib import Path
from mwp.registry.registry import Registry
bundle, left = Path(sys.argv[1]), int(sys.argv[2])
def hook(event, arguments):
    global left
    writes = event in ("os.rename", "os.mkdir") or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR))
    if writes and ("index" in str(arguments[0]) or "manifest" in str(arguments[0])) and not (left := left - 1):
        os.kill(os.getpid(), 9)
sys.addaudithook(hook)
Registry().promote(Registry().add(bundle).id, "It is better.")
"""


def promote(bundle):
    return Registry().promote(Registry().add(bundle).id, "It is better.")


def test_the_packaged_models_are_current_and_reading_creates_nothing(bundles):
    assert [(one.language, one.current) for one in Registry().versions()] == [("zh", True), ("en", True)]
    assert default_bundles() == {"zh": bundles / "zh", "en": bundles / "en"}
    assert not list(home().iterdir())


def test_a_promoted_model_serves_and_can_be_named(variant, bundles):
    version = promote(source := variant("a"))
    shutil.rmtree(source)
    assert default_bundles() == {"zh": bundles / "zh", "en": version.folder}
    assert read_manifest(named_bundles(version.id)["en"]).id == version.id
    with pytest.raises(MwpError, match="en-nothing is not a model"):
        named_bundles("en-nothing")


def test_rollback_undoes_promotions_in_turn_down_to_the_packaged_model(variant):
    registry = Registry()
    english, chinese = registry.current("en"), registry.current("zh")
    first, _, _ = promote(variant("a")), promote(variant("b")), promote(variant("c", "zh"))
    assert [registry.rollback("en").id, registry.rollback().id, registry.rollback().id] == [
        first.id,
        chinese.id,
        english.id,
    ]
    with pytest.raises(MwpError, match="no earlier model"):
        registry.rollback()


def test_a_rolled_back_or_rejected_model_is_never_promoted(variant):
    registry, undone, refused = Registry(), variant("a"), variant("b")
    promote(undone)
    registry.rollback()
    registry.reject(registry.add(refused).id, "It is worse.")
    for bundle in (undone, refused):
        with pytest.raises(MwpError, match="cannot be judged again"):
            promote(bundle)


def test_the_anchor_stays_when_the_packaged_model_changes(variant, monkeypatch, tmp_path):
    anchor = Registry().current("en")
    promote(variant("a"))
    monkeypatch.setattr(packaged, "PACKAGED", tmp_path / "nothing")
    assert Registry().line("en")[0].id == anchor.id
    assert read_manifest(Registry().rollback().folder).id == anchor.id


@pytest.fixture
def upgrade(variant, monkeypatch, tmp_path):
    """Install a package with another English model, and give its id."""

    def install(name):
        (tmp_path / name).mkdir()
        monkeypatch.setattr(packaged, "PACKAGED", tmp_path / name)
        return read_manifest(variant(name).rename(tmp_path / name / "en")).id

    return install


def test_a_newer_packaged_model_serves_after_a_rejected_candidate(variant, upgrade):
    registry = Registry()
    old = registry.current("en")
    registry.reject(registry.add(variant("a")).id, "It is worse.")
    new = upgrade("newer")
    assert read_manifest(default_bundles()["en"]).id == new
    assert [one.id for one in registry.versions() if one.current] == [new]
    assert registry.find(old.id).status == "retired"
    assert registry.anchor(promote(variant("b"))).id == registry.rollback().id == new


def test_an_upgrade_leaves_a_retrained_model_current_until_it_is_rolled_back(variant, upgrade):
    registry = Registry()
    old = registry.current("en")
    taught = registry.promote(registry.add(variant("a"), old.id).id, "It is better.")
    new = upgrade("newer")
    assert (registry.current("en").id, registry.anchor(taught).id) == (taught.id, old.id)
    assert registry.anchor(registry.promote(registry.add(variant("b"), new).id, "It is better.")).id == new
    assert [registry.rollback().id, registry.rollback().id] == [taught.id, new]
    assert [one.id for one in registry.versions() if one.current] == [new]


def test_a_packaged_model_that_was_rejected_here_does_not_take_over(variant, upgrade):
    registry = Registry()
    old, bundle = registry.current("en"), variant("newer")
    registry.reject(registry.add(bundle).id, "It is worse.")
    shutil.rmtree(bundle)
    upgrade("newer")
    assert registry.current("en").id == old.id


def test_a_model_is_traced_to_its_commit_data_and_prefect_run(variant, monkeypatch, tmp_path):
    (built := tmp_path / "artifacts" / "bundles").mkdir(parents=True)
    outputs = [{"path": f"artifacts/{language}/validated.parquet", "md5": language} for language in ("zh", "en")]
    (tmp_path / "dvc.lock").write_text(json.dumps({"stages": {"validate": {"outs": outputs}}}))
    git = ["git", "-C", tmp_path, "-c", "user.name=A", "-c", "user.email=a@example.com"]
    for arguments in (["init"], ["commit", "--allow-empty", "-m", "Start"], ["rev-parse", "HEAD"]):
        head = subprocess.run([*git, *arguments], capture_output=True, text=True, check=True).stdout.strip()
    parent = promote(variant("a").rename(built / "en"))
    monkeypatch.setenv("PREFECT__FLOW_RUN_ID", "a-run")
    child = Registry().find(Registry().add(variant("b"), parent.id).id)
    assert (parent.commit, parent.dvc_hashes) == (head, {"artifacts/en/validated.parquet": "en"})
    assert (child.commit, child.dvc_hashes) == (head, parent.dvc_hashes)
    assert (parent.prefect_run, child.prefect_run) == (None, "a-run")


@pytest.mark.parametrize(("changed", "dirty"), [("dvc.lock", False), ("params.yaml", True)])
def test_a_build_is_dirty_for_any_change_but_its_own_lock(changed, dirty, tmp_path):
    for name in ("dvc.lock", "params.yaml"):
        (tmp_path / name).write_text("stages: {}")
    git = ["git", "-C", tmp_path, "-c", "user.name=A", "-c", "user.email=a@example.com"]
    for arguments in (["init"], ["add", "."], ["commit", "-m", "Start"]):
        subprocess.run([*git, *arguments], capture_output=True, check=True)
    (tmp_path / changed).write_text("stages: {}  # changed")
    assert of_build(tmp_path / "artifacts" / "bundles" / "en", "en")["commit"].endswith("-dirty") == dirty


def test_a_packaged_model_has_the_date_and_commit_of_its_release(monkeypatch, tmp_path):
    monkeypatch.setattr(
        packaged, "PACKAGED", shutil.copytree(RELEASES.parent, tmp_path / "clone", copy_function=shutil.copy)
    )
    for version in Registry().versions():
        recorded = json.loads(RELEASES.read_bytes())["provenance"][version.id]
        assert recorded.items() <= version.to_dict().items() and version.commit and version.dvc_hashes


def test_a_kill_at_any_point_of_a_promotion_leaves_one_whole_model(variant, bundles):
    registry, bundle = Registry(), variant("a")
    old, new = registry.start(bundles / "en").id, read_manifest(bundle).id
    for point in count(1):
        status = subprocess.run([sys.executable, "-c", KILLED_AT, bundle, str(point)]).returncode
        assert read_manifest(registry.current("en").folder).id == (old if status else new)
        assert sum(one.current for one in registry.versions() if one.language == "en") == 1
        if status != -signal.SIGKILL:
            break
        if registry.find(new):  # it must also be possible to carry on from there
            read_manifest(registry.find(new).folder)
    assert point > 4 and status == 0


def test_a_candidate_changed_in_the_registry_is_not_promoted(variant):
    registry = Registry()
    old, candidate = registry.current("en"), registry.add(variant("a"))
    os.truncate(candidate.folder / "ad" / "turn.onnx", 10)
    with pytest.raises(MwpError, match=r"turn\.onnx"):
        registry.promote(candidate.id, "It is better.")
    assert registry.current("en").id == old.id


@pytest.mark.parametrize("fixture", ["registry_v1", "registry_v2"])
def test_each_format_opens_whole_and_a_newer_or_damaged_index_is_refused(fixture, variant, tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "fixtures" / fixture, tmp_path / "registry")
    stored = json.loads((folder / "index.json").read_bytes())["versions"]
    Registry(folder).add(variant("a"))
    assert json.loads((folder / "index.json").read_bytes())["format"] == 2
    assert all(one.items() <= Registry(folder).find(one["id"]).to_dict().items() for one in stored)
    assert [one.packaged for one in Registry(folder).line("en")] == [True, False]
    assert [one.id for one in Registry(folder).line("en")] == ["en-00000000", "en-11111111"]
    assert Registry(folder).find("en-22222222").reason == "It loses."
    for content, message in (('{"format": 3}', "newer mwp-solver"), ('{"format": 1, "ver', "damaged")):
        (folder / "index.json").write_text(content)
        with pytest.raises(MwpError, match=message):
            Registry(folder).current("en")


def test_the_command_registers_lists_and_rolls_back(variant, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    bundle = variant("a")

    def current():
        capsys.readouterr()
        assert main(["models", "list", "--json"]) == 0
        return [one["id"] for one in json.loads(capsys.readouterr().out) if one["current"] and one["language"] == "en"]

    before = current()
    assert main(["models", "register", str(bundle)]) == 0
    assert current() == [read_manifest(bundle).id]
    assert main(["models", "rollback", "--json"]) == 0
    assert [json.loads(capsys.readouterr().out)["id"]] == before
    assert main(["models", "register", str(bundle)]) == 1
    assert current() == before
    assert main(["models", "list"]) == 0
    assert "rolled_back" in capsys.readouterr().out
