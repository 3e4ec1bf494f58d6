"""Open a member's graphs on the device asked for. An unsupported GPU or a missing cuDNN may show only in a run."""

import logging
from pathlib import Path
from threading import Event

import numpy as np

from mwp.errors import MwpError
from mwp.inference.binding import BoundGraphs
from mwp.inference.sessions import Device, OnnxGraphs, no_cuda, offers_cuda

log = logging.getLogger(__name__)

_cuda_failed = Event()  # `auto` then neither tries nor warns again


def open_graphs(folder: Path, device: Device, threads: int) -> OnnxGraphs:
    if device.startswith("cuda"):
        return _tried(folder, device, threads)
    if offers_cuda(device) and not _cuda_failed.is_set():
        try:
            return _tried(folder, "cuda", threads)
        except MwpError as error:
            _cuda_failed.set()
            log.warning("%s Solving on the CPU.", error.message)
    return OnnxGraphs(folder, "cpu" if device == "auto" else device, threads)


def _tried(folder: Path, device: Device, threads: int) -> BoundGraphs:
    """Graphs that have encoded a blank problem."""
    tokens, features, mask = np.zeros((1, 4), np.int64), np.zeros((1, 4, 4), np.int64), np.ones((1, 4), bool)
    positions, slots = np.ones((1, 1), np.int64), tokens
    try:
        graphs = BoundGraphs(folder, device, threads, fp16=device == "cuda-fp16")
        np.asarray(graphs("encode", tokens, features, mask, positions, slots)[0])
    except MwpError:
        raise
    except Exception as error:  # the runtime's errors share no narrower class
        raise no_cuda(f"a trial run failed ({' '.join(str(error).split())})") from error
    return graphs
