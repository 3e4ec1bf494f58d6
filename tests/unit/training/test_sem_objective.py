import numpy as np
import pytest
import torch

from mwp.algebra.evaluate import evaluate
from mwp.algebra.tree import map_leaves
from mwp.corpus.notated import notate
from mwp.notations.table import NOTATIONS
from mwp.search.greedy import STOP
from mwp.text.operands import slot_names
from mwp.training.networks import SemModel
from mwp.training.sem_objective import SemCorpus, SemObjective
from tests import tiny


@pytest.fixture
def objective():
    settings, vocabulary = tiny.sem_settings(), tiny.untrained_ad().vocabulary
    corpus = SemCorpus(tiny.examples(), notate(tiny.examples(), tiny.CONVENTION), vocabulary)
    model = SemModel.build(settings.network, vocabulary, corpus.choose_targets(400, tiny.slot_tables()))
    return SemObjective(settings, model.network.networks[0], model.targets, corpus, [])


def test_every_packed_target_evaluates_to_the_answer(objective):
    packed = objective._pack(objective.corpus.shapes, np.random.default_rng(0))
    taught = set()
    for row, (example, reading) in enumerate(zip(objective.examples, objective.corpus.readings, strict=True)):
        slots, numbers = slot_names(len(reading.operands)), tiny.CONVENTION.numbers(reading.operands)
        names, real = (*objective.targets.tokens, *slots), packed["gold"][row] >= 0
        for member in set(packed["members"][row, real]):
            own = real & (packed["members"][row] == member)
            *choices, last = packed["gold"][row, own]
            assert (last, packed["previous"][row, own].tolist()) == (STOP, [STOP, *choices])
            taught.add(name := objective.targets.notations[member])
            tree = NOTATIONS[name].decode([names[choice] for choice in choices], slots)
            assert evaluate(map_leaves(tree, lambda leaf, at=numbers: at[leaf.name])) == evaluate(example.equation)
    assert taught == set(NOTATIONS)


def test_the_loss_falls(objective):
    optimiser, curve = torch.optim.Adam(objective.trained.parameters(), 0.01), []
    for step in range(20):
        optimiser.zero_grad()
        (loss := objective.losses(tiny.commonest_length(objective), np.random.default_rng(step))["loss"]).backward()
        optimiser.step()
        curve.append(loss.item())
    assert curve[-1] < 0.7 * curve[0]


def test_a_small_target_vocabulary_loses_only_triples(objective):
    small = {token for token in objective.targets.tokens if "_" not in token}
    kept = objective.corpus.choose_targets(len(small) + 2, tiny.slot_tables()).tokens
    assert len(kept) == len(small) + 2
    assert small < set(kept)


def test_a_member_trains_its_own_head_and_no_other():
    settings, vocabulary = tiny.sem_settings(network__own_head=4), tiny.untrained_ad().vocabulary
    corpus = SemCorpus(tiny.examples(), notate(tiny.examples(), tiny.CONVENTION), vocabulary)
    model = SemModel.build(settings.network, vocabulary, corpus.choose_targets(400, tiny.slot_tables()))
    objective = SemObjective(settings, network := model.network.networks[0], model.targets, corpus, [])
    _, packed = objective.draw(np.array([0]), np.random.default_rng(0))
    objective.losses(np.array([0]), np.random.default_rng(0))["loss"].backward()
    taught = network.own_heads.output.weight.grad.reshape(-1, len(NOTATIONS), 4).any(2).any(0)
    assert set(np.flatnonzero(taught)) == set(packed["members"][0]) != set(range(len(NOTATIONS)))


@pytest.mark.parametrize("from_ad", [True, False])
def test_slots_start_from_zero_only_beside_a_trained_encoder(from_ad, tmp_path):
    settings = tiny.sem_settings(start_from_ad=from_ad, training__steps=1, training__validation_rows=1)
    (network,) = tiny.trained_sem(settings, tmp_path, ad=tiny.untrained_ad()).network.networks
    assert network.text_slots.weight[1:].any(1).tolist() == [not from_ad] * tiny.slot_tables().size
