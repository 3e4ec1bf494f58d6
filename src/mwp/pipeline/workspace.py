"""Where each step of one language reads and writes. `dvc.yaml` declares the same paths."""

import hashlib
import json
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from mwp.bundle.manifest import file_digest
from mwp.text.problem import Language

_SOURCE = Path(__file__).parents[1]
_TRAINING_CODE = ("nn/**/*.py", "training/*.py", "text/tokens.py", "corpus/targets.py")


@dataclass(frozen=True)
class Workspace:
    language: Language
    root: Path = Path("artifacts")
    checkpoint_root: Path = Path(".checkpoints")  # outside DVC's outputs, which it deletes before a run

    def __truediv__(self, name: str) -> Path:
        return self.root / self.language / name

    @property
    def bundle(self) -> Path:
        return self.root / "bundles" / self.language

    def fresh(self, name: str) -> Path:
        """An output folder that does not exist yet, also when a step runs outside DVC."""
        shutil.rmtree(self / name, ignore_errors=True)
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        return self / name

    def checkpoints(self, name: str, settings: object, inputs: Iterable[Path]) -> Path:
        """A folder named for the settings, data and code, so that only the very same run resumes from it."""
        code = sorted(path for pattern in _TRAINING_CODE for path in _SOURCE.glob(pattern))
        key = json.dumps([repr(settings), *map(file_digest, (*inputs, *code))])
        return self.checkpoint_root / f"{self.language}-{name}-{hashlib.sha256(key.encode()).hexdigest()[:12]}"
