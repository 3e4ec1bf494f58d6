"""Which bundle serves a language."""

from pathlib import Path

from mwp.bundle.manifest import read_manifest
from mwp.errors import MwpError
from mwp.registry.packaged import bundles_in
from mwp.registry.registry import Registry
from mwp.text.problem import Language


def find_bundles(model: str | Path | None) -> dict[Language, Path]:
    return default_bundles() if model is None else named_bundles(model)


def default_bundles() -> dict[Language, Path]:
    """The registry's current models, else the packaged ones, else the checkout's own."""
    return Registry().current_folders()


def named_bundles(model: str | Path) -> dict[Language, Path]:
    """A bundle folder, a folder with one for each language, or a registry id."""
    if (folder := Path(model).expanduser()).exists():
        return bundles_in(folder) or {read_manifest(folder).language: folder}
    if version := Registry().find(str(model)):
        return {version.language: version.folder}
    raise MwpError("no_model", f"{model} is not a model bundle, nor an id that `mwp models list` shows.")
