"""One model in the registry. Its bundle never changes; only its status and the reason for that do."""

from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal, Self

from mwp.bundle.manifest import MANIFEST, read_manifest
from mwp.registry.provenance import of_release
from mwp.text.problem import Language

Status = Literal["candidate", "current", "retired", "rejected", "rolled_back"]


@dataclass(frozen=True)
class Version:
    id: str
    language: Language
    status: Status
    reason: str
    parent: str | None  # the model that it was trained from
    data_digest: str
    scores: dict[str, float]  # accuracy on each source's validation rows
    created: str  # ISO 8601, in UTC
    folder: Path
    packaged: bool = False  # it came with some version of mwp-solver
    commit: str | None = None  # of the checkout whose pipeline built it, or built the model that it was trained from
    dvc_hashes: dict[str, str] = field(default_factory=dict)  # of that pipeline's data, by path
    prefect_run: str | None = None  # the id of the flow run that retrained it

    @classmethod
    def of(cls, folder: Path, status: Status, reason: str) -> Self:
        """Describe a bundle, having checked every byte of it."""
        manifest = read_manifest(folder)
        scores = {source: one["combined"]["accuracy"] for source, one in manifest.scores.get("valid", {}).items()}
        created = datetime.fromtimestamp((folder / MANIFEST).stat().st_mtime, UTC).isoformat(timespec="seconds")
        own = cls(manifest.id, manifest.language, status, reason, None, manifest.data_digest, scores, created, folder)
        return replace(own, **of_release(manifest.id))

    @property
    def current(self) -> bool:
        return self.status == "current"

    def to_dict(self) -> dict[str, Any]:
        """Plain values, as JSON has them."""
        return vars(self) | {"current": self.current, "folder": str(self.folder)}
