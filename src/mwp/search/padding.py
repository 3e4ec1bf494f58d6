"""Arrays of unequal shapes as one."""

from collections.abc import Sequence

import numpy as np

from mwp.text.tokens import Array


def concatenate_padded(parts: Sequence[Array], fill: int = 0) -> Array:
    """The parts' rows one after another. Every other axis is filled up at its end."""
    _, *shape = map(max, zip(*(part.shape for part in parts), strict=True))
    joined, start = np.full((sum(map(len, parts)), *shape), fill, parts[0].dtype), 0
    for part in parts:
        joined[start : start + len(part), *map(slice, part.shape[1:])] = part
        start += len(part)
    return joined
