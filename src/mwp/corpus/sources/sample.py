"""A small corpus of model-written school problems, so that the pipeline can run with no download.

Each kind of problem is stored as ways to state its facts and ways to ask its question. A pairing of the two
belongs to one split, so a held-out row is never a training row with other numbers or nouns.
"""

import random
import tomllib
from collections.abc import Iterator
from importlib.resources import files
from itertools import product

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import nodes
from mwp.corpus.example import Split

CONSTANTS = frozenset({1, 2, 60, 100})

_SPLITS: tuple[Split, ...] = ("valid", "test", "train", "train")
_ROWS_PER_PAIRING = {"train": 5, "valid": 1, "test": 1}
_SEPARATOR = {"zh": "", "en": " "}


def rows(language: str) -> Iterator[tuple[str, Split, str, str]]:
    """The id, split, text and equation of each problem. Every call gives the same rows."""
    sample = tomllib.loads(files(__package__).joinpath(f"sample_{language}.toml").read_text("utf-8"))
    for name, kind in sample["kinds"].items():
        rng = random.Random(f"{language}-{name}")
        for (i, facts), (j, question) in product(enumerate(kind["facts"]), enumerate(kind["questions"])):
            split = _SPLITS[(i - j) % len(_SPLITS)]  # every fact and question also has a training pairing
            wording = _SEPARATOR[language].join((facts, question))
            for copy in range(_ROWS_PER_PAIRING[split]):
                who, other = rng.sample(sample["names"], 2)
                numbers = _draw_numbers(kind["equation"], kind["ranges"], rng)
                text = wording.format(who=who, other=other, **rng.choice(sample["nouns"]), **numbers)
                yield f"sample-{name}-{i}{j}{copy}", split, text, kind["equation"].format(**numbers)


def _draw_numbers(equation: str, ranges: dict[str, list[int]], rng: random.Random) -> dict[str, int]:
    """Numbers that cannot be mistaken for each other or a constant, and keep every step a positive count."""
    while True:
        numbers = {slot: rng.randint(low, high) for slot, (low, high) in ranges.items()}
        if len(set(numbers.values()) - CONSTANTS) < len(numbers):
            continue
        steps = map(evaluate, nodes(parse_expression(equation.format(**numbers))))
        if all(step > 0 and step == int(step) for step in steps):
            return numbers
