"""Run the Great Expectations suites, and quarantine the rows that fail."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.validate import validate_step

if __name__ == "__main__":
    run_stage(validate_step)
