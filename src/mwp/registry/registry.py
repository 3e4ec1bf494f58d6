"""The registry is a folder of bundles and one index, which says all that can change about them.

A bundle is copied in before the index names it, and the index is replaced in one rename. So a reader needs no
lock, and a writer killed at any point leaves the old model or the new one current, whole.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from mwp.atomic import copy_folder
from mwp.bundle.manifest import read_manifest
from mwp.errors import MwpError
from mwp.home import home
from mwp.registry import provenance
from mwp.registry.index import Index
from mwp.registry.packaged import PACKAGED_REASON, packaged_bundles, packaged_id
from mwp.registry.version import Version
from mwp.text.problem import Language


class Registry:
    """Every call reads the index anew, so a long-lived object sees other processes' changes."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "registry"

    def versions(self) -> list[Version]:
        index = self._read()
        unlisted = [folder for language, folder in packaged_bundles().items() if not index.line(language)]
        return [*map(_packaged, unlisted), *index.versions.values()]

    def line(self, language: Language) -> list[Version]:
        """The first model, then each one promoted over it and not rolled back. The last is current."""
        if line := self._read().line(language):
            return line
        return [_packaged(folder)] if (folder := packaged_bundles().get(language)) else []

    def current(self, language: Language) -> Version | None:
        return next(reversed(self.line(language)), None)

    def anchor(self, version: Version) -> Version:
        """The packaged model that a version descends from, or else the first model of its language."""
        versions, ancestor = self._read().versions, version
        while ancestor.parent in versions:
            ancestor = versions[ancestor.parent]
        return ancestor if ancestor.packaged else self.line(version.language)[0]

    def current_folders(self) -> dict[Language, Path]:
        """All that solving needs. It opens no bundle."""
        stored = {one.language: one.folder for one in self._read().versions.values() if one.current}
        return packaged_bundles() | stored

    def find(self, id_: str) -> Version | None:
        return self._read().versions.get(id_) or next((one for one in self.versions() if one.id == id_), None)

    def start(self, bundle: Path) -> Version:
        """Make a bundle the anchor and the current model of a language that the registry does not hold yet."""
        version = _traced(Version.of(bundle, "current", "It is the first model, and the anchor."))
        with self._editing() as index:
            if line := index.line(version.language):
                raise MwpError("anchor_is_fixed", f"The registry already has the anchor {line[0].id}.")
            index.promoted.append(version.id)
            return self._store(index, version)

    def add(self, bundle: Path, parent: str | None = None, scores: Mapping[str, float] | None = None) -> Version:
        """Keep a copy of a bundle as a candidate. A known one stays as it is."""
        version = _traced(Version.of(bundle, "candidate", "It has not been judged yet."))
        version = replace(version, parent=parent, scores=dict(scores or version.scores))
        with self._editing() as index:
            self._hold_packaged(index, version.language)
            if parent:
                source = vars(index.versions[parent]) if parent in index.versions else provenance.of_release(parent)
                version = replace(version, commit=source.get("commit"), dvc_hashes=source.get("dvc_hashes", {}))
            return self._store(index, replace(version, packaged=version.id == packaged_id(version.language)))

    def promote(self, id_: str, reason: str, over: str | None = None) -> Version:
        """Make a candidate current. With `over`, only if that model still is."""
        with self._editing() as index:
            version = _candidate(index, id_)
            read_manifest(version.folder)
            self._hold_packaged(index, version.language)
            for incumbent in index.line(version.language)[-1:]:
                if over and incumbent.id != over:
                    raise MwpError("incumbent_changed", f"{id_} was judged against {over}, which is no longer current.")
                index.mark(incumbent.id, "retired")
            if version.parent and version.parent == packaged_id(version.language):  # after an upgrade, the new anchor
                self._store(index, replace(_packaged(packaged_bundles()[version.language]), status="retired"))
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
                    index.mark(line[-2].id, "current")
                    break
            else:
                raise MwpError("nothing_to_roll_back", "There is no earlier model to roll back to.")
        return self.line(version.language)[-1]  # an earlier packaged model gives way at once

    def _hold_packaged(self, index: Index, language: Language) -> None:
        """It stays the anchor of the models that are trained from it, even after an upgrade."""
        if not index.line(language) and (folder := packaged_bundles().get(language)):
            index.promoted.append(self._store(index, _packaged(folder)).id)

    def _store(self, index: Index, version: Version) -> Version:
        if version.id not in index.versions:
            copy_folder(version.folder, self.folder / version.id)
            index.versions[version.id] = replace(version, folder=self.folder / version.id)
        return index.versions[version.id]

    def _read(self) -> Index:
        return Index.read(self.folder)

    @contextmanager
    def _editing(self) -> Iterator[Index]:
        from filelock import FileLock

        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "index.lock"):
            yield (index := self._read())
            index.write(self.folder)


def _packaged(folder: Path) -> Version:
    return replace(Version.of(folder, "current", PACKAGED_REASON), packaged=True)


def _traced(version: Version) -> Version:
    built = {} if version.commit else provenance.of_build(version.folder, version.language)
    return replace(version, **built, **provenance.of_this_run())


def _candidate(index: Index, id_: str) -> Version:
    if id_ not in index.versions:
        raise MwpError("no_model", f"The registry has no candidate {id_}.")
    if (version := index.versions[id_]).status != "candidate":
        raise MwpError("already_judged", f"{id_} is {version.status.replace('_', ' ')}, and cannot be judged again.")
    return version
