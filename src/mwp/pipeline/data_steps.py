"""The steps from raw corpora to training rows."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass

from mwp.corpus.augmentation.copies import AugmentSettings, augment
from mwp.corpus.augmentation.reverse import reverse
from mwp.corpus.example import Example
from mwp.corpus.notated import notate, write_notated
from mwp.corpus.questions import by_question
from mwp.corpus.sources.download import fetch
from mwp.corpus.sources.ingest import ingest
from mwp.corpus.storage import read_examples, write_examples
from mwp.corpus.stories.generate import generate_stories
from mwp.corpus.validation.quarantine import ValidationSettings, validate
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


def ingest_step(recipe: Recipe, work: Workspace, own: Sequence[Example] = ()) -> None:
    """The recipe's corpora, and the user's `own` rows."""
    sources = recipe.section("data", DataSettings).sources
    fetch(sources, work.fresh("raw"))
    examples = ingest(sources, recipe.language, work / "raw")
    examples += own
    write_examples(work / "ingested.parquet", examples)
    print(f"Read {len(examples):,} rows of {', '.join(dict.fromkeys(example.source for example in examples))}.")
    units = Counter(example.conversion for example in examples)
    print(f"Recognised the conversion factors of {units['recognised']:,} rows, but not of {units['unrecognised']:,}.")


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
    examples = list(by_question(one for one in read_examples(work / "validated.parquet") if one.split != "test"))
    added = augment(examples, settings, settings.seed, recipe.section("operands", Convention).constant_values)
    added += reverse(examples, settings.reversals, settings.seed)
    added += generate_stories(recipe.language, stories.train, "train", stories.seed, stories.unanswerable)
    added += generate_stories(recipe.language, stories.valid, "valid", stories.seed, stories.unanswerable)
    write_examples(work / "augmented.parquet", examples + added)
    training = (example for example in examples + added if example.split == "train")
    notated = notate(training, recipe.section("operands", Convention))
    write_notated(work / "notations.parquet", notated)
    print(f"Added {len(added):,} rows, and wrote {len(notated):,} distinct solutions in 30 notations.")
