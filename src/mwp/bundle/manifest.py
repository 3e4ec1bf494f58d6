"""A bundle is one self-contained folder, and its manifest vouches for every byte of it. It holds no pickle."""

import hashlib
import json
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from mwp.bundle.migrations import migrate_manifest
from mwp.errors import MwpError
from mwp.text.problem import READER_VERSION, Language

FORMAT_VERSION = 2
MANIFEST = "manifest.json"


class BundleError(MwpError):
    """A folder that is no bundle, or a damaged one."""


@dataclass(frozen=True)
class Manifest:
    language: Language
    profile: str
    params: dict[str, Any]
    data_digest: str  # of the training and validation rows
    members: dict[str, Literal["ad", "sem"]] = field(default_factory=dict)  # the system of each, by its folder
    calibration: dict[str, Any] = field(default_factory=dict)
    scores: dict[str, Any] = field(default_factory=dict)
    format: int = FORMAT_VERSION
    reader: int = READER_VERSION
    files: dict[str, str] = field(default_factory=dict)  # the sha256 of each, by its path
    digest: str = ""  # of all the fields above

    @property
    def id(self) -> str:
        return f"{self.language}-{self.digest[:8]}"


def write_manifest(folder: Path, manifest: Manifest) -> Manifest:
    """Seal the folder as it is now."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file() and path.name != MANIFEST)
    files = {path.relative_to(folder).as_posix(): file_digest(path) for path in paths}
    sealed = _sealed(asdict(replace(manifest, files=files)))
    (folder / MANIFEST).write_bytes(_serialised(sealed))
    return Manifest(**sealed)


def read_manifest(folder: Path) -> Manifest:
    """Check the whole bundle, and refuse it by the name of the first file that is wrong."""
    path = folder / MANIFEST
    if not path.is_file():
        raise BundleError("no_model", f"{folder} is not a model bundle: it has no {MANIFEST}.")
    written = path.read_bytes()
    try:
        fields = dict(json.loads(written))
    except (ValueError, TypeError):
        raise _damaged(path) from None
    if _serialised(_sealed(fields)) != written:
        raise _damaged(path)
    if fields["format"] > FORMAT_VERSION or fields["reader"] > READER_VERSION:
        raise BundleError("newer_bundle", f"{folder} was made by a newer mwp-solver. Upgrade to open it.")
    manifest = Manifest(**migrate_manifest(fields))
    for name, digest in manifest.files.items():
        if not (folder / name).is_file() or file_digest(folder / name) != digest:
            raise _damaged(folder / name)
    for weights in (*folder.glob("*/**/*.onnx"), *folder.glob("*/*.safetensors")):  # these load by their suffix alone
        if weights.relative_to(folder).as_posix() not in manifest.files:
            raise _damaged(weights)
    for data in folder.glob("*/**/*.data"):  # ONNX Runtime reads weights only from their graph's real folder
        if data.resolve().parent != data.with_suffix(".onnx").resolve().parent:
            raise BundleError("damaged_bundle", f"{data} is a link to another folder. Copy the bundle's files instead.")
    return manifest


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _sealed(fields: dict[str, Any]) -> dict[str, Any]:
    return fields | {"digest": hashlib.sha256(_serialised(fields | {"digest": ""})).hexdigest()}


def _serialised(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, indent=1).encode()


def _damaged(path: Path) -> BundleError:
    return BundleError("damaged_bundle", f"The model is damaged: {path} has been changed, added or removed.")
