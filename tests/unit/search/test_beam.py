import math
from itertools import product

import numpy as np
import pytest
import torch

from mwp.nn.tree_batch import batch_trees
from mwp.search import beam
from mwp.search.beam import beam_search, usable_choices
from mwp.text.reader import read_problem
from mwp.text.symbols import SCHOOL
from mwp.text.tokens import collate
from mwp.training.batches import TorchGraphs, to_tensors
from tests import tiny

OPERATORS, NO_ANSWER, FIRST_LEAF = SCHOOL.operators, SCHOOL.no_answer, SCHOOL.no_answer + 1
FIXED = SCHOOL.first_constant + len(tiny.CONVENTION.constants)
CPU = torch.device("cpu")


def batch_of(model, *texts):
    return collate([model.vocabulary.read(read_problem(text, "en")) for text in texts])


@torch.no_grad()
def training_scores(model, batch, row, trees):
    """Each tree's log-probability for one problem of the batch, by the level-wise pass."""
    copies = {name: array[[row] * len(trees)] for name, array in batch.items()}
    tree_batch = batch_trees([tuple(tree) for tree in trees], len(OPERATORS), CPU)
    usable = torch.from_numpy(usable_choices(copies["positions"], FIXED))
    log_probs, *_ = model.network(to_tensors(copies, CPU), tree_batch, usable)
    owners = torch.cat([level.problems for level in tree_batch.levels])
    return torch.zeros(len(trees)).index_add(0, owners, log_probs.gather(1, tree_batch.choices[:, None])[:, 0]).tolist()


def all_trees(operators, leaves):
    if not operators:
        return [(leaf,) for leaf in leaves]
    return [
        (operator, *left, *right)
        for on_left in range(operators)
        for operator, left, right in product(
            range(5), all_trees(on_left, leaves), all_trees(operators - 1 - on_left, leaves)
        )
    ]


@pytest.mark.parametrize(("cell", "coverage"), [("gated", False), ("residual", False), ("residual", True)])
def test_search_scores_a_tree_as_training_does(cell, coverage, monkeypatch):
    monkeypatch.setattr(beam, "_HOPELESS", 60.0)  # an untrained model's deep trees lie far below its single leaves
    model = tiny.untrained_ad(tiny.ad_settings(network__cell=cell, network__coverage=coverage))
    for weight in model.network.coverage.parameters() if coverage else ():
        torch.nn.init.normal_(weight, std=0.3)  # they start at zero
    batch = batch_of(model, "She has 3 and 4 and 5 now.", "She has 3 and he has 4.")
    graphs = TorchGraphs(model.network)
    steps = []

    def operators_first(name, /, *inputs):
        """Forbids leaves at some steps, which changes the trees found but not their scores."""
        outputs = graphs(name, *inputs)
        if name == "choose":
            if len(steps) in (0, 1, 3, 6):
                outputs[0][..., FIRST_LEAF:] = -np.inf
            steps.append(name)
        return outputs

    for row, found in enumerate(beam_search(operators_first, batch, len(OPERATORS), FIXED, 40)):
        trees, scores = zip(*found.trees, strict=True)
        assert max(map(len, trees)) >= 9
        assert scores == pytest.approx(training_scores(model, batch, row, trees), abs=1e-4)


def test_a_wide_beam_equals_brute_force(monkeypatch):
    monkeypatch.setattr(beam, "MAX_OPERATORS", 2)
    monkeypatch.setattr(beam, "_HOPELESS", 60.0)
    model = tiny.untrained_ad()
    batch = batch_of(model, "Add 3.")
    leaves = range(SCHOOL.first_constant, FIXED + 1)
    trees = [tree for operators in range(3) for tree in all_trees(operators, leaves)]
    expected = dict(zip(trees, training_scores(model, batch, 0, trees), strict=True))

    def arithmetic_only(name, /, *inputs):
        outputs = TorchGraphs(model.network)(name, *inputs)
        if name == "choose":
            outputs[0][..., 5:NO_ANSWER] = outputs[0][..., FIRST_LEAF : SCHOOL.first_constant] = -np.inf
        return outputs

    (found,) = beam_search(arithmetic_only, batch, len(OPERATORS), FIXED, len(trees))
    assert {tuple(tree): score for tree, score in found.trees} == pytest.approx(expected, abs=1e-4)
    scores = [score for _, score in found.trees]
    assert scores == sorted(scores, reverse=True)
    assert found.doubt == pytest.approx(math.exp(training_scores(model, batch, 0, [(NO_ANSWER,)])[0]), abs=1e-5)


def test_a_model_that_wants_only_operators_still_finishes_its_trees():
    model = tiny.untrained_ad()
    graphs = TorchGraphs(model.network)

    def insatiable(name, /, *inputs):
        outputs = graphs(name, *inputs)
        if name == "choose":
            outputs[0][..., FIRST_LEAF:] -= 100
        return outputs

    (found,) = beam_search(insatiable, batch_of(model, "Add 3 and 4."), len(OPERATORS), FIXED, 5)
    assert {len(tree) for tree, _ in found.trees} == {2 * beam.MAX_OPERATORS + 1}
    assert {sum(choice < len(OPERATORS) for choice in tree) for tree, _ in found.trees} == {beam.MAX_OPERATORS}
