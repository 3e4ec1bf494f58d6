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


def test_format_1_still_opens_and_a_newer_or_damaged_index_is_refused(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[2] / "fixtures" / "registry_v1", tmp_path / "registry")
    assert [one.id for one in Registry(folder).line("en")] == ["en-00000000", "en-11111111"]
    assert Registry(folder).find("en-22222222").reason == "It loses."
    for content, message in (('{"format": 2}', "newer mwp-solver"), ('{"format": 1, "ver', "damaged")):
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
    assert main(["models", "rollback"]) == 0
    assert main(["models", "register", str(bundle)]) == 1
    assert current() == before
    assert main(["models", "list"]) == 0
    assert "rolled_back" in capsys.readouterr().out
