"""Export a trained folder's graphs to ONNX, and prove them against torch.

The examples are the calls that a real search makes. A graph can export and still fail at other shapes, so
the check replays the calls of searches over other problems, alone and in batches.
"""

import inspect
import shutil
import tempfile
import warnings
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from mwp.corpus.sampling import spaced
from mwp.errors import MwpError
from mwp.export.int8 import measure_scales, multiply_in_int8
from mwp.inference.sessions import INT8, OnnxGraphs
from mwp.nn.graph_weights import Precision, shrink_weights
from mwp.nn.tree_ensemble import TreeEnsemble
from mwp.search.candidate import Graphs
from mwp.search.mixture import OTHERS
from mwp.text.problem import Problem
from mwp.text.tokens import Array
from mwp.training.batches import TorchGraphs
from mwp.training.networks import WEIGHTS, AdModel, SemModel

TOLERANCE = 2e-3  # between ONNX Runtime and torch, on any output
_MOST_ROUNDING = 0.2  # of int8 arithmetic, as a share of the states' size; MiniLM's is about 0.05
_SAMPLE = 200  # problems, that fix the scales of int8 arithmetic
_MOST_INSIDE = 2**30  # bytes of weights in a graph, which cannot pass 2 GB; more go in a file beside it


@dataclass(frozen=True)
class ExportSettings:
    precision: Precision


def export(
    load: Callable[[Path], AdModel | SemModel],
    trained: Path,
    folder: Path,
    settings: ExportSettings,
    problems: Sequence[Problem],
) -> float:
    """Write the serving form of `trained`, which learnt from `problems`. Returns the largest difference from torch."""
    shutil.copytree(trained, folder, ignore=shutil.ignore_patterns(WEIGHTS))
    model = load(trained)
    problems = [problem for problem in spaced(problems, _SAMPLE) if model.vocabulary.fits(problem)]
    for place, stage in _stages(model).items():
        _write_graphs(stage, folder / place, settings.precision, problems)
    stages = _stages(load(folder)).items()
    return max(check_parity(stage, OnnxGraphs(folder / place, "cpu-fp32"), problems) for place, stage in stages)


def _stages(model: AdModel | SemModel) -> dict[str, AdModel | SemModel]:
    """By their folders. An ensemble's first network stands apart, so that it can answer alone where it is sure."""
    if isinstance(model, SemModel) or len(members := model.members) == 1:
        return {"": model}
    first, others = TreeEnsemble(members[:1]).eval(), TreeEnsemble(members[1:], first=1).eval()
    return {"": replace(model, network=first), OTHERS: replace(model, network=others)}


def _write_graphs(model: AdModel | SemModel, folder: Path, precision: Precision, problems: Sequence[Problem]) -> None:
    folder.mkdir(exist_ok=True)
    search = partial(model.proposer(TorchGraphs(model.network)), problems)
    for name, inputs in _examples(model, problems[0]).items():
        graph = _trace(model.network, name, inputs)
        scales = measure_scales(model.network, search) if (name, precision) == ("encode", "int8") else {}
        shrink_weights(graph.graph, precision, {weight: own.columns for weight, own in scales.items()})
        outside = bool(scales) or sum(tensor.ByteSize() for tensor in graph.graph.initializer) > _MOST_INSIDE
        file, data = folder / f"{name}.onnx", folder / f"{name}.data"
        onnx.save(graph, file, save_as_external_data=outside, location=data.name)
        if outside:
            shutil.copymode(file, data)  # onnx lets only the owner read it
        if scales:  # both forms read the one file of weights
            multiply_in_int8(graph, scales)
            onnx.save(graph, file.with_suffix(INT8))
            _check_rounding(folder, inputs)


def _check_rounding(folder: Path, inputs: Sequence[Array]) -> None:
    narrow, wide = (OnnxGraphs(folder, device)("encode", *inputs)[0] for device in ("cpu", "cpu-fp32"))
    if not (error := np.linalg.norm(narrow - wide) / np.linalg.norm(wide)) <= _MOST_ROUNDING:
        message = f"In 8 bits, the encoder's states are off by {error:.0%}. Set export.precision to fp16."
        raise MwpError("export_mismatch", message)


def check_parity(model: AdModel | SemModel, graphs: Graphs, problems: Sequence[Problem]) -> float:
    reference, worst = TorchGraphs(model.network), 0.0

    def both(name: str, /, *inputs: Array) -> Sequence[Array]:
        nonlocal worst
        expected, found = reference(name, *inputs), graphs(name, *inputs)
        for one, other in zip(expected, found, strict=True):
            same_shape = one.shape == other.shape
            gap = float((abs(one - other) / (1 + abs(one))).max(initial=0)) if same_shape else np.inf
            if not gap <= TOLERANCE:
                shapes = [array.shape for array in inputs]
                raise MwpError("export_mismatch", f"The {name} graph differs from torch by {gap:.2g} at {shapes}.")
            worst = max(worst, gap)
        return expected

    by_length = sorted(problems, key=lambda problem: len(problem.text))
    for batch in (by_length[:1], by_length[-1:], [*problems[1:4]] * 3):
        model.proposer(both)(batch)
    return worst


@dataclass
class _Recorder:
    graphs: Graphs
    calls: dict[str, Sequence[Array]] = field(default_factory=dict)

    def __call__(self, name: str, /, *inputs: Array) -> Sequence[Array]:
        self.calls[name] = [array.copy() for array in inputs]
        return self.graphs(name, *inputs)


def _examples(model: AdModel | SemModel, problem: Problem) -> dict[str, Sequence[Array]]:
    recorder = _Recorder(TorchGraphs(model.network))
    model.proposer(recorder)([problem])
    if isinstance(model, AdModel):  # a short search may never reach these
        vectors = np.ones((2, sum(member.encoder.width for member in model.members)), np.float32)
        recorder.calls |= {"split": [vectors] * 3, "merge": [vectors] * 3, "turn": [vectors] * 2}
    return recorder.calls


class _Graph(nn.Module):
    def __init__(self, network: nn.Module, method: str) -> None:
        super().__init__()
        self.network, self.method = network, method

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return getattr(self.network, self.method)(*inputs)


def _trace(network: nn.Module, method: str, arrays: Sequence[Array]) -> onnx.ModelProto:
    """Inputs are named `0_tokens`, `1_features`, …: the exporter drops unused ones, so each states its place."""
    parameters = list(inspect.signature(getattr(network, method)).parameters)
    names = [f"{index}_{parameters[min(index, len(parameters) - 1)]}" for index in range(len(arrays))]
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(array.ndim)} for name, array in zip(names, arrays, strict=True)
    }
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(), torch.no_grad():
        file = str(Path(folder, "graph.onnx"))  # past 2 GB, the exporter writes the weights beside it
        warnings.simplefilter("ignore")  # the tracer's guesses at what may not generalise; parity is the test
        torch.onnx.export(
            _Graph(network, method).eval(),
            tuple(torch.tensor(array) for array in arrays),
            file,
            input_names=names,
            dynamic_axes=axes,
            opset_version=17,
            do_constant_folding=False,  # keeps the weights' names
            dynamo=False,  # dynamo's recurrent layers fail at other lengths
        )
        graph = onnx.load(file)
    for output in graph.graph.output:  # sizes guessed from the example would be wrong for other inputs
        for dimension in output.type.tensor_type.shape.dim:
            dimension.Clear()
    return graph
