"""`make run`: build both models, then print their scores and a solved problem."""

import argparse

from mwp.finetuning.folder import note_barred
from mwp.pipeline.first_run import first_run

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("profile", nargs="?", help="a profile of params.yaml, for this run only")
    profile = parser.parse_args().profile
    note_barred()
    raise SystemExit(first_run(profile))
