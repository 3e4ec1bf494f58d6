"""ONNX Runtime sessions. Asked for CUDA, the runtime may quietly use the CPU, so the provider is checked."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from mwp.errors import MwpError
from mwp.text.tokens import Array

Device = Literal["auto", "cpu", "cuda"]
DEVICES: tuple[Device, ...] = ("auto", "cpu", "cuda")

CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"


class OnnxGraphs:
    """The graphs of one folder. A graph's inputs are named for their place in the call: `0_tokens`."""

    def __init__(self, folder: Path, device: Device = "cpu", threads: int = 1) -> None:
        runtime = _runtime()
        options = runtime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # search runs Python in between
        providers = _providers(runtime, device)
        self._sessions = {}
        for path in sorted(folder.glob("*.onnx")):
            session = runtime.InferenceSession(path, options, providers=providers)
            self.provider: str = session.get_providers()[0]
            if device == "cuda" and self.provider != CUDA:
                raise _no_cuda(
                    "ONNX Runtime could not start it. It needs an NVIDIA GPU, its driver, CUDA 13 and cuDNN 9"
                )
            providers = session.get_providers()
            places = {node.name: int(node.name.partition("_")[0]) for node in session.get_inputs()}
            self._sessions[path.stem] = session, places

    def __call__(self, name: str, /, *inputs: Array) -> Sequence[Array]:
        session, places = self._sessions[name]
        return session.run(None, {key: inputs[place] for key, place in places.items()})


def _runtime() -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # only heeded before the import
    try:
        import onnxruntime
    except ModuleNotFoundError:
        raise MwpError(
            "no_runtime", "ONNX Runtime is missing. Install this package with its `cpu` or `gpu` extra."
        ) from None
    return onnxruntime


def _providers(runtime: Any, device: Device) -> list[str]:
    if device != "cpu" and CUDA in runtime.get_available_providers():
        runtime.preload_dlls()
        return [CUDA, CPU]
    if device == "cuda":
        raise _no_cuda("this ONNX Runtime was built without it. Install the `gpu` extra in place of `cpu`")
    return [CPU]


def _no_cuda(cause: str) -> MwpError:
    return MwpError("no_cuda", f"CUDA is not available: {cause}.")
