"""A step on the meta device, whose tensors have no values: any read by the host raises."""

import pytest
import torch

from mwp.training.loop import take_step
from mwp.training.optimiser import Muon
from tests import tiny


@pytest.mark.parametrize("kind", ["ad", "sem", "stack"])
def test_a_step_reads_nothing_back_from_the_device(kind):
    objective = tiny.objective_on("meta", kind)
    if kind == "ad":  # the fused AdamW has no meta kernel
        objective.discrimination.optimiser = torch.optim.AdamW(objective.discrimination.discriminator.parameters())
    muon = Muon([weight for weight in objective.trained.parameters() if weight.ndim == 2], 0.1, 0.0)
    muon.param_groups[0]["full_rate"] = 0.1
    losses = take_step(objective, [muon], tiny.commonest_length(objective), tiny.ad_settings().training, 0, 1.0)
    assert muon.state
    with pytest.raises(NotImplementedError):
        losses["loss"].cpu()
