"""Run DVC so that it, and every stage under it, dies with the caller, even one that is killed outright.

DVC gets a process group of its own, led by this module. The leader watches a pipe that only the caller holds
open, and kills the group when the pipe closes.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from mwp.errors import MwpError
from mwp.pipeline.dvc import dvc


def tethered_dvc(arguments: Sequence[str], folder: Path, environment: Mapping[str, str]) -> None:
    """Its output goes to stderr. A failure is raised with the cause that the failed stage gave."""
    cause = ""
    with subprocess.Popen(
        [sys.executable, "-m", __name__, *arguments],
        cwd=folder,
        env=os.environ | {"PYTHONUNBUFFERED": "1", **environment},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        errors="replace",
        start_new_session=True,
    ) as leader:
        assert leader.stdout
        try:
            for line in leader.stdout:
                if not line.startswith(("Updating lock", "Generating lock", "Use `dvc push`", "> python", "\n")):
                    print(line, end="", file=sys.stderr)
                if line.lower().startswith("error: "):
                    cause = cause or line[len("error: ") :].strip()
            leader.wait()
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(leader.pid, signal.SIGKILL)
    if leader.returncode:
        raise MwpError("pipeline_failed", f"The pipeline stopped: {cause or f'DVC exited with {leader.returncode}.'}")


def _die_with_caller() -> None:
    os.read(sys.stdin.fileno(), 1)
    os.killpg(os.getpid(), signal.SIGKILL)


if __name__ == "__main__":
    threading.Thread(target=_die_with_caller, daemon=True).start()
    sys.exit(dvc(*sys.argv[1:]))
