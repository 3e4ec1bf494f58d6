"""Seal the exported graphs, their calibration and their scores into a bundle."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.package import package_step

if __name__ == "__main__":
    run_stage(package_step)
