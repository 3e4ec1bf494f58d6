"""Add respelled copies, reversals and generated stories."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.augment import augment_step

if __name__ == "__main__":
    run_stage(augment_step)
