"""Mine the unit lexicon, and draw the tables of Entity Random Indexing."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.index import index_step

if __name__ == "__main__":
    run_stage(index_step)
