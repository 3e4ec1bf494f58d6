"""The one folder where mwp keeps what outlives a command: the registry, feedback and retraining's caches."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """`$MWP_HOME`, else the platform's folder for user data. It may not exist yet."""
    if named := os.environ.get("MWP_HOME"):
        return Path(named).expanduser().absolute()
    return user_data_path("mwp-solver", appauthor=False)
