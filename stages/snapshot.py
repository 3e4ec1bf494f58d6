"""List the feedback that is eligible now."""

from mwp.finetuning.snapshot import write_snapshot
from mwp.pipeline.command import run_stage

if __name__ == "__main__":
    run_stage(lambda recipe, work: write_snapshot(recipe.language))
