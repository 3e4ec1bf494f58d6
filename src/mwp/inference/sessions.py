"""ONNX Runtime sessions. Asked for CUDA, the runtime may quietly use the CPU, so the provider is checked."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, redirect_stdout
from functools import cache
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np

from mwp.errors import MwpError
from mwp.text.tokens import Array

Device = Literal["auto", "cpu", "cpu-fp32", "cuda", "cuda-fp16"]
DEVICES: tuple[Device, ...] = get_args(Device)

CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
INT8 = ".int8.onnx"  # ends the name of a graph's form that multiplies in 8 bits, which `cpu` prefers

_FULL_PRECISION = {"use_tf32": "0"}  # TF32 keeps 10 bits, and a solution would then depend on its batch's kernels


class OnnxGraphs:
    """The graphs of one folder. A graph's inputs are named for their place in the call: `0_tokens`."""

    def __init__(self, folder: Path, device: Device = "cpu", threads: int = 1, *, fp16: bool = False) -> None:
        runtime = _runtime()
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # search runs Python in between
        options.add_session_config_entry("session.x64quantprecision", "0" if has_vnni() else "1")
        _share_one_arena(runtime)
        options.add_session_config_entry("session.use_env_allocators", "1")
        providers = _providers(runtime, device)
        self._sessions = {}
        for name, path in _graph_files(folder, int8=device == "cpu" and not fp16).items():
            with in_fp16(path) if fp16 else nullcontext(path) as graph:
                # The runtime's own fallback would announce itself on standard output.
                session = runtime.InferenceSession(graph, options, providers=providers, enable_fallback=False)
            self.provider: str = session.get_providers()[0]
            if device.startswith("cuda") and self.provider != CUDA:
                raise no_cuda(
                    "ONNX Runtime could not start it. It needs an NVIDIA GPU, its driver, CUDA 13 and cuDNN 9"
                )
            places = {node.name: int(node.name.partition("_")[0]) for node in session.get_inputs()}
            self._sessions[name] = session, places

    def __call__(self, name: str, /, *inputs: Array) -> Sequence[Array]:
        session, places = self._sessions[name]
        return session.run(None, {key: inputs[place] for key, place in places.items()})


def _graph_files(folder: Path, *, int8: bool) -> dict[str, Path]:
    files = {path.stem: path for path in sorted(folder.glob("*.onnx")) if not path.name.endswith(INT8)}
    return files | {path.name.removesuffix(INT8): path for path in folder.glob(f"*{INT8}") if int8}


def has_vnni() -> bool:
    """Without it, an x86's fastest 8-bit products saturate, and the runtime must be told to take its exact ones."""
    return "AVX512_ICL" in np.show_config("dicts")["SIMD Extensions"].get("found", ())


def offers_cuda(device: Device) -> bool:
    """Whether sessions for this device will try CUDA."""
    return not device.startswith("cpu") and CUDA in _runtime().get_available_providers()


@contextmanager
def in_fp16(path: Path) -> Iterator[Path]:
    """A graph converted as it is loaded, so that every bundle has an fp16 form at no cost in size.

    Its stored weights are widened first. The runtime cannot fold fp16 nodes, and would run them on every call.
    Weights lie in a file beside the graph throughout, since a graph itself cannot pass 2 GB.
    """
    runtime = _runtime()
    import onnx
    from onnxruntime.transformers.float16 import convert_float_to_float16

    options = runtime.SessionOptions()
    options.graph_optimization_level = runtime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.log_severity_level = 3
    options.add_session_config_entry("session.optimized_model_external_initializers_file_name", "wide.data")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        wide, half = Path(folder, "wide.onnx"), Path(folder, "half.onnx")
        options.optimized_model_filepath = str(wide)
        runtime.InferenceSession(path, options, providers=[CPU], enable_fallback=False)
        onnx.save(convert_float_to_float16(str(wide)), half, save_as_external_data=True)
        yield half


def _runtime() -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # only heeded before the import
    try:
        import onnxruntime
    except ModuleNotFoundError:
        raise MwpError(
            "no_runtime", "ONNX Runtime is missing. Install this package with its `cpu` or `gpu` extra."
        ) from None
    return onnxruntime


@cache
def _share_one_arena(runtime: Any) -> None:
    """An arena keeps all that it ever needed. With one for each graph, a long problem's peaks would add up."""
    arena = runtime.OrtMemoryInfo("Cpu", runtime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, runtime.OrtMemType.DEFAULT)
    runtime.create_and_register_allocator(arena, None)


def _providers(runtime: Any, device: Device) -> list[tuple[str, dict[str, str]]]:
    if device.startswith("cpu"):
        return [(CPU, {})]
    if not offers_cuda(device):
        raise no_cuda("this ONNX Runtime was built without it. Install the `gpu` extra in place of `cpu`")
    with redirect_stdout(sys.stderr):  # it prints what it misses
        runtime.preload_dlls()
    return [(CUDA, _FULL_PRECISION), (CPU, {})]


def no_cuda(cause: str) -> MwpError:
    return MwpError("no_cuda", f"CUDA is not available: {cause}.")
