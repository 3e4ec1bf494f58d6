"""Fetch the corpora's raw files. Wherever a published file comes from, it must have its pinned hash."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

import pooch

from mwp.corpus.sources import source_named
from mwp.corpus.sources.source import RawFile
from mwp.errors import MwpError

DATA_DIR_VARIABLE = "MWP_DATA_DIR"
TIMEOUT_SECONDS = 30  # of silence from the server


class CorpusUnavailable(MwpError):
    """A raw file can be neither found nor downloaded, or is not the published one."""


def fetch(source_names: Iterable[str], folder: Path | str) -> None:
    """Put the sources' checked files in `folder`, from `$MWP_DATA_DIR` when that is set."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    for file in dict.fromkeys(file for name in source_names for file in source_named(name).files):
        fetch_file(file, Path(folder))


def fetch_file(file: RawFile, folder: Path) -> None:
    local = os.environ.get(DATA_DIR_VARIABLE)
    origin = Path(local).expanduser() / file.name if local else file.url
    if not origin:
        raise _unavailable(file, "it has no public address")
    target = folder / file.name
    copy = _copy if local else pooch.HTTPDownloader(timeout=TIMEOUT_SECONDS)
    pooch.get_logger().setLevel("ERROR")  # it would announce a local copy as a download
    try:
        pooch.retrieve(str(origin), file.sha256 or None, target.name, target.parent, downloader=copy)
    except OSError as error:
        raise _unavailable(file, f"{origin} cannot be read ({error})") from error
    except ValueError as error:
        raise _unavailable(file, f"{origin} does not have sha256 {file.sha256}", code="corpus_changed") from error


def _copy(origin: str, target: str, _: object) -> None:
    shutil.copyfile(origin, target)


def _unavailable(file: RawFile, cause: str, code: str = "corpus_unavailable") -> CorpusUnavailable:
    return CorpusUnavailable(
        code,
        f"The corpus file {file.name} is not available: {cause}. Save {file.url or 'your own copy'} as "
        f"DIR/{file.name} and set {DATA_DIR_VARIABLE}=DIR. docs/data.md lists every file.",
    )
