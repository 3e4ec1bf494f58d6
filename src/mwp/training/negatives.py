"""Wrong equations for the discriminator (A&D, section 3.4). Equations are rows of choices that end in `PAD`s.

The choices are those of `ARITHMETIC`: the discriminator judges only the paper's kind of equation.
"""

from collections.abc import Sequence

import numpy as np

from mwp.algebra.tree import OPERATORS
from mwp.nn.discriminator import PAD
from mwp.search.padding import concatenate_padded
from mwp.text.symbols import ARITHMETIC
from mwp.text.tokens import Array


def pad_equations(trees: Sequence[tuple[int, ...]]) -> Array:
    return concatenate_padded([np.array([tree], np.int64) for tree in trees], PAD)


def variants(equations: Array, positions: Array, choice_counts: Array) -> tuple[Array, Array]:
    """Each equation with every other choice of the same type at its position, and the row that each came from."""
    attacked = equations[np.arange(len(equations)), positions, None]
    choices = np.arange(choice_counts.max())
    numbers = (choices >= ARITHMETIC.first_constant) & (choices < choice_counts[:, None])
    rows, replacements = np.nonzero(
        np.where(attacked < len(OPERATORS), choices < len(OPERATORS), numbers) & (choices != attacked)
    )
    changed = equations[rows]
    changed[np.arange(len(rows)), positions[rows]] = replacements
    return changed, rows


def wrong_replacements(equations: Array, numbers: Array, gold: Array) -> Array:
    """[rows, positions, choices]: whether that choice fits there, and takes the equation off its row's gold value."""
    counts = (~np.isnan(numbers)).sum(1)
    rows, positions = np.nonzero(equations != PAD)
    changed, origins = variants(equations[rows], positions, counts[rows])
    tried = np.concatenate([equations[rows], changed])  # as it stands, another problem's equation is wrong too
    rows, positions = (np.concatenate([array, array[origins]]) for array in (rows, positions))
    # A gold value of 0 needs the absolute tolerance: 0.1 + 0.2 - 0.3 misses it.
    right = np.isclose(values_of(tried, numbers[rows]), gold[rows], rtol=1e-9, atol=1e-12, equal_nan=True)
    wrong = np.zeros((*equations.shape, counts.max()), bool)
    wrong[rows, positions, tried[np.arange(len(tried)), positions]] = ~right
    return wrong


def values_of(equations: Array, numbers: Array) -> Array:
    """Floating-point values, where `numbers` [rows, choices] gives each row's leaves. Undefined ones are not finite."""
    rows = np.arange(len(equations))
    stack, depth = np.zeros((len(equations), equations.shape[1] + 2)), np.full(len(equations), 2)
    for choices in equations.T[::-1]:
        left, right = stack[rows, depth - 1], stack[rows, depth - 2]
        is_operator = (choices != PAD) & (choices < len(OPERATORS))
        with np.errstate(all="ignore"):
            results = np.choose(
                choices, [left + right, left - right, left * right, left / right, left**right], mode="clip"
            )
        depth += np.where(is_operator, -1, choices != PAD)
        stack[rows, depth - 1] = np.where(is_operator, results, numbers[rows, choices])
    return stack[:, 2]
