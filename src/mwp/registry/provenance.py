"""Where a bundle came from. This stays outside the bundle, so that the same recipe gives the same id on any day."""

import json
import os
import subprocess
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from mwp.text.problem import Language

RELEASES = Path(__file__).parents[1] / "models" / "release.json"

_DATA = ("raw", "ingested.parquet", "validated.parquet", "augmented.parquet")

Provenance = dict[str, Any]  # some of a version's `created`, `commit`, `dvc_hashes` and `prefect_run`


def of_release(id_: str) -> Provenance:
    """For any model that was ever packaged."""
    return dict(json.loads(RELEASES.read_bytes())["provenance"].get(id_, {})) if RELEASES.is_file() else {}


def of_build(bundle: Path, language: Language) -> Provenance:
    """For a bundle that is still where the pipeline put it."""
    lock = bundle.resolve().joinpath("../../../dvc.lock").resolve()
    if not lock.is_file() or bundle.resolve() != lock.parent / "artifacts" / "bundles" / language:
        return {}
    return {"commit": _commit(lock.parent), "dvc_hashes": data_hashes(lock.read_bytes(), language)}


def of_this_run() -> Provenance:
    """Prefect's runner names the run in the environment of its process."""
    return {"prefect_run": os.environ.get("PREFECT__FLOW_RUN_ID")}


def data_hashes(lock: bytes, language: Language) -> dict[str, str]:
    import yaml

    outputs = (output for stage in yaml.safe_load(lock)["stages"].values() for output in stage.get("outs", ()))
    wanted = [f"artifacts/{language}/{name}" for name in _DATA]
    return {output["path"]: output["md5"] for output in outputs if output["path"] in wanted}


def _commit(checkout: Path) -> str | None:
    """It ends in `-dirty` where there are changes that no commit holds, besides the lock that the build wrote."""
    git = partial(subprocess.run, cwd=checkout, capture_output=True, text=True)
    with suppress(OSError, subprocess.CalledProcessError):  # an unpacked archive has no history
        head = git(["git", "rev-parse", "HEAD"], check=True).stdout.strip()
        return f"{head}-dirty" if git(["git", "diff", "--quiet", "HEAD", "--", ":!dvc.lock"]).returncode else head
    return None
