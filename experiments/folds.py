"""Cross-validation's splits. All of a corpus is pooled, as in the SEM paper, and each row is tested exactly once."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mwp.corpus.example import Example

_VALID_ONE_IN = 20  # of a fold's training part


@dataclass(frozen=True)
class Fold:
    index: int
    count: int

    def resplit(self, ingested: Sequence[Example], validated: Sequence[Example]) -> list[Example]:
        """Every row has its turn as a test row, but unreadable and quarantined ones are never learnt from."""
        sound = {example.id for example in validated if not example.fault}
        shuffled = random.Random(0).sample(ingested, len(ingested))
        rest = [one for at, one in enumerate(shuffled) if at % self.count != self.index and one.id in sound]
        return [
            *(replace(one, split="train" if at % _VALID_ONE_IN else "valid") for at, one in enumerate(rest)),
            *(replace(one, split="test") for one in shuffled[self.index :: self.count]),
        ]
