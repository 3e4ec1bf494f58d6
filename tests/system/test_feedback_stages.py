"""`data/feedback/dvc.yaml`, with real DVC."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from mwp.feedback.store import FeedbackStore
from mwp.pipeline.dvc import dvc
from mwp.registry.registry import Registry

ROOT = Path(__file__).parents[2]


def test_dvc_versions_a_snapshot_that_holds_no_text_and_retrains_on_it(bundles, tmp_path, monkeypatch):
    for name in ("src", "stages", "profiles"):
        (tmp_path / name).symlink_to(ROOT / name)
    (folder := tmp_path / "data" / "feedback").mkdir(parents=True)
    shutil.copy(ROOT / "data" / "feedback" / "dvc.yaml", folder)
    (tmp_path / "params.yaml").write_text("profile: smoke\nrefresh: {old_rows: 300}\n")
    parent = Registry().start(bundles / "en")
    with closing(FeedbackStore.open()) as store:
        store.add_approved([("A heron eats 7 eels on each of 9 days. How many eels does it eat?", "7 * 9")])
        (row,) = store.eligible()
    monkeypatch.chdir(tmp_path)

    assert dvc("init", "--no-scm") == dvc("repro", "data/feedback/dvc.yaml:retrain@en") == 0
    assert json.loads((folder / "en.json").read_text()) == [row.id]
    (child,) = (version for version in Registry().versions() if version.parent == parent.id)
    assert child.id in (folder / "en-decision.md").read_text()
    assert "data/feedback/en.json" in (folder / "dvc.lock").read_text()
