"""`make release`: copy the pipeline's bundles into the package, and record the run that built them.

Git keeps every copy of the weights, so commit them only for a release.
"""

import json
import shutil
import sys
from pathlib import Path

from mwp.bundle.manifest import file_digest, read_manifest
from mwp.pipeline.dvc import dvc, using_profile
from mwp.pipeline.workspace import Workspace
from mwp.registry.packaged import PACKAGED
from mwp.text.problem import LANGUAGES

MAX_BYTES = 44_000_000


def main() -> None:
    bundles = {language: Workspace(language).bundle for language in LANGUAGES}
    manifests = {language: read_manifest(folder) for language, folder in bundles.items()}
    size = sum(path.stat().st_size for folder in bundles.values() for path in folder.rglob("*") if path.is_file())
    if size > MAX_BYTES:
        sys.exit(f"The bundles take {size:,} bytes; the limit is {MAX_BYTES:,}.")
    profile = manifests["zh"].profile
    with using_profile(profile):
        if dvc("status", "--quiet"):
            sys.exit(f"The pipeline is out of date. Run `make run PROFILE={profile}` first.")
    shutil.rmtree(PACKAGED, ignore_errors=True)
    for language, folder in bundles.items():
        shutil.copytree(folder, PACKAGED / language, copy_function=shutil.copyfile)
    ids = [manifest.id for manifest in manifests.values()]
    record = {"models": ids, "profile": profile, "dvc_lock_sha256": file_digest(Path("dvc.lock"))}
    (PACKAGED / "release.json").write_text(json.dumps(record, indent=1) + "\n")
    print(f"Packaged {' and '.join(ids)}: {size / 1e6:.1f} MB.")


if __name__ == "__main__":
    main()
