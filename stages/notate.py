"""Write each distinct solution in the 30 notations."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.notate import notate_step

if __name__ == "__main__":
    run_stage(notate_step)
