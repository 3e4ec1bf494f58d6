"""The registry is a folder of bundles and one index, which says all that can change about them.

A bundle is copied in before the index names it, and the index is replaced in one rename. So a reader needs no
lock, and a writer killed at any point leaves the old model or the new one current, whole.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from mwp.atomic import copy_folder, write_file
from mwp.bundle.manifest import read_manifest
from mwp.errors import MwpError
from mwp.home import home
from mwp.registry.packaged import packaged_bundles
from mwp.registry.version import Status, Version
from mwp.text.problem import Language

FORMAT_VERSION = 1


@dataclass(frozen=True)
class _Index:
    versions: dict[str, Version] = field(default_factory=dict)  # oldest first
    promoted: list[str] = field(default_factory=list)  # in order, less those rolled back

    def line(self, language: Language) -> list[Version]:
        """From the anchor to the current model."""
        return [self.versions[id_] for id_ in self.promoted if self.versions[id_].language == language]

    def mark(self, id_: str, status: Status, reason: str | None = None) -> Version:
        self.versions[id_] = replace(self.versions[id_], status=status, reason=reason or self.versions[id_].reason)
        return self.versions[id_]


class Registry:
    """Every call reads the index anew, so a long-lived object sees other processes' changes."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "registry"

    def versions(self) -> list[Version]:
        index = self._read()
        unlisted = [folder for language, folder in packaged_bundles().items() if not index.line(language)]
        return [*map(_packaged, unlisted), *index.versions.values()]

    def line(self, language: Language) -> list[Version]:
        """The anchor, then each model promoted over it and not rolled back. The last is current."""
        if line := self._read().line(language):
            return line
        return [_packaged(folder)] if (folder := packaged_bundles().get(language)) else []

    def current(self, language: Language) -> Version | None:
        return next(reversed(self.line(language)), None)

    def current_folders(self) -> dict[Language, Path]:
        """All that solving needs. It opens no bundle."""
        stored = {one.language: one.folder for one in self._read().versions.values() if one.current}
        return packaged_bundles() | stored

    def find(self, id_: str) -> Version | None:
        return self._read().versions.get(id_) or next((one for one in self.versions() if one.id == id_), None)

    def start(self, bundle: Path) -> Version:
        """Make a bundle the anchor and the current model of a language that the registry does not hold yet."""
        version = Version.of(bundle, "current", "It is the first model, and the anchor.")
        with self._editing() as index:
            if line := index.line(version.language):
                raise MwpError("anchor_is_fixed", f"The registry already has the anchor {line[0].id}.")
            index.promoted.append(version.id)
            return self._store(index, version)

    def add(self, bundle: Path, parent: str | None = None, scores: Mapping[str, float] | None = None) -> Version:
        """Keep a copy of a bundle as a candidate. A known one stays as it is."""
        version = Version.of(bundle, "candidate", "It has not been judged yet.")
        with self._editing() as index:
            if not index.line(version.language) and (packaged := packaged_bundles().get(version.language)):
                index.promoted.append(self._store(index, _packaged(packaged)).id)  # so that no upgrade moves it
            return self._store(index, replace(version, parent=parent, scores=dict(scores or version.scores)))

    def promote(self, id_: str, reason: str, over: str | None = None) -> Version:
        """Make a candidate current. With `over`, only if that model still is."""
        with self._editing() as index:
            version = _candidate(index, id_)
            read_manifest(version.folder)
            for incumbent in index.line(version.language)[-1:]:
                if over and incumbent.id != over:
                    raise MwpError("incumbent_changed", f"{id_} was judged against {over}, which is no longer current.")
                index.mark(incumbent.id, "retired")
            index.promoted.append(id_)
            return index.mark(id_, "current", reason)

    def reject(self, id_: str, reason: str) -> Version:
        with self._editing() as index:
            return index.mark(_candidate(index, id_).id, "rejected", reason)

    def rollback(self, language: Language | None = None) -> Version:
        """Undo the language's last promotion, or the last of any. Returns the model that is now current."""
        with self._editing() as index:
            for version in (index.versions[id_] for id_ in reversed(index.promoted)):
                line = index.line(version.language)
                if language in (None, version.language) and len(line) > 1:
                    read_manifest(line[-2].folder)
                    index.promoted.remove(version.id)
                    index.mark(version.id, "rolled_back", f"It was rolled back to {line[-2].id}.")
                    return index.mark(line[-2].id, "current")
            raise MwpError("nothing_to_roll_back", "There is no earlier model to roll back to.")

    def _store(self, index: _Index, version: Version) -> Version:
        if version.id not in index.versions:
            copy_folder(version.folder, self.folder / version.id)
            index.versions[version.id] = replace(version, folder=self.folder / version.id)
        return index.versions[version.id]

    def _read(self) -> _Index:
        path = self.folder / "index.json"
        if not path.exists():
            return _Index()
        try:
            stored = json.loads(path.read_bytes())
            if stored["format"] > FORMAT_VERSION:
                raise MwpError("newer_registry", f"{path} was written by a newer mwp-solver. Upgrade to open it.")
            versions = {one["id"]: Version(**one, folder=self.folder / one["id"]) for one in stored["versions"]}
            return _Index(versions, [versions[id_].id for id_ in stored["promoted"]])
        except (ValueError, KeyError, TypeError):
            raise MwpError("damaged_registry", f"The registry's index {path} is damaged.") from None

    @contextmanager
    def _editing(self) -> Iterator[_Index]:
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "index.lock"):
            yield (index := self._read())
            # Folders are left out, so that the registry can be moved or mounted elsewhere.
            versions = [{key: one for key, one in vars(v).items() if key != "folder"} for v in index.versions.values()]
            stored = {"format": FORMAT_VERSION, "promoted": index.promoted, "versions": versions}
            write_file(self.folder / "index.json", json.dumps(stored, indent=1).encode())


def _packaged(folder: Path) -> Version:
    return Version.of(folder, "current", "It is the packaged model.")


def _candidate(index: _Index, id_: str) -> Version:
    if id_ not in index.versions:
        raise MwpError("no_model", f"The registry has no candidate {id_}.")
    if (version := index.versions[id_]).status != "candidate":
        raise MwpError("already_judged", f"{id_} is {version.status.replace('_', ' ')}, and cannot be judged again.")
    return version
