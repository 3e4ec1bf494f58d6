"""Seeded stories as `Example`s. Each goes through the real reader, and is dropped if a number is misread."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, islice
from random import Random

from mwp.algebra.tree import Binary, Expr, Number
from mwp.corpus.example import Example, Split
from mwp.corpus.sources.ingest import labelled
from mwp.corpus.stories.drafting import Drafter, Flaw, Story
from mwp.corpus.stories.library import load_library
from mwp.corpus.stories.relations import substitute
from mwp.corpus.stories.situation import Situation
from mwp.corpus.stories.telling import tell
from mwp.text.problem import Language, Problem
from mwp.text.reader import read_problem

SOURCE = "stories"

_FLAWS: dict[Flaw, float] = {
    "missing_datum": 0.45,
    "no_question": 0.2,
    "other_question": 0.17,
    "no_problem": 0.18,
}
_HELD_OUT_SHARE = 0.2  # of the validation stories that come from held-out situations


def generate_stories(
    language: Language, count: int, split: Split, seed: int, unanswerable_share: float
) -> list[Example]:
    """`count` stories. Only a split other than `train` uses the held-out situations and wordings."""
    readable = (
        (name, problem, equation)
        for name, problem, equation, needed in draw_stories(language, split, seed, unanswerable_share)
        if needed <= {quantity.value for quantity in problem.quantities}
    )
    examples = []
    for index, (name, problem, equation) in enumerate(islice(readable, count)):
        example = Example(f"{SOURCE}-{split}-{index}-{name}", SOURCE, split, problem, None)
        examples.append(labelled(example, equation) if equation else example)
    return examples


def draw_stories(
    language: Language, split: Split, seed: int, unanswerable_share: float
) -> Iterator[tuple[str, Problem, Expr | None, set[Fraction]]]:
    """Without end: a story's kind, its text as read, its equation, and the numbers that it needs."""
    library, rng = load_library(language), Random(f"{language} {split} {seed}")
    drafter = Drafter(library, rng, held_out=split != "train")
    groups = [[each for each in library.situations if each.held_out == held] for held in (False, True)]
    weights = [list(accumulate(each.weight for each in group)) for group in groups]
    while True:
        flaw = rng.choices([*_FLAWS], [*_FLAWS.values()])[0] if rng.random() < unanswerable_share else None
        if flaw == "no_problem":
            yield flaw, read_problem(tell(drafter.note(), library, rng), language), None, set()
            continue
        story = None
        while story is None:
            held = drafter.held_out and rng.random() < _HELD_OUT_SHARE
            (situation,) = rng.choices(groups[held], cum_weights=weights[held])
            story = drafter.story(situation, flaw)
        problem = read_problem(tell(story.draft, library, rng), language)
        if flaw:
            yield flaw, problem, None, set()
        else:
            needed = {story.values[name] for name in story.plan.given}
            yield situation.name, problem, _equation(story, situation, language), needed


def _equation(story: Story, situation: Situation, language: Language) -> Expr:
    percents = {name for name, pool in situation.pools.items() if pool == "percent"}
    numbers = {name: Number(story.values[name], name in percents) for name in story.plan.given}
    equation = substitute(story.plan.equation, numbers)
    if language == "en" and story.plan.unknown in percents:
        return Binary("*", equation, Number(Fraction(100)))
    return equation
