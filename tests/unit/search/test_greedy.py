import numpy as np
import pytest
import torch

from mwp.search.greedy import STOP, greedy_search
from mwp.text.tokens import collate
from mwp.training.batches import TorchGraphs, to_tensors
from mwp.training.networks import load_sem
from tests import tiny


@torch.no_grad()
def test_cached_decoding_equals_the_packed_training_pass(bundles):
    model = load_sem(bundles / "en" / "sem")
    (network,) = model.network.networks
    for one in tiny.examples()[::12]:
        reading = model.vocabulary.read(one.problem)
        batch = collate([reading]) | {"slots": model.targets.slot_indices(one.problem, reading)[None]}
        (written,) = greedy_search(TorchGraphs(model.network), batch, 30)
        finished = {member: choices for member, (choices, _) in enumerate(written) if choices}
        assert len(finished) > 15

        packed = [
            (previous, member, step, gold)
            for member, choices in finished.items()
            for step, (previous, gold) in enumerate(zip([STOP, *choices], [*choices, STOP], strict=True))
        ]
        previous, members, steps, gold = torch.from_numpy(np.array(packed).T[:, None].copy())
        best = network(to_tensors(batch, torch.device("cpu")), previous, members, steps).max(-1)
        assert torch.equal(best.indices, gold)
        for member in finished:
            assert best.values[members == member].mean().item() == pytest.approx(written[member][1], abs=1e-4)


def test_a_member_that_never_stops_casts_no_vote():
    def graphs(name, /, *inputs):
        if name == "encode":
            return [np.zeros((1, 1))]
        stops = np.array([inputs[1][0] == 2] * 2 + [False])
        return np.log(np.where(stops[:, None], [0.9, 0.1], [0.1, 0.9]))[None], inputs[-1]

    (written,) = greedy_search(graphs, {"mask": np.ones((1, 4), bool), "positions": np.ones((1, 1), int)}, 3)
    assert [choices for choices, _ in written] == [[1, 1], [1, 1], []]
    assert written[0][1] == pytest.approx(np.log(0.9))
