"""Train an A&D model from examples."""

from collections.abc import Sequence
from pathlib import Path

import torch

from mwp.corpus.example import Example
from mwp.nn.encoders.base import EncoderSettings
from mwp.nn.encoders.table import encoder_class
from mwp.text.operands import Convention
from mwp.text.tokens import Vocabulary
from mwp.training.ad_objective import AdObjective, AdSettings
from mwp.training.loop import Log, train, training_device
from mwp.training.networks import AdModel


def train_ad(
    settings: AdSettings,
    convention: Convention,
    examples: Sequence[Example],
    checkpoints: Path,
    log: Log,
    model: AdModel | None = None,
) -> AdModel:
    """Train on the `train` split and select on `valid`. A second call with the same `checkpoints` resumes.

    Given a `model`, train that further.
    """
    rows, valid = ([one for one in examples if one.split == split] for split in ("train", "valid"))
    torch.manual_seed(settings.training.seed)
    if model is None:
        model = AdModel.build(settings.network, learn_vocabulary(settings.network.encoder, rows, convention))
        model.network.encoder.start(settings.network.encoder, model.vocabulary)
    objective = AdObjective(settings, model.network.to(training_device()), model.vocabulary, rows, valid)
    train(objective, settings.training, checkpoints / "ad.pt", log, "A&D")
    return model


def learn_vocabulary(settings: EncoderSettings, examples: Sequence[Example], convention: Convention) -> Vocabulary:
    """From distinct pieces of text, so that copies and templates do not crowd out rarer words."""
    pieces = dict.fromkeys(piece for example in examples for piece in example.problem.pieces)
    return encoder_class(settings.kind).make_vocabulary(settings, pieces, convention)
