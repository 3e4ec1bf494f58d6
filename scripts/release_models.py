"""`make release`: gate the pipeline's bundles against the packaged ones, copy them in, and record their provenance.

Git keeps every copy of the weights, so commit them only for a release.
"""

import json
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from mwp.bundle.manifest import read_manifest
from mwp.errors import MwpError
from mwp.pipeline.dvc import dvc, using_profile
from mwp.pipeline.workspace import Workspace
from mwp.registry.packaged import PACKAGED, bundles_in
from mwp.registry.provenance import RELEASES, of_build
from mwp.registry.version import Version
from mwp.release.gate import assess
from mwp.release.validation import corpus_rows
from mwp.text.problem import LANGUAGES, Language

MAX_BYTES = 44_000_000


def release(bundles: Mapping[Language, Path], target: Path) -> None:
    """Both languages, or neither."""
    size = sum(path.stat().st_size for folder in bundles.values() for path in folder.rglob("*") if path.is_file())
    if size > MAX_BYTES:
        sys.exit(f"The bundles take {size:,} bytes; the limit is {MAX_BYTES:,}.")
    versions = {language: Version.of(folder, "candidate", "") for language, folder in bundles.items()}
    passed = [passes_gate(versions[language], folder) for language, folder in bundles_in(target).items()]
    if not all(passed):
        sys.exit("The gate rejected a model, so nothing was packaged.")
    record = target / RELEASES.name
    earlier = json.loads(record.read_bytes())["provenance"] if record.exists() else {}
    built = {one.id: {"created": one.created} | of_build(one.folder, one.language) for one in versions.values()}
    for language, folder in bundles.items():
        shutil.rmtree(target / language, ignore_errors=True)
        shutil.copytree(folder, target / language, copy_function=shutil.copyfile)
    profile = read_manifest(bundles["zh"]).profile
    fields = {"models": list(built), "profile": profile, "provenance": built | earlier}
    record.write_text(json.dumps(fields, indent=1) + "\n")
    print(f"Packaged {' and '.join(built)}: {size / 1e6:.1f} MB.")


def passes_gate(candidate: Version, packaged: Path) -> bool:
    if (incumbent := Version.of(packaged, "current", "")).id == candidate.id:
        return True
    decision = assess(candidate, incumbent, incumbent, corpus_rows(incumbent, incumbent))
    print(f"{candidate.id} {'passes' if decision.promoted else 'fails'}. {decision.reason}\n\n{decision.table()}\n")
    return decision.promoted


def main() -> None:
    bundles = {language: Workspace(language).bundle for language in LANGUAGES}
    try:
        with using_profile(profile := read_manifest(bundles["zh"]).profile):
            if dvc("status", "--quiet", "dvc.yaml"):  # not the feedback pipeline, which always runs
                sys.exit(f"The pipeline is out of date. Run `make run PROFILE={profile}` first.")
        release(bundles, PACKAGED)
    except MwpError as error:
        sys.exit(error.message)


if __name__ == "__main__":
    main()
