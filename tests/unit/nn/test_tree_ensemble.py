import torch

from mwp.search.beam import usable_choices
from mwp.text.tokens import collate
from mwp.training.batches import to_tensors
from tests import tiny


@torch.no_grad()
def test_an_ensembles_probabilities_are_the_mean_of_its_members():
    model = tiny.untrained_ad(tiny.ad_settings(network__members=3, network__coverage=True))
    arrays = collate([model.vocabulary.read(tiny.examples()[0].problem)])
    batch = to_tensors(arrays, torch.device("cpu"))
    usable = torch.from_numpy(usable_choices(arrays["positions"], model.vocabulary.fixed_choices))

    def right_child(network):
        """The probabilities after `+ (+ N1 N1)`, which takes every graph."""
        states, choices, goal = network.encode(**batch)
        plus, leaf = choices[:, 0], choices[:, -1]
        _, context = network.choose(goal[:, None], states, batch["mask"], choices, usable, usable[:, None])
        _, aim = network.split(goal, context[:, 0], plus)
        (goal,) = network.turn(aim, *network.merge(plus, leaf, leaf))
        return network.choose(goal[:, None], states, batch["mask"], choices, usable, usable[:, None])[0].exp()

    each = torch.stack(list(map(right_child, model.members)))
    assert not torch.allclose(each[0], each[1], atol=1e-3)
    torch.testing.assert_close(right_child(model.network), each.mean(0))
