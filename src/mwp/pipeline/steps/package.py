"""The last step, which seals a scored bundle."""

import json
import shutil
from dataclasses import replace

from mwp.bundle.manifest import read_manifest, write_manifest
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace


def package_step(recipe: Recipe, work: Workspace) -> None:
    shutil.rmtree(work.bundle, ignore_errors=True)
    shutil.copytree(work / "exported", work.bundle)
    calibration, scores = (json.loads((work / f"{name}.json").read_bytes()) for name in ("calibration", "scores"))
    manifest = replace(
        read_manifest(work.bundle),
        profile=recipe.profile,
        params=recipe.values,
        calibration=calibration,
        scores=scores,
    )
    print(f"Packaged {write_manifest(work.bundle, manifest).id} in {work.bundle}.")
