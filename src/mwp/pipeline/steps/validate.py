"""Check the ingested rows, and set the bad ones aside."""

import json
from dataclasses import asdict

from mwp.corpus.storage import read_examples, write_examples
from mwp.corpus.validation.quarantine import ValidationSettings, validate
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention


def validate_step(recipe: Recipe, work: Workspace) -> None:
    constants = recipe.section("operands", Convention).constant_values
    settings = recipe.section("validate", ValidationSettings)
    result = validate(read_examples(work / "ingested.parquet"), settings, constants, work.fresh("data_docs"))
    write_examples(work / "validated.parquet", result.kept)
    lines = (json.dumps(asdict(row)) + "\n" for row in result.quarantined)
    (work / "quarantine.jsonl").write_text("".join(lines))
    (work / "validation.json").write_text(json.dumps(result.report, indent=1))
    print(f"Kept {len(result.kept):,} rows. {len(result.quarantined):,} are in {work / 'quarantine.jsonl'}.")
