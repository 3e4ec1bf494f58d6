"""The corpus as the tables that the suites check, and that Data Docs quote."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from mwp.algebra.render import format_value, to_infix
from mwp.corpus.example import Example
from mwp.corpus.sources import SOURCES
from mwp.corpus.validation.findings import has_gold, missing_numbers, value_as_keyed

Table = dict[str, list[Any]]  # columns by name; every table has an `id`

_DECLINE = "none"  # the equation and the answer of a text that deserves neither


def row_table(examples: Sequence[Example], twins: Mapping[str, Sequence[str]]) -> Table:
    return {
        "id": [one.id for one in examples],
        "split": [one.split for one in examples],
        "language": [one.problem.language for one in examples],
        "text": [one.problem.text for one in examples],
        "kind": [one.kind or None for one in examples],
        "equation": [None if one.fault else to_infix(one.equation) if one.equation else _DECLINE for one in examples],
        "value": [value_as_keyed(one) for one in examples],
        "key": [one.key or None for one in examples],
        "answer": [_answer(one) for one in examples],
        "twins": [len(twins[one.id]) for one in examples],
    }


def number_table(examples: Sequence[Example]) -> Table:
    """A row for each number that an equation uses and its text lacks."""
    missing = [(example.id, number) for example in examples for number in missing_numbers(example)]
    return {"id": [id_ for id_, _ in missing], "number": [format_value(number) for _, number in missing]}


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


def _answer(example: Example) -> str | None:
    """What the row would be scored against."""
    if example.answers:
        return "; ".join(answer.value for answer in example.answers)
    return (example.key or _DECLINE) if has_gold(example) else None
