"""Train the tree decoder with analogy identification and solution discrimination."""

from mwp.pipeline.command import run_stage
from mwp.pipeline.steps.train_ad import train_ad_step

if __name__ == "__main__":
    run_stage(train_ad_step)
