"""The one epoch of a refresh: new rows many times over, among enough old ones that nothing is forgotten."""

import math
import random
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from mwp.corpus.augmentation.copies import augment
from mwp.corpus.augmentation.renumber import renumber
from mwp.corpus.example import Example
from mwp.corpus.stories.generate import SOURCE as STORIES
from mwp.corpus.stories.generate import generate_stories
from mwp.finetuning.settings import RefreshSettings
from mwp.finetuning.sources import FEEDBACK, OLD_FEEDBACK, OLD_OWN, OWN, TAUGHT
from mwp.pipeline.params import Recipe
from mwp.pipeline.steps.augment import SeededAugmentSettings, StorySettings

_MOST_PASSES = 4  # over the parent's epoch, which only a tiny corpus or a huge bank reaches
_FEWEST_OWN_PASSES = 2
_NEW_FEEDBACK_SHARE = 2 / 3  # of all feedback's share, when some has been learnt already
_SMALLEST_BUDGET = 0.25


def within_budget(settings: RefreshSettings, weights: int) -> RefreshSettings:
    """A row costs about as much as the network has weights, so a large member gets a shorter epoch."""
    share = min(max(settings.most_weights / weights, _SMALLEST_BUDGET), 1)
    old_rows, old_own_rows = (round(share * rows) for rows in (settings.old_rows, settings.old_own_rows))
    return replace(settings, old_rows=old_rows, old_own_rows=old_own_rows, own_effort=share * settings.own_effort)


def plan_epoch(counts: Mapping[str, int], mix: Mapping[str, float], settings: RefreshSettings) -> dict[str, int]:
    """How many rows each source gives. The parent's own sources keep the proportions of its `mix`."""
    own, old_own, new, old = (counts.get(source, 0) for source in (OWN, OLD_OWN, FEEDBACK, OLD_FEEDBACK))
    plan = {
        OWN: min(max(settings.own_effort * math.sqrt(own), _FEWEST_OWN_PASSES * own), settings.most_copies * own),
        OLD_OWN: min(old_own, settings.old_own_rows),
        FEEDBACK: 0,
        OLD_FEEDBACK: 0,
    }
    epoch = {source: count * mix.get(source, 1) for source, count in counts.items() if source not in plan}
    passes = min(max(settings.old_rows, plan[OWN]) / max(sum(epoch.values()), 1), _MOST_PASSES)
    plan |= {source: passes * rows for source, rows in epoch.items()}
    room = sum(plan.values()) * settings.feedback_share / (1 - settings.feedback_share)
    if not any(plan.values()):  # a member that was built from users' banks alone has nothing to replay
        room = 2 * (new + old)
    plan[FEEDBACK] = min(room * (_NEW_FEEDBACK_SHARE if old else 1), settings.most_copies * new)
    plan[OLD_FEEDBACK] = min(room - plan[FEEDBACK], settings.most_copies * old / 2)
    return {source: int(rows) for source, rows in plan.items() if rows >= 1}


def build_epoch(
    recipe: Recipe,
    examples: Sequence[Example],
    mix: Mapping[str, float],
    constants: Collection[Fraction],
    settings: RefreshSettings,
    seed: str,
) -> list[Example]:
    """The rows that the plan draws from these training rows and from stories, and variants of them."""
    copies, stories = recipe.section("augment", SeededAugmentSettings), recipe.section("stories", StorySettings)
    rows = defaultdict(list)
    for example in examples:
        rows[example.source].append(example)
    plan = plan_epoch({source: len(own) for source, own in rows.items()} | {STORIES: stories.train}, mix, settings)
    rows[STORIES] = generate_stories(recipe.language, plan.get(STORIES, 0), "train", stories.seed, stories.unanswerable)
    drawn = [one for source, count in plan.items() for one in draw(rows[source], count, constants, seed)]
    new = (one for one in drawn if one.source in TAUGHT)
    old = (one for one in drawn if one.source not in (*TAUGHT, STORIES))
    variants = augment(old, copies, copies.seed, constants)
    return drawn + variants + augment(new, replace(copies, share=1, spoil=0), copies.seed, constants)


def draw(examples: Sequence[Example], count: int, constants: Collection[Fraction], seed: str) -> list[Example]:
    """`count` of one source's rows, each as often as the others. A row that comes again has other numbers."""
    rng = random.Random(seed)
    order = rng.sample(examples, min(count, len(examples)))
    drawn = order.copy()
    for index in range(len(order), count):
        turn, example = index // len(order), order[index % len(order)]
        drawn.append(replace(renumber(example, constants, rng), id=f"{example.id}#{turn}"))
    return drawn
