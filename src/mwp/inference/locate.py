"""Which bundle serves a language."""

from pathlib import Path

from mwp.bundle.manifest import MANIFEST, read_manifest
from mwp.text.problem import LANGUAGES, Language

PACKAGED = Path(__file__).parents[1] / "models"
_BUILT = Path(__file__).parents[3] / "artifacts" / "bundles"  # in a checkout, after `dvc repro`


def default_bundles() -> dict[Language, Path]:
    """The packaged models, else the checkout's own."""
    return _bundles_in(_BUILT) | _bundles_in(PACKAGED)


def named_bundles(model: str | Path) -> dict[Language, Path]:
    """A bundle folder, or a folder with one for each language."""
    folder = Path(model).expanduser()
    return _bundles_in(folder) or {read_manifest(folder).language: folder}


def _bundles_in(folder: Path) -> dict[Language, Path]:
    return {language: folder / language for language in LANGUAGES if (folder / language / MANIFEST).is_file()}
