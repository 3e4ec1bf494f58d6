"""The first step of either search: encode each length by itself, then decode all the lengths together.

A recurrent encoder would feel padding, but a decoder sees the text only through masked attention. So a few
problems of several lengths, as a server gets them, share each decoding step and its overhead.
"""

from collections.abc import Sequence

import numpy as np

from mwp.search.candidate import Graphs
from mwp.search.padding import concatenate_padded
from mwp.text.tokens import Array

Batch = dict[str, Array]  # from `collate`


def encode(graphs: Graphs, batches: Batch | Sequence[Batch]) -> list[Array]:
    """The mask, the operands' positions and the encoder's outputs, with the batches' rows one after another."""
    batches = [batches] if isinstance(batches, dict) else batches
    encoded = [[batch["mask"], batch["positions"], *graphs("encode", *batch.values())] for batch in batches]
    # Zeros mean "no token" in a mask, and "no operand" among positions.
    return encoded[0] if len(encoded) == 1 else [concatenate_padded(parts) for parts in zip(*encoded, strict=True)]


def on_host(array: Array) -> bool:
    """Whether finished problems' rows can be dropped. On a device, computing them is cheaper than moving the rest."""
    return isinstance(array, np.ndarray)
