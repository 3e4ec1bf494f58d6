"""Export both systems to ONNX, and check the graphs against torch."""

from mwp.pipeline.bundle_steps import export_step
from mwp.pipeline.command import run_stage

if __name__ == "__main__":
    run_stage(export_step)
