import numpy as np
import pytest
import torch

from mwp.errors import MwpError
from mwp.training.sem_stack import StackedObjective
from tests import tiny

INDEPENDENT = {"network__form": "independent", "network__encoder__kind": "transformer"}


def gradients(objective):
    found = {name: weight.grad.clone() for name, weight in objective.trained.named_parameters()}
    objective.trained.zero_grad()
    return found


def test_a_stack_gives_each_member_the_gradient_it_would_get_alone():
    members = tiny.sem_members(3, "zh")
    stack, rows = StackedObjective(members), tiny.commonest_length(members[0])
    rng = np.random.default_rng(0)
    apart = sum(member.losses(rows, rng)["loss"] for member in members)
    apart.backward()
    expected = gradients(stack)
    together = stack.losses(rows, np.random.default_rng(0))["loss"]
    together.backward()
    torch.testing.assert_close(together, apart)
    torch.testing.assert_close(gradients(stack), expected, atol=1e-5, rtol=1e-4)


def test_a_stack_runs_in_bf16_with_dropout():
    members = tiny.sem_members(2, network__decoder__dropout=0.1)
    stack, rows = StackedObjective(members), tiny.commonest_length(members[0])
    exact = stack.losses(rows, np.random.default_rng(0))["loss"]
    with torch.autocast("cpu", torch.bfloat16):
        rough = stack.losses(rows, np.random.default_rng(0))["loss"]
    rough.backward()
    assert rough.item() == pytest.approx(exact.item(), rel=0.1)
    assert all(gradient.isfinite().all() for gradient in gradients(stack).values())


def test_naming_one_member_trains_its_whole_stack_and_no_other(tmp_path):
    settings = tiny.sem_settings(**INDEPENDENT, stack=4)
    trained = tiny.trained_sem(settings, tmp_path, only=["E6"]).network.networks
    assert [path.name for path in tmp_path.iterdir()] == ["E5-E8.pt"]
    assert [index for index, network in enumerate(trained) if network.wish[0].bias.any()] == [4, 5, 6, 7]


@pytest.mark.parametrize("changes", [{"stack": 2}, {"network__form": "independent", "stack": 2}, {"stack": 0}])
def test_what_cannot_be_stacked_is_refused(changes):
    with pytest.raises(MwpError, match=r"sem\.stack"):
        tiny.sem_settings(**changes)
