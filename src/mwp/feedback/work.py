"""The folder where retraining works, and the lock that lets one process at a time use it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from mwp.home import home


@contextmanager
def work_folder() -> Iterator[Path]:
    """It may not exist yet. A killed process leaves it, and frees the lock."""
    home().mkdir(0o700, parents=True, exist_ok=True)
    lock = FileLock(home() / "retraining.lock")
    try:
        held = lock.acquire(blocking=False)
    except Timeout:
        print("Waiting for a retraining to end.", file=sys.stderr)
        held = lock.acquire()
    with held:
        yield home() / "retraining"
