"""Teach the current model a snapshot of feedback, and gate the result, as the Prefect flow does."""

from pathlib import Path

from mwp.finetuning.snapshot import FOLDER, read_snapshot
from mwp.pipeline.command import run_stage
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.release.retrain import retrain


def retrain_step(recipe: Recipe, work: Workspace) -> None:
    decision = retrain(recipe.language, lambda: read_snapshot(recipe.language), Path())
    (FOLDER / f"{recipe.language}-decision.md").write_text(f"{decision.markdown()}\n")
    print(decision.markdown())


if __name__ == "__main__":
    run_stage(retrain_step)
