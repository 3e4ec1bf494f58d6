"""The registry's index, which says all that can change about its models."""

import json
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from mwp.atomic import write_file
from mwp.errors import MwpError
from mwp.registry.packaged import PACKAGED_REASON, packaged_id
from mwp.registry.provenance import of_release
from mwp.registry.version import Status, Version
from mwp.text.problem import LANGUAGES, Language

FORMAT_VERSION = 2
_FILE = "index.json"


@dataclass(frozen=True)
class Index:
    versions: dict[str, Version] = field(default_factory=dict)  # oldest first
    promoted: list[str] = field(default_factory=list)  # in order, less those rolled back

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (path := folder / _FILE).exists():
            return cls()
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT_VERSION:
                raise MwpError("newer_registry", f"{path} was written by a newer mwp-solver. Upgrade to open it.")
            listed = map(_from_format_1, stored["versions"]) if stored["format"] == 1 else stored["versions"]
            versions = {one["id"]: Version(**one, folder=folder / one["id"]) for one in listed}
            index = cls(versions, [versions[id_].id for id_ in stored["promoted"]])
        except (ValueError, KeyError, TypeError):
            raise MwpError("damaged_registry", f"The registry's index {path} is damaged.") from None
        for language in LANGUAGES:
            index._follow_package(language)
        return index

    def write(self, folder: Path) -> None:
        """Folders are left out, so that the registry can be moved or mounted elsewhere."""
        versions = [{key: one for key, one in vars(v).items() if key != "folder"} for v in self.versions.values()]
        stored = {"format": FORMAT_VERSION, "promoted": self.promoted, "versions": versions}
        write_file(folder / _FILE, json.dumps(stored, indent=1).encode())

    def line(self, language: Language) -> list[Version]:
        """From the first model to the current one."""
        return [self.versions[id_] for id_ in self.promoted if self.versions[id_].language == language]

    def mark(self, id_: str, status: Status, reason: str | None = None) -> Version:
        self.versions[id_] = replace(self.versions[id_], status=status, reason=reason or self.versions[id_].reason)
        return self.versions[id_]

    def _follow_package(self, language: Language) -> None:
        """A packaged model gives way to the one that is installed now, unless this registry has turned that down."""
        if not (line := self.line(language)) or not line[-1].packaged:
            return
        if (installed := packaged_id(language)) in (None, line[-1].id):
            return
        if (known := self.versions.get(installed or "")) and known.status in ("rejected", "rolled_back"):
            return
        self.mark(line[-1].id, "retired", "It was the packaged model.")
        for version in line:
            self.promoted.remove(version.id)
        if known:
            self.versions[known.id] = replace(known, status="current", reason=PACKAGED_REASON, packaged=True)
            self.promoted.append(known.id)


def _from_format_1(version: dict[str, Any]) -> dict[str, Any]:
    """It had no provenance, and only its reason said that a model was packaged."""
    return version | {"packaged": version["reason"] == PACKAGED_REASON} | of_release(version["id"])
