"""Graphs whose outputs stay where they were computed, through ONNX Runtime's I/O binding.

Search hands the encoder's states and SEM's caches straight back to the next call, so on a GPU they never cross the
bus. What search does read, it fetches with `np.asarray`. The same code runs on the CPU, which is how it is tested.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mwp.inference.sessions import CUDA, OnnxGraphs
from mwp.text.tokens import Array


@dataclass(frozen=True, slots=True)
class Resident:
    """An output in the device's memory."""

    value: Any  # an OrtValue

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Array:
        return np.array(self.value.numpy(), dtype or np.float32)


class BoundGraphs(OnnxGraphs):
    def __call__(self, name: str, /, *inputs: Array | Resident) -> Sequence[Any]:
        session, places = self._sessions[name]
        binding = session.io_binding()
        sent = []  # a binding on the CPU borrows its inputs' memory
        for node in session.get_inputs():
            given = inputs[places[node.name]]
            if isinstance(given, Resident):
                binding.bind_ortvalue_input(node.name, given.value)
            else:
                sent.append(np.ascontiguousarray(given, np.float16 if node.type == "tensor(float16)" else None))
                binding.bind_cpu_input(node.name, sent[-1])
        for node in session.get_outputs():
            binding.bind_output(node.name, "cuda" if self.provider == CUDA else "cpu")
        session.run_with_iobinding(binding)
        return [Resident(value) for value in binding.get_outputs()]
