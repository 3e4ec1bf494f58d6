"""The rows that training reads: each question of the corpora, their copies and reversals, and stories."""

from dataclasses import dataclass

from mwp.corpus.augmentation.copies import AugmentSettings, augment
from mwp.corpus.augmentation.reverse import reverse
from mwp.corpus.questions import by_question
from mwp.corpus.storage import read_examples, write_examples
from mwp.corpus.stories.generate import generate_stories
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace
from mwp.text.operands import Convention


@dataclass(frozen=True)
class StorySettings:
    seed: int
    train: int
    valid: int
    unanswerable: float


@dataclass(frozen=True)
class SeededAugmentSettings(AugmentSettings):
    seed: int


def augment_step(recipe: Recipe, work: Workspace) -> None:
    settings, stories = recipe.section("augment", SeededAugmentSettings), recipe.section("stories", StorySettings)
    examples = list(by_question(one for one in read_examples(work / "validated.parquet") if one.split != "test"))
    added = augment(examples, settings, settings.seed, recipe.section("operands", Convention).constant_values)
    added += reverse(examples, settings.reversals, settings.seed)
    added += generate_stories(recipe.language, stories.train, "train", stories.seed, stories.unanswerable)
    added += generate_stories(recipe.language, stories.valid, "valid", stories.seed, stories.unanswerable)
    write_examples(work / "augmented.parquet", examples + added)
    print(f"Added {len(added):,} rows.")
