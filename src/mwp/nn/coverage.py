"""What a tree has not used yet.

In GTS a goal knows its ancestors and its left sibling, but not which of the text's numbers are still waiting. So it
drops a term of a long sum, or uses a number twice.
"""

from torch import Tensor, nn


class Coverage(nn.Module):
    """Its outputs start at zero, so a trained decoder can take it on undisturbed."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.query = nn.Linear(width, width, bias=False)
        self.summary = nn.Linear(width, width, bias=False)
        self.freshness = nn.Linear(width, 1)
        for weight in (*self.summary.parameters(), *self.freshness.parameters()):
            nn.init.zeros_(weight)
        self.scale = width**-0.5

    def waiting(self, goals: Tensor, operands: Tensor, unused: Tensor) -> Tensor:
        """[batch, goals, width]: the `unused` [batch, goals, operands] that suit each goal. A sum can count them."""
        suits = (self.query(goals) @ operands.transpose(1, 2) * self.scale).sigmoid()
        return self.summary((suits * unused) @ operands)

    def bonus(self, wishes: Tensor, unused: Tensor) -> Tensor:
        """What an operand's logit gains by being unused."""
        return self.freshness(wishes) * unused
