"""The one way that a training step's arrays reach the device."""

import torch
from torch import Tensor

from mwp.text.tokens import Array


def send(array: Array, device: torch.device) -> Tensor:
    """A copy from ordinary memory makes the host wait for the GPU's queue. One from pinned memory does not."""
    tensor = torch.from_numpy(array)
    return (tensor.pin_memory() if device.type == "cuda" else tensor).to(device, non_blocking=True)
