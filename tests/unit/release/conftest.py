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

    def make(name, language="en", sources=None):
        folder = shutil.copytree(bundles / language, tmp_path / f"{language}-{name}")
        manifest = read_manifest(folder)
        params = manifest.params | ({} if sources is None else {"data": {"sources": sources}})
        write_manifest(folder, replace(manifest, data_digest=name, params=params))
        return folder

    return make
