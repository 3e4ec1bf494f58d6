"""The models that serve wherever no model has been promoted over them."""

import json
from pathlib import Path

from mwp.bundle.manifest import MANIFEST
from mwp.text.problem import LANGUAGES, Language

PACKAGED = Path(__file__).parents[1] / "models"
BUILT = Path(__file__).parents[3] / "artifacts" / "bundles"  # in a checkout, after `dvc repro`
PACKAGED_REASON = "It is the packaged model."


def packaged_bundles() -> dict[Language, Path]:
    """The packaged models, else the checkout's own."""
    return bundles_in(BUILT) | bundles_in(PACKAGED)


def packaged_id(language: Language) -> str | None:
    """It checks no file, so that a server can ask every second."""
    if not (folder := packaged_bundles().get(language)):
        return None
    return f"{language}-{json.loads((folder / MANIFEST).read_bytes())['digest'][:8]}"


def bundles_in(folder: Path) -> dict[Language, Path]:
    return {language: folder / language for language in LANGUAGES if (folder / language / MANIFEST).is_file()}
