"""A process group that cannot outlive its starter, even one that is killed outright.

A shell leads the group, and kills it when the starter's pipe closes. Ctrl-C reaches the starter alone.
"""

import gc
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

_LEADER = ("sh", "-c", "trap '' HUP; read _; kill -s KILL 0")


@contextmanager
def process_group() -> Iterator[int]:
    """The id of a group for children to join. Leaving kills whatever is still in it."""
    with subprocess.Popen(_LEADER, stdin=subprocess.PIPE, process_group=0) as leader:
        yield leader.pid


def collect_rarely() -> None:
    """Solving makes many small objects and hardly a cycle, so Python's usual pace of collection only costs time."""
    gc.set_threshold(100_000)


def join(group: int, starter: int) -> None:
    """For a child that is already running. Its starter may have been killed meanwhile."""
    os.setpgid(0, group)
    if os.getppid() != starter:
        os._exit(1)
