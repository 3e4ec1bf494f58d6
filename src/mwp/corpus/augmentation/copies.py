"""Copies of training rows, changed in ways that leave the answer alone.

The corpora were normalised and state no number without using it. Typed problems do neither. A copy is new
text, read again by the reader, so augmentation can teach nothing that serving would not see.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from mwp.corpus.augmentation.idle import add_idle_number
from mwp.corpus.augmentation.lengthen import lengthen
from mwp.corpus.augmentation.rename import rename
from mwp.corpus.augmentation.renumber import renumber
from mwp.corpus.augmentation.retype import add_label, repunctuate, respell
from mwp.corpus.augmentation.spoil import spoil
from mwp.corpus.example import Example
from mwp.corpus.sources.align import unstated
from mwp.errors import MwpError
from mwp.text.problem import Problem
from mwp.text.reader import read_problem

_ATTEMPTS = 8  # at changing a copy's numbers: punctuation and labels alone barely reach the model


@dataclass(frozen=True)
class AugmentSettings:
    share: float  # copies for each training row; may exceed 1
    respell: float  # the chance that a number is spelled anew
    idle: float  # the chance that a copy gains a number that it does not need
    label: float  # the chance that a copy gains a question label
    reversals: int = field(default=0, kw_only=True)  # the most that `mwp.corpus.augmentation.reverse` makes of a row
    rename: float = field(default=0.0, kw_only=True)  # the chance that a copy's people get other names
    renumber: float = field(default=0.0, kw_only=True)  # the chance that a copy gets other numbers, and longer sums
    spoil: float = field(default=0.0, kw_only=True)  # the chance that a row also gives one that deserves no answer

    def __post_init__(self) -> None:
        if self.share < 0 or not all(0 <= chance <= 1 for chance in (self.respell, self.idle, self.label)):
            raise MwpError("bad_settings", "share must be 0 or more, and respell, idle and label from 0 to 1.")


def augment(
    examples: Iterable[Example], settings: AugmentSettings, seed: int, constants: Collection[Fraction] = ()
) -> list[Example]:
    """The new rows only. A row's copies depend on the seed and that row, not on the other rows."""
    copies = []
    for example in examples:
        if example.split != "train" or example.fault:
            continue
        example = replace(example, problem=replace(example.problem, text=example.problem.stem, options=()))
        rng = random.Random(f"{seed} {example.id}")
        for index in range(1, int(settings.share + rng.random()) + 1):
            base = example
            if rng.random() < settings.renumber:
                base = renumber(lengthen(example, rng), constants, rng)
            problem = read_problem(_vary(base, settings, rng), example.problem.language)
            if problem.text != example.problem.text and _keeps_operands(base, problem):
                copies.append(replace(base, id=f"{example.id}~{index}", origin=example.id, problem=problem))
        if rng.random() < settings.spoil and (spoiled := spoil(example, rng)):
            copies.append(replace(spoiled, id=f"{example.id}~spoiled", origin=f"{example.id}~spoiled"))
    return copies


def _vary(example: Example, settings: AugmentSettings, rng: random.Random) -> str:
    problem = example.problem
    for _ in range(_ATTEMPTS):
        text = respell(problem, settings.respell, rng)
        if rng.random() < settings.idle:
            text = add_idle_number(text, example, rng)
        if text != problem.text:
            break
    if rng.random() < settings.rename:
        text = rename(text, problem.language, rng)
    text = repunctuate(text, problem.language, rng)
    return add_label(text, problem.language, rng) if rng.random() < settings.label else text


def _keeps_operands(example: Example, copy: Problem) -> bool:
    before, after = (Counter(q.value for q in problem.quantities) for problem in (example.problem, copy))
    equation = example.equation
    return before <= after and (not equation or unstated(equation, copy) <= unstated(equation, example.problem))
