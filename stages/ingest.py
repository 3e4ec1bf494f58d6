"""Fetch the corpora, check their hashes, and read them into exact quantities and trees."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.data_steps import ingest_step

if __name__ == "__main__":
    run_stage(ingest_step)
