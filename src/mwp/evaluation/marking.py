"""Whether answers are an example's own, by the benchmarks' rule."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import permutations

from mwp.algebra.answers import Answer, parse_key
from mwp.algebra.tree import AlgebraError
from mwp.corpus.example import Example
from mwp.corpus.sources import SOURCES
from mwp.text.answers import agree


def deserves_answer(example: Example) -> bool:
    return bool(example.equation or example.fault)


def gold_answers(example: Example) -> Sequence[Answer]:
    """The equation's, else the key's. With none, the row still counts, as a wrong one."""
    if not example.answers and example.fault:
        with suppress(AlgebraError):
            return [Answer("number", parse_key(example.key))]
    return example.answers


def is_right(answers: Sequence[Answer], example: Example) -> bool:
    """Where a source lists every unknown, any different entries of that list are right."""
    if example.source in SOURCES and SOURCES[example.source].lists_unknowns:
        return bool(answers) and any(
            agree(answers, some, benchmark=True) for some in permutations(example.answers, len(answers))
        )
    return bool(answers) and agree(answers, gold_answers(example), benchmark=True)
