"""The one folder where mwp keeps what outlives a command: the registry, feedback and retraining's caches."""

import os
import sys
from pathlib import Path

_NAME = "mwp-solver"


def home() -> Path:
    """`$MWP_HOME`, else the platform's folder for user data. It may not exist yet."""
    if named := os.environ.get("MWP_HOME"):
        return Path(named).expanduser().absolute()
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support" / _NAME
    if sys.platform == "win32":
        return Path.home() / "AppData" / "Local" / _NAME
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / _NAME
