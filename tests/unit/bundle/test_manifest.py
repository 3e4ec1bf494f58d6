import random
import shutil
from dataclasses import replace

import numpy as np
import pytest

from mwp.bundle.manifest import FORMAT_VERSION, MANIFEST, BundleError, read_manifest, write_manifest
from mwp.bundle.seen import Seen
from mwp.text.reader import read_problem


@pytest.fixture
def folder(bundles, tmp_path):
    return shutil.copytree(bundles / "zh", tmp_path / "copy")


def refusal(folder):
    with pytest.raises(BundleError) as raised:
        read_manifest(folder)
    return raised.value


def test_any_changed_byte_is_refused_by_name(folder):
    rng = random.Random(0)
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        whole = path.read_bytes()
        for at in (0, len(whole) - 1, *rng.sample(range(len(whole)), 100 if path.name == MANIFEST else 2)):
            path.write_bytes(whole[:at] + bytes([whole[at] ^ 1 << rng.randrange(8)]) + whole[at + 1 :])
            error = refusal(folder)
            assert error.code == "damaged_bundle"
            assert str(path) in error.message
        path.write_bytes(whole)
    assert read_manifest(folder).language == "zh"


def test_a_missing_file_is_refused_by_name(folder):
    (folder / "ad" / "turn.onnx").unlink()
    assert "turn.onnx" in refusal(folder).message


@pytest.mark.parametrize("name", ["ad/extra.onnx", "sem/weights.safetensors"])
def test_added_weights_are_refused_by_name(folder, name):
    (folder / name).write_bytes(b"")
    assert str(folder / name) in refusal(folder).message


def test_a_file_managers_litter_is_harmless(folder, bundles):
    (folder / "ad" / ".DS_Store").write_bytes(b"")
    assert read_manifest(folder) == read_manifest(bundles / "zh")


def test_a_newer_format_asks_for_an_upgrade(folder):
    write_manifest(folder, replace(read_manifest(folder), format=FORMAT_VERSION + 1))
    assert refusal(folder).code == "newer_bundle"


def test_the_id_follows_the_content(folder):
    manifest = write_manifest(folder, read_manifest(folder))
    assert write_manifest(folder, manifest).id == manifest.id
    assert write_manifest(folder, replace(manifest, scores={})).id != manifest.id


def test_a_bundle_of_format_1_keeps_its_id_and_gains_its_list_of_members(folder):
    manifest = read_manifest(folder)
    assert (manifest.format, manifest.id, manifest.members) == (1, "zh-67c10341", {"ad": "ad", "sem": "sem"})


def test_seen_problems_tell_a_twin_from_the_very_problem(tmp_path):
    same, twin, other = (read_problem(text, "en") for text in ("Add 3 and 4.", "add 5 and 6", "Take 3 from 4."))
    Seen.of([same]).save(tmp_path)
    seen = Seen.load(tmp_path)
    assert [(seen.has(one), seen.has_twin(one)) for one in (same, twin, other)] == [(1, 1), (0, 1), (0, 0)]


@pytest.mark.parametrize("stored", [np.array([0x060504030201], np.uint64), np.array([[1, 2, 3, 4, 5, 6]], np.uint8)])
def test_hashes_open_as_numbers_and_as_bytes(stored, tmp_path):
    np.save(tmp_path / "seen.npy", stored)
    assert Seen.load(tmp_path).hashes == {0x060504030201}


def test_weights_that_link_out_of_their_folder_are_refused_by_name(folder, tmp_path):
    (tmp_path / "elsewhere").write_bytes(b"weights")
    (folder / "ad" / "encode.data").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(BundleError, match=r"encode\.data is a link"):
        read_manifest(folder)
