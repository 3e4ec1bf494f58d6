"""Fetch the corpora, check their hashes, and read them and the user's own banks into exact quantities and trees."""

from mwp.finetuning.folder import folder_examples
from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.ingest import ingest_step

if __name__ == "__main__":
    run_stage(lambda recipe, work: ingest_step(recipe, work, folder_examples(recipe.language)))
