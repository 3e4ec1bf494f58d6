"""Problems like the taught ones that no training saw, to judge whether a model learnt their kind."""

import random
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import cycle, islice

from mwp.algebra.parse import parse_expression
from mwp.bundle.seen import Seen
from mwp.corpus.augmentation.rename import rename
from mwp.corpus.augmentation.renumber import renumber
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.corpus.sources.align import align
from mwp.corpus.sources.ingest import labelled
from mwp.errors import MwpError
from mwp.feedback.rows import TaughtRow
from mwp.text.reader import read_problem

_COPIES = 200
_ENOUGH_HELD_OUT = 20  # of a bank's rows, to need no copies of its others


def unseen_examples(new: Mapping[TaughtRow, Example], seen: Seen, constants: Collection[Fraction]) -> list[Example]:
    """A bank's held-out rows, and copies of training rows with other numbers and names."""
    held_out = [example for example in new.values() if example.split == "valid"]
    copied = [row for row, one in new.items() if one.split == "train"]
    copied = [row for row in copied if not row.bank or len(held_out) < _ENOUGH_HELD_OUT]
    rng, copies = random.Random("unseen"), {}
    for number, row in enumerate(islice(cycle(spaced(copied, _COPIES)), _COPIES)):
        with suppress(MwpError):
            copy = _copy(row, new[row], constants, rng)
            copies[copy.problem.text] = replace(copy, id=f"copy-{number}", split="valid")
    return [example for example in (*held_out, *copies.values()) if not seen.has(example.problem)]


def _copy(row: TaughtRow, example: Example, constants: Collection[Fraction], rng: random.Random) -> Example:
    """It starts from the label, which gives the answer: the tree that is taught has lost its conversion factors."""
    problem = replace(example.problem, text=example.problem.stem, options=())
    label = parse_expression(row.equation) if row.equation else example.answers[0].equation
    assert label
    copy = renumber(replace(example, problem=problem, equation=align(label, problem)), constants, rng)
    renamed = read_problem(rename(copy.problem.text, problem.language, rng), problem.language)
    return labelled(replace(copy, problem=renamed, answers=()), copy.equation or label)
