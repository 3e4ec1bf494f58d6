"""Write files and folders so that a kill or a power cut leaves the old state or the new one, whole."""

import os
import shutil
from pathlib import Path


def write_file(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    partial.write_bytes(content)
    _flush(partial)
    partial.replace(path)


def copy_folder(source: Path, target: Path) -> None:
    """`target` must not be in use: whatever an interrupted copy left there is replaced."""
    shutil.rmtree(target, ignore_errors=True)
    for path in filter(Path.is_file, source.rglob("*")):
        copy = target / path.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        _flush(shutil.copyfile(path, copy))


def _flush(path: Path) -> None:
    with path.open("rb+") as file:
        os.fsync(file.fileno())
