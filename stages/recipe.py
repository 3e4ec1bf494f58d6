"""Merge the base, the profile and `params.yaml` into one language's recipe."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.recipe import recipe_step

if __name__ == "__main__":
    run_stage(recipe_step)
