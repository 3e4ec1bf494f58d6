"""Train an A&D model from examples."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from mwp.corpus.example import Example
from mwp.nn.encoders.base import EncoderSettings
from mwp.nn.encoders.table import encoder_class
from mwp.text.operands import Convention
from mwp.text.tokens import Vocabulary
from mwp.training.ad_objective import AdObjective, AdSettings
from mwp.training.loop import Log, shifted, train, training_device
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

    Given a `model`, train that further. Members train in turn, each with its own seed and checkpoint.
    """
    rows, valid = _taken(examples, lambda source: settings.training.mix.get(source, 1))
    torch.manual_seed(settings.training.seed)
    if model is None:
        model = AdModel.build(settings.network, learn_vocabulary(settings.network.encoder, rows, convention))
        for member in model.members:
            member.encoder.start(settings.network.encoder, model.vocabulary)
    steps_before = 0
    for index, member in enumerate(model.members):
        loop = replace(settings.training, seed=settings.training.seed + index)
        name, title = (f"ad-{index + 1}", f"A&D member {index + 1}") if index else ("ad", "A&D")
        if index:  # its analogy heads must not depend on whether earlier members were trained or resumed
            torch.manual_seed(loop.seed)
        member.to(training_device())
        if settings.warm_up:
            objective = AdObjective(settings, member, model.vocabulary, *_taken(examples, settings.warm_up.get))
            once = replace(loop, mix=settings.warm_up, epochs=1)
            steps_before += train(
                objective, once, checkpoints / f"{name}-warm-up.pt", shifted(log, steps_before), title
            )
        objective = AdObjective(settings, member, model.vocabulary, rows, valid)
        steps_before += train(objective, loop, checkpoints / f"{name}.pt", shifted(log, steps_before), title)
    return model


def _taken(examples: Sequence[Example], passes: Callable[[str], float | None]) -> list[list[Example]]:
    """The training and the validation rows of the sources that get any passes."""
    return [[one for one in examples if one.split == split and passes(one.source)] for split in ("train", "valid")]


def learn_vocabulary(settings: EncoderSettings, examples: Sequence[Example], convention: Convention) -> Vocabulary:
    """From distinct pieces of text, so that copies and templates do not crowd out rarer words."""
    pieces = dict.fromkeys(piece for example in examples for piece in example.problem.pieces)
    return encoder_class(settings.kind).make_vocabulary(settings, pieces, convention)
