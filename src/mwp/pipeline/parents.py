"""The earlier bundles that a recipe's `start_from` and `take_from` name."""

import io
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mwp.errors import MwpError


@contextmanager
def bundle_at(place: str) -> Iterator[Path]:
    """A bundle's folder, or `REVISION:FOLDER` for one in git's history, which a later release cannot overwrite."""
    if Path(place).is_dir():
        yield Path(place)
        return
    archive = subprocess.run(["git", "archive", "--end-of-options", place], capture_output=True, check=False)
    if archive.returncode:
        raise MwpError("no_model", f"start_from is {place!r}, which is neither a folder nor in this clone's history.")
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
        yield Path(folder)
