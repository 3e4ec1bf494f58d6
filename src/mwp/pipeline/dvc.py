"""Run DVC in the current folder, with this Python and a chosen profile."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from mwp.pipeline.params import PARAMS

_PROFILE = re.compile(rb"(?<=^profile: )\S+", re.MULTILINE)


def dvc(*arguments: str) -> int:
    """DVC gives each stage the first `python` on PATH, so this one goes first."""
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ.get('PATH', '')}"
    environment = os.environ | {"PATH": path, "DVC_NO_ANALYTICS": "1"}
    return subprocess.run([sys.executable, "-m", "dvc", *arguments], env=environment, check=False).returncode


@contextmanager
def using_profile(profile: str) -> Iterator[None]:
    """DVC takes the profile only from params.yaml, so its line changes for the while and is then put back."""
    (before,) = _PROFILE.findall(PARAMS.read_bytes())
    _set_profile(profile.encode())
    try:
        yield
    finally:
        _set_profile(before)


def _set_profile(name: bytes) -> None:
    if (changed := _PROFILE.sub(name, written := PARAMS.read_bytes())) != written:
        PARAMS.write_bytes(changed)
