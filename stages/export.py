"""Export both systems to ONNX, and check the graphs against torch."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.export import export_step

if __name__ == "__main__":
    run_stage(export_step)
