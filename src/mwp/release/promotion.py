"""Put a bundle through the gate, and record what came of it in the registry."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from mwp.bundle.manifest import read_manifest
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.errors import MwpError
from mwp.registry.registry import Registry
from mwp.registry.version import Version
from mwp.release.decision import Decision
from mwp.release.gate import assess
from mwp.release.validation import MOST_ROWS, Validation, corpus_rows, file_rows, markable


def register(bundle: Path, validation: Path | None = None) -> Decision:
    """Any bundle. `validation` is a bank to judge it on, in place of the corpora."""
    registry, manifest = Registry(), read_manifest(bundle)
    if not (incumbent := registry.current(manifest.language)):
        return Decision(True, (first := registry.start(bundle)).reason, first.id)
    if (known := registry.find(manifest.id)) and known.status != "candidate":
        return _already_judged(known)
    return judge(bundle, incumbent, file_rows(validation, manifest.language) if validation else rows_for(incumbent))


def rows_for(incumbent: Version) -> Validation:
    return corpus_rows(Registry().anchor(incumbent), incumbent)


def judge(
    bundle: Path, incumbent: Version, validation: Validation, taught: Mapping[str, Sequence[Example]] | None = None
) -> Decision:
    """Record a bundle, and promote or reject it."""
    registry, candidate = Registry(), Version.of(bundle, "candidate", "")
    taught = {name: spaced(markable(rows), MOST_ROWS) for name, rows in (taught or {}).items()}
    decision = assess(candidate, incumbent, registry.anchor(incumbent), validation, taught)
    parent = read_manifest(bundle).params.get("refresh", {}).get("parent")
    scores = {name: score for name, score in decision.after.items() if name in validation.sources}
    if (version := registry.add(bundle, parent, scores)).status != "candidate":
        return _already_judged(version)
    version = _settle(registry, version, decision, incumbent)
    return replace(decision, promoted=version.current, reason=version.reason)


def _settle(registry: Registry, version: Version, decision: Decision, incumbent: Version) -> Version:
    if not decision.promoted:
        return registry.reject(version.id, decision.reason)
    try:
        return registry.promote(version.id, decision.reason, over=incumbent.id)
    except MwpError as error:
        if error.code != "incumbent_changed":  # a rollback during the run outranks the run
            raise
        return registry.reject(version.id, error.message)


def _already_judged(version: Version) -> Decision:
    if version.current:
        return Decision(False, f"{version.id} is already the current model.")
    status = version.status.replace("_", " ")
    return Decision(False, f"It is listed as {status}, and is not judged twice. {version.reason}", version.id)
