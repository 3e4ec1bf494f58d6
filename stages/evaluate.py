"""Calibrate on validation, and score the three systems from raw text."""

from mwp.pipeline.bundle_steps import evaluate_step
from mwp.pipeline.command import run_stage

if __name__ == "__main__":
    run_stage(evaluate_step)
