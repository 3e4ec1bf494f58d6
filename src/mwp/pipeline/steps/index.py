"""The unit lexicon, and the tables of Entity Random Indexing."""

import json

from mwp.corpus.storage import read_examples
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.slots import SlotSettings, SlotTables, mine_lexicon


def index_step(recipe: Recipe, work: Workspace) -> None:
    settings = recipe.section("index", SlotSettings)
    problems = (example.problem for example in read_examples(work / "validated.parquet", "train"))
    tables = SlotTables(settings, mine_lexicon(problems, settings.lexicon_size))
    (work / "slots.json").write_text(json.dumps(tables.to_json()))
    print(f"Indexed {len(tables.lexicon)} units.")
