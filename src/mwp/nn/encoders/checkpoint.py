"""Open a Hugging Face checkpoint. Only safetensors weights are read: a pickle can run code as it loads."""

from typing import Any

from mwp.errors import MwpError

_SAFE = ("model.safetensors", "model.safetensors.index.json")
_REFUSED = ("pytorch_model.bin", "pytorch_model.bin.index.json", "tf_model.h5", "flax_model.msgpack")


def load_checkpoint(name: str) -> Any:
    """`name` is a model's on the hub, or a folder's."""
    from transformers import AutoModel
    from transformers.utils import has_file

    try:
        return AutoModel.from_pretrained(name, use_safetensors=True)
    except OSError:
        found = next((file for file in (*_SAFE, *_REFUSED) if has_file(name, file)), None)
        if found not in _REFUSED:
            raise
        raise MwpError(
            "refused_checkpoint",
            f"{name} keeps its weights in {found}, and only safetensors are read. Choose a model that has {_SAFE[0]}, "
            "or, if you trust this one, convert it and name the new folder in encoder.pretrained.",
        ) from None
