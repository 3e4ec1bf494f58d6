"""A private working copy of the pipeline, so that retraining never touches the person's checkout.

It stays between runs: the same attempt, started again, skips its finished stages and resumes its checkpoint.
"""

import hashlib
import json
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import yaml

from mwp.atomic import copy_folder
from mwp.corpus.own import OwnRow
from mwp.corpus.sources.download import DATA_DIR_VARIABLE
from mwp.corpus.user_sources import OWN
from mwp.home import home
from mwp.pipeline.params import PARAMS, REFRESH
from mwp.pipeline.tether import tethered_dvc
from mwp.pipeline.workspace import Workspace
from mwp.registry.version import Version
from mwp.release.validation import cached_corpora, sources_of
from mwp.text.problem import LANGUAGES

_DVC_CONFIG = "[core]\nno_scm = true\nanalytics = false\ncheck_update = false\nsite_cache_dir = {}\n"


@dataclass(frozen=True)
class Workshop:
    parent: Version

    @property
    def folder(self) -> Path:
        return home() / "retraining" / self.parent.language

    @property
    def work(self) -> Workspace:
        folders = (self.folder / name for name in ("artifacts", ".checkpoints", "data"))
        return Workspace(self.parent.language, *folders)

    def prepare(self, project: Path, recipe: Mapping[str, Any], rows: Mapping[str, Sequence[OwnRow]]) -> None:
        """The caller holds the retraining lock."""
        attempt, stamp = hashlib.sha256(ascii((recipe, rows)).encode()).hexdigest(), self.folder / "attempt"
        if not stamp.exists() or stamp.read_text() != attempt:  # nothing of another attempt is of use
            shutil.rmtree(self.folder, ignore_errors=True)
            self._write_inputs(recipe, rows)
            stamp.write_text(attempt)
        for name in ("src", "stages"):
            shutil.rmtree(self.folder / name, ignore_errors=True)
            shutil.copytree(project / name, self.folder / name, ignore=shutil.ignore_patterns("models"))
        shutil.copyfile(project / "dvc.yaml", self.folder / "dvc.yaml")
        shutil.rmtree(self.folder / ".dvc" / "tmp", ignore_errors=True)  # the locks of a killed run

    def run(self, stage: str) -> None:
        """Run the pipeline up to and including a stage."""
        corpora = {DATA_DIR_VARIABLE: str(cached_corpora(sources_of(self.parent)))}
        tethered_dvc(["repro", f"{stage}@{self.parent.language}"], self.folder, corpora)

    def _write_inputs(self, recipe: Mapping[str, Any], rows: Mapping[str, Sequence[OwnRow]]) -> None:
        copy_folder(self.parent.folder, self.work.parent)
        for source, own in ({OWN: ()} | dict(rows)).items():
            (self.work.data / source).mkdir()
            lines = (json.dumps(asdict(row)) for row in own)
            (self.work.data / source / "rows.jsonl").write_text("".join(f"{line}\n" for line in lines))
        params = {"profile": REFRESH, "profiles": {REFRESH: dict.fromkeys(LANGUAGES, recipe)}}
        (self.folder / PARAMS).write_text(yaml.safe_dump(params, sort_keys=False))
        (self.folder / ".dvcignore").write_text("__pycache__\n")
        (self.folder / ".dvc").mkdir()
        (self.folder / ".dvc" / "config").write_text(_DVC_CONFIG.format(".dvc/site"))
