"""What is wrong with each row, as tables for the suites. The exact arithmetic happens here."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from mwp.algebra.answers import parse_key
from mwp.algebra.render import format_value
from mwp.algebra.tree import AlgebraError
from mwp.algebra.unknown import agrees
from mwp.corpus.example import Example
from mwp.corpus.sources import SOURCES
from mwp.corpus.sources.align import unstated
from mwp.corpus.validation.suites import Table


def row_table(examples: Sequence[Example], constants: Sequence[Fraction]) -> Table:
    allowed = set(constants)
    leaks, has_twin = _overlap(examples)
    return {
        "id": [example.id for example in examples],
        "split": [example.split for example in examples],
        "language": [example.problem.language for example in examples],
        "test_without_gold": [
            example.id if example.split == "test" and not has_gold(example) else None for example in examples
        ],
        "unreadable": [example.fault or None for example in examples],
        "wrong_answer": [_wrong_answer(example) for example in examples],
        "unknown_operand": [_unknown_operand(example, allowed) for example in examples],
        "leaks": leaks,
        "has_twin": has_twin,
    }


def count_table(examples: Sequence[Example]) -> Table:
    """Each split's size beside its published one, where there is one."""
    found: Counter[tuple[str, str | None]] = Counter((example.source, example.split) for example in examples)
    expected = dict(found)
    for name, total in Counter(example.source for example in examples).items():
        found[name, None] = total
        if name in SOURCES:
            expected |= {(name, split): count for split, count in SOURCES[name].counts.items()}
    return {
        "id": [f"{name} {split or 'in all'}" for name, split in expected],
        "found": [found[part] for part in expected],
        "expected": list(expected.values()),
    }


def has_gold(example: Example) -> bool:
    """Whether an answer to this row can be scored. Text that deserves no answer can: by declining."""
    if example.answers or not example.fault:
        return True
    try:
        parse_key(example.key)
    except AlgebraError:
        return False
    return True


def _wrong_answer(example: Example) -> str | None:
    if example.equation is None or not example.key or (value := example.answers[0].number) is None:
        return None
    try:
        if agrees(value, parse_key(example.key)):
            return None
    except AlgebraError:
        return f"The answer {example.key!r} cannot be read."
    return f"The equation gives {format_value(value)}, but the answer is {example.key}."


def _unknown_operand(example: Example, constants: set[Fraction]) -> str | None:
    if example.equation is None or not (missing := unstated(example.equation, example.problem) - constants):
        return None
    numbers = ", ".join(map(format_value, sorted(missing)))
    return f"The equation uses numbers that are neither in the text nor constants: {numbers}."


def _overlap(examples: Sequence[Example]) -> tuple[list[str | None], list[str | None]]:
    """Training rows that give away a held-out row; held-out rows with a twin in their own source."""
    keys = [example.problem.twin_key for example in examples]
    trained: dict[tuple[str, str], str] = {}  # an id, by twin key and source
    held_out: dict[str, list[Example]] = defaultdict(list)
    for key, example in zip(keys, examples, strict=True):
        if example.split == "train":
            trained.setdefault((key, example.source), example.id)
        else:
            held_out[key].append(example)
    leaks: list[str | None] = []
    has_twin: list[str | None] = []
    for key, example in zip(keys, examples, strict=True):
        training = example.split == "train"
        given_away = next((other.id for other in held_out[key] if training and _gives_away(example, other)), None)
        leaks.append(given_away and f"It is a twin of the held-out row {given_away}.")
        has_twin.append(None if training else trained.get((key, example.source)))
    return leaks, has_twin


def _gives_away(twin: Example, held_out: Example) -> bool:
    if twin.source != held_out.source or twin.source not in SOURCES:
        return twin.source != held_out.source
    if not SOURCES[twin.source].keeps_twins:
        return True
    return [one.value for one in twin.problem.quantities] == [one.value for one in held_out.problem.quantities]
