import re
import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from mwp.algebra.evaluate import evaluate
from mwp.algebra.parse import parse_expression
from mwp.algebra.tree import leaves, operator_count
from mwp.corpus.sources import sample

pytestmark = pytest.mark.parametrize("language", ["zh", "en"])


def skeletons(language):
    """The texts of each split, without their numbers, names and nouns."""
    data = tomllib.loads(files("mwp.corpus.sources").joinpath(f"sample_{language}.toml").read_text("utf-8"))
    words = data["names"] + [word for nouns in data["nouns"] for word in nouns.values()]
    slot = re.compile("|".join([r"\d+", *sorted(words, key=len, reverse=True)]))
    found = {"train": set(), "valid": set(), "test": set()}
    for _, split, text, _ in sample.rows(language):
        found[split].add(slot.sub("#", text))
    return found


def test_the_splits_have_their_sizes_and_ids_are_unique(language):
    rows = list(sample.rows(language))
    assert Counter(split for _, split, _, _ in rows) == {"train": 420, "valid": 42, "test": 42}
    assert len({row[0] for row in rows}) == len(rows)


def test_every_call_gives_the_same_rows(language):
    assert list(sample.rows(language)) == list(sample.rows(language))


def test_each_equation_gives_a_count_in_one_or_two_steps(language):
    for _, _, text, equation in sample.rows(language):
        expr = parse_expression(equation)
        assert operator_count(expr) in (1, 2), text
        assert evaluate(expr) > 0 and evaluate(expr).denominator == 1, text


def test_each_operand_is_a_constant_or_stands_once_in_the_text(language):
    for _, _, text, equation in sample.rows(language):
        operands = [leaf.value for leaf in leaves(parse_expression(equation))]
        written = sorted(map(int, re.findall(r"\d+", text)))
        assert sorted(value for value in operands if value not in sample.CONSTANTS) == written, text


def test_no_wording_is_in_two_splits(language):
    found = skeletons(language)
    assert not found["train"] & (found["valid"] | found["test"])
    assert not found["valid"] & found["test"]
