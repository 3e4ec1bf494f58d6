"""Weights inside ONNX graphs: stored in few bits, and readable again so that a bundle can be trained further.

A small weight is widened by ordinary nodes, which ONNX Runtime folds when it loads the graph.
"""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from mwp.text.tokens import Array

Precision = Literal["int8", "fp16", "fp32"]

PREFIX = "network."  # of a weight's name in a graph; the rest is its name in torch


def shrink_weights(graph: onnx.GraphProto, precision: Precision, columns: Mapping[str, Array]) -> None:
    """Store each matrix as fp16, or as int8 with a scale for each row. Some are divided by their `columns` first."""
    if precision == "fp32":
        return
    nodes = []
    for tensor in list(graph.initializer):
        name, weight = tensor.name, numpy_helper.to_array(tensor)
        if weight.ndim != 2 or weight.dtype != np.float32:
            continue
        weight = weight / columns[name] if name in columns else weight
        scale = np.maximum(np.abs(weight).max(1, keepdims=True), 1e-12) / (127 if precision == "int8" else 1)
        small = np.rint(weight / scale).astype(np.int8) if precision == "int8" else (weight / scale).astype(np.float16)
        tensor.CopyFrom(numpy_helper.from_array(small, f"{name}:small"))
        graph.initializer.append(numpy_helper.from_array(scale, f"{name}:scale"))
        nodes += [
            helper.make_node("Cast", [f"{name}:small"], [f"{name}:wide"], to=onnx.TensorProto.FLOAT),
            helper.make_node("Mul", [f"{name}:wide", f"{name}:scale"], [f"{name}:rows" if name in columns else name]),
        ]
        if name in columns:
            graph.initializer.append(numpy_helper.from_array(columns[name], f"{name}:columns"))
            nodes.append(helper.make_node("Mul", [f"{name}:rows", f"{name}:columns"], [name]))
    nodes += graph.node
    del graph.node[:]
    graph.node.extend(nodes)


def read_weights(folder: Path) -> dict[str, torch.Tensor]:
    """The state dict behind a folder of graphs."""
    weights: dict[str, torch.Tensor] = {}
    for path in sorted(path for path in folder.rglob("*.onnx") if len(path.suffixes) == 1):  # not their int8 forms
        graph = onnx.load(path, load_external_data=False).graph
        stored = {tensor.name: _array(tensor, path.with_suffix(".data")) for tensor in graph.initializer}
        for node in graph.node:
            if node.op_type == "Cast" and node.input[0].endswith(":small"):
                stored[node.output[0]] = stored.pop(node.input[0])
            elif node.op_type == "Mul" and node.input[1].endswith((":scale", ":columns")):
                stored[node.output[0]] = stored.pop(node.input[0]) * stored.pop(node.input[1])
            elif node.op_type == "Identity" and node.input[0] in stored:  # the exporter keeps equal weights once
                stored[node.output[0]] = stored[node.input[0]]
        weights |= {
            name.removeprefix(PREFIX): torch.tensor(array) for name, array in stored.items() if name.startswith(PREFIX)
        }
    return weights


def _array(tensor: onnx.TensorProto, data: Path) -> Array:
    """onnx itself refuses a `data` file that is a hard link, which is how some installers place it."""
    if not tensor.external_data:
        return numpy_helper.to_array(tensor)
    offset = next(int(entry.value) for entry in tensor.external_data if entry.key == "offset")
    kind = helper.tensor_dtype_to_np_dtype(tensor.data_type)
    return np.fromfile(data, kind, math.prod(tensor.dims), offset=offset).reshape(tensor.dims)
