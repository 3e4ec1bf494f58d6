"""What can be found out about a row. The exact arithmetic happens here."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from mwp.algebra.answers import parse_key
from mwp.algebra.render import format_value
from mwp.algebra.tree import AlgebraError
from mwp.algebra.unknown import agrees
from mwp.corpus.example import Example
from mwp.corpus.sources import SOURCES
from mwp.corpus.sources.align import unstated


def has_gold(example: Example) -> bool:
    """Whether an answer to this row can be scored. Text that deserves no answer can: by declining."""
    if example.answers or not example.fault:
        return True
    try:
        parse_key(example.key)
    except AlgebraError:
        return False
    return True


def value_as_keyed(example: Example) -> str | None:
    """The equation's value, in the key's own spelling and rounding where they agree. None if either is missing."""
    if example.equation is None or not example.key or (value := example.answers[0].number) is None:
        return None
    try:
        return example.key if agrees(value, parse_key(example.key)) else format_value(value)
    except AlgebraError:
        return format_value(value)


def wrong_answer(example: Example) -> str | None:
    """How the equation and the key disagree."""
    if (value := value_as_keyed(example)) in (None, example.key):
        return None
    try:
        parse_key(example.key)
    except AlgebraError:
        return f"The answer {example.key!r} cannot be read."
    return f"The equation gives {value}, but the answer is {example.key}."


def missing_numbers(example: Example) -> list[Fraction]:
    """Those of the equation that the text does not give."""
    return sorted(unstated(example.equation, example.problem)) if example.equation else []


def twins(examples: Sequence[Example]) -> dict[str, list[str]]:
    """For a training row, the held-out rows that it gives away. For a held-out row, its source's training twins."""
    families: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        families[example.problem.twin_key].append(example)
    found: dict[str, list[str]] = {}
    for family in families.values():
        training, held_out = ([one for one in family if (one.split == "train") == side] for side in (True, False))
        found |= {one.id: [other.id for other in held_out if _gives_away(one, other)] for one in training}
        found |= {one.id: [other.id for other in training if other.source == one.source] for one in held_out}
    return found


def _gives_away(twin: Example, held_out: Example) -> bool:
    if twin.source != held_out.source or twin.source not in SOURCES:
        return twin.source != held_out.source
    if not SOURCES[twin.source].keeps_twins:
        return True
    return [one.value for one in twin.problem.quantities] == [one.value for one in held_out.problem.quantities]
