"""A long-running process that cannot outlive its starter, nor leave children behind.

Each part has a process group of its own, so Ctrl-C reaches the starter alone, which stops the parts in order. A
shell leads the group, and kills it when the starter's pipe closes: that holds even if the starter is killed outright.
"""

import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

import psutil

GRACE_SECONDS = 20

_LEADER = ("sh", "-c", "trap '' HUP; read _; kill -s KILL 0")


@contextmanager
def running(
    command: Sequence[str], environment: Mapping[str, str], *, quiet: bool = False, grace: float = GRACE_SECONDS
) -> Iterator[subprocess.Popen[bytes]]:
    """On leaving, the process gets SIGTERM and `grace` seconds. `quiet` drops its stdout, and keeps its stderr."""
    with subprocess.Popen(_LEADER, stdin=subprocess.PIPE, process_group=0) as leader:
        stdout = subprocess.DEVNULL if quiet else None
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=stdout, process_group=leader.pid
        )
        try:
            yield process
        finally:
            family = psutil.Process(process.pid).children(recursive=True) if process.poll() is None else []
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(grace)
            leader.communicate()
            process.wait()
            for member in family:  # a trainer is in another group
                _end(member)


def _end(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.kill()
        while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.05)
