"""The one epoch of a refresh: new rows many times over, among enough old ones that nothing is forgotten."""

import math
import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from mwp.corpus.augmentation.renumber import renumber
from mwp.corpus.example import Example
from mwp.finetuning.sources import FEEDBACK, OLD_FEEDBACK, OLD_OWN, OWN

_MOST_PASSES = 4  # over the parent's epoch, which only a tiny corpus or a huge bank reaches
_FEWEST_OWN_PASSES = 2
_NEW_FEEDBACK_SHARE = 2 / 3  # of all feedback's share, when some has been learnt already


@dataclass(frozen=True)
class ReplaySettings:
    old_rows: int
    feedback_share: float
    own_effort: float
    most_copies: int


def plan_epoch(counts: Mapping[str, int], mix: Mapping[str, float], settings: ReplaySettings) -> dict[str, int]:
    """How many rows each source gives. The parent's own sources keep the proportions of its `mix`."""
    own, old_own, new, old = (counts.get(source, 0) for source in (OWN, OLD_OWN, FEEDBACK, OLD_FEEDBACK))
    plan = {
        OWN: min(max(settings.own_effort * math.sqrt(own), _FEWEST_OWN_PASSES * own), settings.most_copies * own),
        OLD_OWN: old_own,
        FEEDBACK: 0,
        OLD_FEEDBACK: 0,
    }
    epoch = {source: count * mix.get(source, 1) for source, count in counts.items() if source not in plan}
    passes = min(max(settings.old_rows, plan[OWN]) / max(sum(epoch.values()), 1), _MOST_PASSES)
    plan |= {source: passes * rows for source, rows in epoch.items()}
    room = sum(plan.values()) * settings.feedback_share / (1 - settings.feedback_share)
    plan[FEEDBACK] = min(room * (_NEW_FEEDBACK_SHARE if old else 1), settings.most_copies * new)
    plan[OLD_FEEDBACK] = min(room - plan[FEEDBACK], settings.most_copies * old / 2)
    return {source: int(rows) for source, rows in plan.items() if rows >= 1}


def draw(examples: Sequence[Example], count: int, constants: Collection[Fraction], seed: str) -> list[Example]:
    """`count` of one source's rows, each as often as the others. A row that comes again has other numbers."""
    rng = random.Random(seed)
    order = rng.sample(examples, min(count, len(examples)))
    drawn = order.copy()
    for index in range(len(order), count):
        turn, example = index // len(order), order[index % len(order)]
        drawn.append(replace(renumber(example, constants, rng), id=f"{example.id}#{turn}"))
    return drawn
