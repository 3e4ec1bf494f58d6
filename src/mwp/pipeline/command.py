"""The command line that every stage shares: `python -m stages.NAME LANGUAGE`."""

import argparse
import os
import sys
from collections.abc import Callable

from mwp.errors import MwpError
from mwp.pipeline.params import load_recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.problem import LANGUAGES


def run_stage(step: Callable[..., None], parser: argparse.ArgumentParser | None = None) -> None:
    """Call `step` with the recipe, the workspace, and any options that `parser` adds."""
    parser = parser or argparse.ArgumentParser()
    parser.add_argument("language", choices=LANGUAGES)
    options = vars(parser.parse_args())
    language = options.pop("language")
    for switch in (
        "DO_NOT_TRACK",
        "DVC_NO_ANALYTICS",
        "HF_HUB_DISABLE_TELEMETRY",
        "HF_HUB_DISABLE_UPDATE_CHECK",
    ):
        os.environ.setdefault(switch, "1")
    try:
        step(load_recipe(language), Workspace(language), **options)
    except (MwpError, FileNotFoundError) as error:
        sys.exit(f"Error: {error}")
