"""SEM's targets: each distinct solution in the 30 notations."""

from mwp.corpus.notated import notate, write_notated
from mwp.corpus.storage import read_examples
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention


def notate_step(recipe: Recipe, work: Workspace) -> None:
    notated = notate(read_examples(work / "augmented.parquet", "train"), recipe.section("operands", Convention))
    write_notated(work / "notations.parquet", notated)
    print(f"Wrote {len(notated):,} distinct solutions in 30 notations.")
