"""The encoders, by the name that `encoder.kind` gives."""

from mwp.errors import MwpError
from mwp.nn.encoders.compact import CompactEncoder
from mwp.nn.encoders.gru import GruEncoder
from mwp.nn.encoders.pretrained import PretrainedEncoder
from mwp.nn.encoders.transformer import TransformerEncoder

EncoderClass = type[CompactEncoder | GruEncoder | PretrainedEncoder | TransformerEncoder]

ENCODERS: dict[str, EncoderClass] = {
    "compact": CompactEncoder,
    "gru": GruEncoder,
    "pretrained": PretrainedEncoder,
    "transformer": TransformerEncoder,
}


def encoder_class(kind: str) -> EncoderClass:
    if kind not in ENCODERS:
        raise MwpError("bad_settings", f"encoder.kind is {kind!r}, but must be one of {', '.join(ENCODERS)}.")
    return ENCODERS[kind]
