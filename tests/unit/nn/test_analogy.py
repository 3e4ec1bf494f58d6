import numpy as np
import pytest

from mwp.nn.analogy import draw_pairs

PLUS, MINUS, TIMES, NO_ANSWER, N = 0, 1, 2, 5, 9
TREES = [
    (PLUS, N, N),
    (PLUS, TIMES, N, N, N),
    (PLUS, TIMES, N, N, MINUS, N, N),
    (PLUS, MINUS, N, N, N),
    (MINUS, N, TIMES, N, N),
    (MINUS, TIMES, N, N, N),
    (N,),
    (NO_ANSWER,),
]


@pytest.mark.parametrize(
    ("level", "groups"), [(1, [{0, 1, 2, 3}, {4, 5}]), (2, [{1, 2}, {3}, {5}])], ids=["top-1", "top-2"]
)
def test_pairs_are_exactly_those_that_the_level_allows(level, groups):
    drawn = np.concatenate([draw_pairs(TREES, level, NO_ANSWER, np.random.default_rng(seed)) for seed in range(60)], 1)
    anchors, alike, unlike = drawn.tolist()
    everyone, paired = set().union(*groups), [group for group in groups if len(group) > 1]
    assert set(zip(anchors, alike, strict=True)) == {(a, b) for group in paired for a in group for b in group - {a}}
    assert set(zip(anchors, unlike, strict=True)) == {
        (a, b) for group in paired for a in group for b in everyone - group
    }


@pytest.mark.parametrize("trees", [TREES[:1], TREES[:4], TREES[-2:]])
def test_a_batch_without_both_kinds_of_partner_gives_no_pairs(trees):
    assert draw_pairs(trees, 1, NO_ANSWER, np.random.default_rng(0)).shape == (3, 0)
