"""The steps from raw corpora to training rows."""

import json
from dataclasses import asdict, dataclass

from mwp.corpus.augment import AugmentSettings, augment
from mwp.corpus.checks import ValidationSettings, validate
from mwp.corpus.download import fetch
from mwp.corpus.ingest import ingest
from mwp.corpus.notated import notate, write_notated
from mwp.corpus.storage import read_examples, write_examples
from mwp.corpus.stories.generate import generate_stories
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention
from mwp.text.slots import SlotSettings, SlotTables, mine_lexicon


@dataclass(frozen=True)
class DataSettings:
    sources: tuple[str, ...]


@dataclass(frozen=True)
class StorySettings:
    seed: int
    train: int
    valid: int
    unanswerable: float


@dataclass(frozen=True)
class SeededAugmentSettings(AugmentSettings):
    seed: int


def ingest_step(recipe: Recipe, work: Workspace) -> None:
    sources = recipe.section("data", DataSettings).sources
    fetch(sources, work.fresh("raw"))
    examples = ingest(sources, recipe.language, work / "raw")
    write_examples(work / "ingested.parquet", examples)
    print(f"Read {len(examples):,} rows of {', '.join(sources)}.")


def validate_step(recipe: Recipe, work: Workspace) -> None:
    constants = recipe.section("operands", Convention).constant_values
    settings = recipe.section("validate", ValidationSettings)
    result = validate(read_examples(work / "ingested.parquet"), settings, constants, work.fresh("data_docs"))
    write_examples(work / "validated.parquet", result.kept)
    lines = (json.dumps(asdict(row)) + "\n" for row in result.quarantined)
    (work / "quarantine.jsonl").write_text("".join(lines))
    (work / "validation.json").write_text(json.dumps(result.report, indent=1))
    print(f"Kept {len(result.kept):,} rows. {len(result.quarantined):,} are in {work / 'quarantine.jsonl'}.")


def index_step(recipe: Recipe, work: Workspace) -> None:
    settings = recipe.section("index", SlotSettings)
    problems = (example.problem for example in read_examples(work / "validated.parquet", "train"))
    tables = SlotTables(settings, mine_lexicon(problems, settings.lexicon_size))
    (work / "slots.json").write_text(json.dumps(tables.to_json()))
    print(f"Indexed {len(tables.lexicon)} units.")


def augment_step(recipe: Recipe, work: Workspace) -> None:
    settings, stories = (
        recipe.section("augment", SeededAugmentSettings),
        recipe.section("stories", StorySettings),
    )
    examples = [example for example in read_examples(work / "validated.parquet") if example.split != "test"]
    added = augment(examples, settings, settings.seed)
    added += generate_stories(recipe.language, stories.train, "train", stories.seed, stories.unanswerable)
    added += generate_stories(recipe.language, stories.valid, "valid", stories.seed, stories.unanswerable)
    write_examples(work / "augmented.parquet", examples + added)
    training = (example for example in examples + added if example.split == "train")
    notated = notate(training, recipe.section("operands", Convention))
    write_notated(work / "notations.parquet", notated)
    print(f"Added {len(added):,} rows, and wrote {len(notated):,} distinct solutions in 30 notations.")
