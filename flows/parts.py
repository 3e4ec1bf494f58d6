"""A long-running process that cannot outlive its starter, nor leave children behind.

Each part has a process group of its own, so Ctrl-C reaches the starter alone, which stops the parts in order.
"""

import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

import psutil

from mwp.processes import process_group

GRACE_SECONDS = 20


@contextmanager
def running(
    command: Sequence[str], environment: Mapping[str, str], *, quiet: bool = False, grace: float = GRACE_SECONDS
) -> Iterator[subprocess.Popen[bytes]]:
    """On leaving, the process gets SIGTERM and `grace` seconds. `quiet` drops its stdout, and keeps its stderr."""
    with process_group() as group:
        stdout = subprocess.DEVNULL if quiet else None
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=stdout, process_group=group
        )
        try:
            yield process
        finally:
            family = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(grace)
            process.kill()
            process.wait()
            for member in family:  # also those that have left the group
                _end(member)


def _end(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.kill()
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
