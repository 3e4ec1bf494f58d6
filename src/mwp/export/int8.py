"""A second form of a large encoder's graph, which multiplies in 8 bits.

Each layer's inputs are rounded on a scale that is fixed here, so a solution does not depend on its batch. The decoders
stay in fp32: they see texts padded to a batch's length, and rounding would magnify the last bit that this moves.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import Tensor, nn

from mwp.nn.graph_weights import PREFIX
from mwp.text.tokens import Array

LEAST_WEIGHTS = 2**17  # of a layer. Rounding a smaller one's inputs costs what its product gains
_RUNTIME = "com.microsoft"  # the domain of ONNX Runtime's own operators


@dataclass(frozen=True)
class Scales:
    """An input x becomes the byte `x * columns / step + zero`, and its layer's weights are divided by `columns`."""

    columns: Array
    step: float
    zero: int

    @classmethod
    def between(cls, low: Array, high: Array) -> "Scales":
        """A few of BERT's channels are ten times the rest. The weights take half of that on, as in SmoothQuant."""
        peaks = np.maximum(high, -low) + 1e-6
        columns = np.minimum(np.median(peaks) / peaks, 1) ** 0.5
        least, greatest = min((low * columns).min(), 0), max((high * columns).max(), 1e-6)
        step = float(greatest - least) / 255
        return cls(columns, step, round(-least / step))


def measure_scales(network: nn.Module, run: Callable[[], object]) -> dict[str, Scales]:
    """For each large layer of an encoder, by its weight's name in a graph, from what `run` makes it read."""
    extremes: dict[str, list[Tensor]] = {}

    def record(name: str, _: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        extremes.setdefault(f"{PREFIX}{name}.weight", []).extend(inputs[0].flatten(0, -2).aminmax(dim=0))

    hooks = [
        layer.register_forward_pre_hook(partial(record, name))
        for name, layer in network.named_modules()
        if isinstance(layer, nn.Linear) and "encoder" in name.split(".") and layer.weight.numel() >= LEAST_WEIGHTS
    ]
    if hooks:
        run()
    for hook in hooks:
        hook.remove()
    stacked = {name: torch.stack(seen).numpy() for name, seen in extremes.items()}
    return {name: Scales.between(seen.min(0), seen.max(0)) for name, seen in stacked.items()}


def multiply_in_int8(model: onnx.ModelProto, scales: Mapping[str, Scales]) -> None:
    """Rewrite a graph whose weights `shrink_weights` stored with these scales' columns."""
    graph, rewriter = model.graph, _Rewriter(model.graph, scales)
    nodes = [new for node in graph.node for new in rewriter.rewritten(node)]
    wanted, needed = {output.name for output in graph.output}, []
    for node in reversed(nodes):  # the runtime would widen a weight even if nothing used the result
        if wanted.intersection(node.output):
            wanted.update(node.input)
            needed.append(node)
    del graph.node[:]
    graph.node.extend(reversed(needed))
    model.opset_import.append(helper.make_opsetid(_RUNTIME, 1))


class _Rewriter:
    def __init__(self, graph: onnx.GraphProto, scales: Mapping[str, Scales]) -> None:
        self.graph, self.scales = graph, scales
        self.stored = {tensor.name for tensor in graph.initializer}
        self.transposed = {node.output[0]: node.input[0] for node in graph.node if node.op_type == "Transpose"}
        self.biased: set[tuple[str, ...]] = set()  # the inputs of each Add that its product has taken over

    def rewritten(self, node: onnx.NodeProto) -> Iterator[onnx.NodeProto]:
        weight = self.transposed.get(node.input[1], "") if node.op_type == "MatMul" else ""
        if weight in self.scales and f"{weight}:small" in self.stored:
            yield from self._product(node.input[0], weight, node.output[0])
        elif node.op_type == "Add" and tuple(node.input) in self.biased:
            yield helper.make_node("Identity", node.input[1:], node.output)
        elif node.op_type == "Gather" and f"{node.input[0]}:small" in self.stored:
            yield from _lookup(node.input[0], node.input[1], node.output[0])
        else:
            yield node

    def _product(self, source: str, weight: str, target: str) -> Iterator[onnx.NodeProto]:
        scales, bias = self.scales[weight], f"{weight.removesuffix('weight')}bias"
        step, zero = f"{source}:step", f"{source}:zero"
        if self._store(step, np.array(scales.step, np.float32)):  # queries, keys and values share their input
            self._store(zero, np.array(scales.zero, np.uint8))
            yield helper.make_node("Mul", [source, f"{weight}:columns"], [f"{source}:even"])
            yield helper.make_node("QuantizeLinear", [f"{source}:even", step, zero], [f"{source}:bytes"])
        self._store("flat", np.array([-1]))
        self.biased |= {(bias, target)} if bias in self.stored else set()
        factors = [f"{source}:bytes", f"{target}:weight", step, f"{target}:scale", zero, ""]
        yield helper.make_node("Transpose", [f"{weight}:small"], [f"{target}:weight"])
        yield helper.make_node("Reshape", [f"{weight}:scale", "flat"], [f"{target}:scale"])
        yield helper.make_node("MatMulIntegerToFloat", [*factors, *({bias} & self.stored)], [target], domain=_RUNTIME)

    def _store(self, name: str, value: Array) -> bool:
        """Whether it is new."""
        if new := name not in self.stored:
            self.stored.add(name)
            self.graph.initializer.append(numpy_helper.from_array(value, name))
        return new


def _lookup(table: str, indices: str, target: str) -> Iterator[onnx.NodeProto]:
    """Widen only the rows that are read, which saves time at the start and most of the memory."""
    yield helper.make_node("Gather", [f"{table}:small", indices], [f"{target}:small"])
    yield helper.make_node("Gather", [f"{table}:scale", indices], [f"{target}:scale"])
    yield helper.make_node("Cast", [f"{target}:small"], [f"{target}:wide"], to=onnx.TensorProto.FLOAT)
    yield helper.make_node("Mul", [f"{target}:wide", f"{target}:scale"], [target])
