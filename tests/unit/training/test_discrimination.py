from fractions import Fraction

import numpy as np
import pytest
import torch

from mwp.algebra.evaluate import value_or_none
from mwp.algebra.tree import OPERATORS, from_prefix, to_prefix
from mwp.algebra.tree import Symbol as Leaf
from mwp.nn.discriminator import PAD
from mwp.text.symbols import ARITHMETIC
from mwp.training.discrimination import Discrimination
from mwp.training.negatives import pad_equations, values_of, variants
from tests import tiny

FIRST_CONSTANT = ARITHMETIC.first_constant
VALUES = [Fraction(text) for text in ("1", "2", "2", "0.1", "0.2", "0.3")]
NUMBERS = np.array([*[-1.0] * FIRST_CONSTANT, *map(float, VALUES), np.nan])


@pytest.fixture
def trees(random_trees):
    leaves = [Leaf(f"N{FIRST_CONSTANT + index}") for index in range(len(VALUES))]
    prefixes = map(to_prefix, random_trees(leaves, 300, 3, "+--*/"))
    trees = [tuple(OPERATORS.index(t) if t in OPERATORS else int(t[1:]) for t in prefix) for prefix in prefixes]
    return [tree for tree in trees if exact(tree) is not None]


def exact(choices):
    tokens = [OPERATORS[c] if c < len(OPERATORS) else str(VALUES[c - FIRST_CONSTANT]) for c in choices if c != PAD]
    return value_or_none(from_prefix(tokens))


def negatives(trees, **switches):
    torch.manual_seed(0)
    part = Discrimination(tiny.changed(tiny.ad_settings().discrimination, **switches), 8, trees, torch.device("cpu"))
    vectors = torch.randn(len(trees), 8)
    wrong, owners = part.negatives(vectors, trees, np.tile(NUMBERS, (len(trees), 1)), np.random.default_rng(0))
    weakest = part.discriminator.weakest_positions(vectors, torch.from_numpy(pad_equations(trees))).numpy()
    return wrong, owners, weakest


def test_floating_point_values_agree_with_exact_ones(trees):
    found = values_of(pad_equations(trees), np.tile(NUMBERS, (len(trees), 1)))
    assert found == pytest.approx([float(exact(tree)) for tree in trees])


def test_variants_put_in_every_other_choice_of_the_same_type():
    changed, rows = variants(np.array([[0, 6, 7], [0, 6, 7]]), np.array([0, 2]), np.array([9, 9]))
    assert changed[rows == 0].tolist() == [[operator, 6, 7] for operator in range(1, len(OPERATORS))]
    assert changed[rows == 1].tolist() == [[0, 6, 6], [0, 6, 8]]


@pytest.mark.parametrize("guided", [True, False])
def test_no_negative_has_the_gold_value(trees, guided):
    zero = (1, 0, 9, 10, 11)  # 0.1 + 0.2 - 0.3, which floating point misses by a hair
    trees = [*trees, *[zero, (1, 0, 9, 9, 10)] * 20]
    wrong, owners, _ = negatives(trees, gradient_guided=guided)
    assert len(wrong) > 5 * len(trees)
    assert wrong.max() < FIRST_CONSTANT + len(VALUES)
    assert not [row for row, owner in zip(wrong.tolist(), owners, strict=True) if exact(row) == exact(trees[owner])]


@pytest.mark.parametrize("guided", [True, False])
def test_only_guided_attacks_keep_to_the_steepest_token(trees, guided):
    wrong, owners, weakest = negatives(trees, gradient_guided=guided, extra_negatives=False)
    differences = wrong != pad_equations(trees)[owners]
    assert (differences.sum(1) == 1).all()
    assert (differences.argmax(1) == weakest[owners]).all() == guided


def test_extra_negatives_come_from_other_problems(trees):
    wrong, owners, _ = negatives(trees, extra_negatives=True)
    foreign = wrong[(wrong != pad_equations(trees)[owners]).sum(1) > 1]
    assert len(set(map(tuple, foreign)) & set(map(tuple, pad_equations(trees)))) > len(trees) / 4


@pytest.mark.parametrize("updates", [0, 30])
def test_attacks_fall_on_operators_and_numbers_all_along_the_equation(trees, updates):
    torch.manual_seed(0)
    rng, trees = np.random.default_rng(0), [tree for tree in trees if len(tree) > 1]
    part = Discrimination(tiny.ad_settings().discrimination, 8, trees, torch.device("cpu"))
    vectors, equations = torch.randn(len(trees), 8), pad_equations(trees)
    for at in range(0, 4 * updates, 4):
        part.update(vectors[at : at + 4], trees[at : at + 4], np.tile(NUMBERS, (4, 1)), rng)
    positions = part.discriminator.weakest_positions(vectors, torch.from_numpy(equations)).numpy()
    first, last = np.mean(positions == 0), np.mean(positions == (equations != PAD).sum(1) - 1)
    operators = np.mean(equations[np.arange(len(trees)), positions] < len(OPERATORS))
    assert 0.02 < first < 0.5
    assert 0.02 < last < 0.5
    assert 0.2 < operators < 0.8
