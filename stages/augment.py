"""Add respelled copies and generated stories, and write each solution in the 30 notations."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.data_steps import augment_step

if __name__ == "__main__":
    run_stage(augment_step)
