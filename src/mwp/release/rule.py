"""The gate's rule. On all rows together the burden of proof is the candidate's; on a group of them, the gate's.

A group, such as one kind of problem, has too few rows to rule out a small loss. Its test is there so that a gain
elsewhere cannot hide a large one.
"""

from collections.abc import Mapping

from mwp.metrics.accuracy import Changes

MARGIN = 0.02  # the loss that must be ruled out
LEVEL = 0.05  # the most often that a model so much worse passes


def fewest_rows(margin: float) -> int:
    """With many fewer, even a model that gives the same answers could not pass."""
    return round(4 / margin)


def objection(pooled: Changes, groups: Mapping[str, Changes], rival: str, margin: float = MARGIN) -> str | None:
    """Why the candidate may not replace the rival, if it may not."""
    if pooled.chance_if_worse(margin) > LEVEL:
        return (
            f"Against {rival} it {_told(pooled)} validation rows, "
            f"which does not rule out a loss of {100 * margin:g} points."
        )
    for name, group in groups.items():
        if group.loss > margin and group.chance_if_equal() < LEVEL / len(groups):  # Bonferroni's correction
            return f"Against {rival} it {_told(group)} rows ({name}), a loss of {100 * group.loss:.1f} points."
    return None


def _told(changes: Changes) -> str:
    return f"gains {changes.gained:,} and loses {changes.lost:,} of {changes.count:,}"
