"""The models that serve before the registry holds any."""

from pathlib import Path

from mwp.bundle.manifest import MANIFEST
from mwp.text.problem import LANGUAGES, Language

PACKAGED = Path(__file__).parents[1] / "models"
BUILT = Path(__file__).parents[3] / "artifacts" / "bundles"  # in a checkout, after `dvc repro`


def packaged_bundles() -> dict[Language, Path]:
    """The packaged models, else the checkout's own."""
    return bundles_in(BUILT) | bundles_in(PACKAGED)


def bundles_in(folder: Path) -> dict[Language, Path]:
    return {language: folder / language for language in LANGUAGES if (folder / language / MANIFEST).is_file()}
