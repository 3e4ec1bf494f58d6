"""One run at a time, by file locks. The system frees those at a kill; Prefect's own limit holds on for 5 minutes."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from filelock import FileLock, Timeout

from mwp.home import home


@contextmanager
def turn(name: str) -> Iterator[bool]:
    """Wait for the run under way. False, at once, if another run is already waiting: that one will see all the work."""
    (folder := home() / "turns").mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        try:
            with FileLock(folder / f"{name}.waiting", timeout=0):
                held.enter_context(FileLock(folder / f"{name}.running"))
        except Timeout:
            mine = False
        else:
            mine = True
        yield mine
