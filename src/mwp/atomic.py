"""Write a file so that a kill or a power cut leaves the old one or the new one, whole."""

import glob
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_ABANDONED_SECONDS = 600


@contextmanager
def replacing(path: Path, *, private: bool = False, first_wins: bool = False) -> Iterator[Path]:
    """A draft that takes the place of `path`, and its mode, once it is whole.

    A `private` file has mode 600. With `first_wins`, a file that is already there stays.
    """
    path = path.resolve()  # a link goes on pointing at the file
    path.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(path)
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.draft")
    draft.touch(0o600 if private or path.exists() else 0o666, exist_ok=False)
    try:
        yield draft
        _flush(draft)
        if first_wins:
            with suppress(FileExistsError):
                path.hardlink_to(draft)
        else:
            if path.exists() and not private:
                shutil.copymode(path, draft)
            draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, content: bytes, *, private: bool = False, first_wins: bool = False) -> None:
    with replacing(path, private=private, first_wins=first_wins) as draft:
        draft.write_bytes(content)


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


def _remove_abandoned_drafts(path: Path) -> None:
    """A killed writer leaves its draft, and a checkpoint's is large."""
    for draft in path.parent.glob(f"{glob.escape(path.name)}.{'[0-9a-f]' * 8}.draft"):
        with suppress(FileNotFoundError):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
