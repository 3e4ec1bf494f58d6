import pytest
import torch

from mwp.training.optimiser import make_optimisers, orthogonalise
from tests import tiny

SETTINGS = tiny.ad_settings().training.optimiser


def test_orthogonalising_evens_out_singular_values_and_keeps_zero():
    torch.manual_seed(0)
    values = torch.linalg.svdvals(
        orthogonalise(torch.randn(4, 16, 48) * torch.tensor([1e-4, 1, 1, 1e3])[:, None, None])
    )
    assert 0.5 < values.min() < values.max() < 1.5
    assert not orthogonalise(torch.zeros(1, 4, 8)).any()


@pytest.mark.parametrize("kind", ["muon", "adamw"])
def test_every_weight_has_exactly_one_optimiser(kind):
    network = tiny.untrained_ad().network
    optimisers = make_optimisers(network, tiny.changed(SETTINGS, kind=kind))
    driven = [id(weight) for one in optimisers for group in one.param_groups for weight in group["params"]]
    assert sorted(driven) == sorted(map(id, network.parameters()))
    assert len(optimisers) == (2 if kind == "muon" else 1)


@pytest.mark.parametrize("rate", [0.0, 1e-4])
def test_inherited_weights_move_at_their_own_rate_or_not_at_all(rate):
    network = tiny.untrained_ad().network
    inherited = frozenset(network.encoder.parameters())
    adamw, _ = make_optimisers(network, tiny.changed(SETTINGS, pretrained_rate=rate), inherited)
    assert (frozenset(adamw.param_groups[1]["params"]), adamw.param_groups[1]["lr"]) == (inherited, rate)
    assert {weight.requires_grad for weight in inherited} == {rate > 0}


def test_the_rate_warms_up_and_then_falls_or_halves():
    linear = tiny.changed(SETTINGS, warmup_steps=3, halving_epochs=0)
    assert [linear.factor(step, 100, 0) for step in (0, 3, 50)] == pytest.approx([0.25, 0.97, 0.5])
    halving = tiny.changed(SETTINGS, warmup_steps=0, halving_epochs=30)
    assert [halving.factor(0, 100, epoch) for epoch in (0, 29, 30, 60)] == [1, 1, 0.5, 0.25]
