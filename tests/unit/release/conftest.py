import shutil
from dataclasses import replace

import pytest

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.registry import packaged


@pytest.fixture(autouse=True)
def _packaged_smoke_models(bundles, tmp_path, monkeypatch):
    monkeypatch.setattr(packaged, "PACKAGED", bundles)
    monkeypatch.setattr(packaged, "BUILT", tmp_path / "nothing")


@pytest.fixture
def variant(bundles, tmp_path):
    """Make a bundle with the packaged model's weights, and an id of its own."""

    def make(name, language="en"):
        folder = shutil.copytree(bundles / language, tmp_path / f"{language}-{name}")
        write_manifest(folder, replace(read_manifest(folder), data_digest=name))
        return folder

    return make
