import json
import shutil

import pytest

from mwp.bundle.manifest import read_manifest
from mwp.release import gate
from scripts.release_models import release


def test_a_release_is_gated_and_keeps_the_provenance_of_earlier_ones(bundles, variant, monkeypatch, tmp_path):
    target, built = shutil.copytree(bundles, tmp_path / "models"), {one: variant("a", one) for one in ("zh", "en")}
    (target / "release.json").write_text(json.dumps({"provenance": {"en-earlier": {"commit": "abc"}}}))
    ids = [read_manifest(folder).id for folder in built.values()]

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="nothing was packaged"):
        patch.setattr(gate, "results", lambda model, rows: [model.id != ids[1]] * len(rows))
        release(built, target)
    assert read_manifest(target / "zh").id == read_manifest(bundles / "zh").id

    release(built, target)
    record = json.loads((target / "release.json").read_bytes())
    assert record["models"] == [read_manifest(target / language).id for language in built] == ids
    assert list(record["provenance"]) == [*ids, "en-earlier"]
