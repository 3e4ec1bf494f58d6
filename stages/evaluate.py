"""Calibrate on validation, and score the three systems from raw text."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.evaluate import evaluate_step

if __name__ == "__main__":
    run_stage(evaluate_step)
