"""Any BERT-like encoder from Hugging Face, by name or from a folder. Only safetensors weights are read."""

from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

import torch
from torch import Tensor, nn

from mwp.errors import MwpError
from mwp.nn.encoders.base import Encoder, EncoderSettings
from mwp.nn.encoders.checkpoint import load_checkpoint
from mwp.text.operands import Convention
from mwp.text.tokens import Marks, Vocabulary


class PretrainedEncoder(Encoder):
    feels_padding = False

    def __init__(self, settings: EncoderSettings, vocabulary: Vocabulary, folder: Path | None) -> None:
        from transformers import AutoConfig, AutoModel

        config = AutoConfig.from_pretrained(folder or settings.pretrained)
        config.num_hidden_layers = min(config.num_hidden_layers, settings.layers)
        config.hidden_dropout_prob = config.attention_probs_dropout_prob = settings.dropout
        backbone = AutoModel.from_config(config).float()
        backbone.pooler = None
        super().__init__(settings, backbone.get_input_embeddings().embedding_dim, scale=0.02)
        self.backbone = backbone
        self.output = nn.Linear(config.hidden_size, settings.width)

    @staticmethod
    def make_vocabulary(settings: EncoderSettings, texts: Iterable[str], convention: Convention) -> Vocabulary:
        from transformers import AutoConfig, AutoTokenizer

        if not settings.pretrained:
            raise MwpError("bad_settings", "encoder.pretrained must name a Hugging Face model or folder.")
        source = AutoTokenizer.from_pretrained(settings.pretrained)
        tokenizer = source.backend_tokenizer
        tokenizer.no_padding()
        tokenizer.no_truncation()
        number = source.encode(" #", add_special_tokens=False)[-1]
        marks = Marks(source.pad_token_id, source.mask_token_id, number, source.cls_token_id, source.sep_token_id)
        positions = AutoConfig.from_pretrained(settings.pretrained).max_position_embeddings
        return Vocabulary(tokenizer, marks, convention, positions - 2)  # RoBERTa reserves two positions

    def start(self, settings: EncoderSettings, vocabulary: Vocabulary) -> None:
        weights = load_checkpoint(settings.pretrained).state_dict()
        self.backbone.load_state_dict({name: weights[name] for name in self.backbone.state_dict()})

    def save_shape(self, folder: Path) -> None:
        self.backbone.config.to_json_file(folder / "config.json")

    def embed_words(self, tokens: Tensor) -> Tensor:
        return self.backbone.get_input_embeddings()(tokens)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        narrow = self.training and inputs.is_cpu and cpu_has_bf16()  # on a GPU, the whole step is cast
        with torch.autocast("cpu", torch.bfloat16) if narrow else nullcontext():
            states = self.backbone(inputs_embeds=inputs, attention_mask=mask.long())[0]
        return self.output(states.float())


def cpu_has_bf16() -> bool:
    """Natively. Emulated, it is several times slower than fp32."""
    return any(map(torch.cpu.get_capabilities().get, ("avx512_bf16", "amx_bf16")))
