"""Train SEM's 30 members."""

import argparse

from mwp.notations.table import NOTATIONS
from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.train_sem import train_sem_step

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--only", nargs="+", choices=NOTATIONS, default=(), metavar="E7", help="train just these members"
    )
    run_stage(train_sem_step, parser)
