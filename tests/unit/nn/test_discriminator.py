import numpy as np
import torch

from mwp.nn.discriminator import Discriminator
from mwp.training.negatives import pad_equations


@torch.no_grad()
def steepest_by_differences(discriminator, vector, tree):
    """Without autograd and without padding: nudge each coordinate of each token's embedding."""
    embedded = discriminator.tokens.weight[list(tree)]
    nudges = 1e-6 * torch.eye(embedded.numel(), dtype=torch.float64).reshape(-1, *embedded.shape)
    up, down = (
        (discriminator.forwards(moved)[0] + discriminator.backwards(moved.flip(1))[0]).mean(1)
        @ discriminator.bilinear(vector)
        for moved in (embedded + nudges, embedded - nudges)
    )
    return int((up - down).reshape(embedded.shape).norm(dim=1).argmax())


def test_the_attacked_token_has_the_largest_gradient():
    torch.manual_seed(0)
    rng = np.random.default_rng(0)
    discriminator = Discriminator(8, 4).double()
    trees = [tuple(rng.integers(12, size=size)) for size in rng.choice([3, 5, 7], 40)]
    vectors = torch.randn(len(trees), 8, dtype=torch.float64)

    found = discriminator.weakest_positions(vectors, torch.from_numpy(pad_equations(trees))).tolist()
    assert found == [steepest_by_differences(discriminator, *pair) for pair in zip(vectors, trees, strict=True)]
    assert len({len(tree) - position for tree, position in zip(trees, found, strict=True)}) >= 3
    assert all(weight.grad is None for weight in discriminator.parameters())
