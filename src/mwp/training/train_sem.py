"""Train SEM's members from examples."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from mwp.corpus.example import Example
from mwp.corpus.notated import Notated
from mwp.errors import MwpError
from mwp.text.operands import Convention
from mwp.text.slots import SlotTables
from mwp.training.loop import Log, train, training_device
from mwp.training.networks import AdModel, SemModel
from mwp.training.sem_objective import SemCorpus, SemObjective, SemSettings, own_targets
from mwp.training.train_ad import learn_vocabulary


def train_sem(
    settings: SemSettings,
    convention: Convention,
    examples: Sequence[Example],
    notated: Notated,
    slots: SlotTables,
    ad: AdModel | None,
    checkpoints: Path,
    log: Log,
    only: Collection[str] = (),
) -> SemModel:
    """Train each network in turn, with a checkpoint of its own. `only` names the notations to train now."""
    rows, valid = ([one for one in examples if one.split == split] for split in ("train", "valid"))
    encoder = settings.network.encoder
    if not settings.start_from_ad:
        ad = None
    elif ad is None or replace(ad.settings.encoder, dropout=encoder.dropout) != encoder:
        raise MwpError("bad_settings", "sem.start_from_ad needs an A&D model with the same encoder settings.")
    vocabulary = ad.vocabulary if ad else learn_vocabulary(encoder, rows, convention)
    corpus = SemCorpus(rows, notated, vocabulary)
    torch.manual_seed(settings.training.seed)
    model = SemModel.build(settings.network, vocabulary, corpus.choose_targets(settings.target_tokens, slots))
    steps_before = 0  # the networks' curves follow one another on one axis
    for index, network in enumerate(model.network.networks):
        targets = own_targets(model.targets, index, len(model.network.networks))
        if only and not set(only) & set(targets.notations):
            continue
        if ad:
            network.encoder.load_state_dict(ad.network.encoder.state_dict())
        else:
            network.encoder.start(encoder, vocabulary)
        name = targets.notations[0] if len(targets.notations) == 1 else "shared"
        objective = SemObjective(settings, network.to(training_device()), targets, corpus, valid)
        loop = replace(settings.training, seed=settings.training.seed + index)
        steps_before += train(objective, loop, checkpoints / f"{name}.pt", _shifted(log, steps_before), f"SEM {name}")
        network.cpu()
    return model


def _shifted(log: Log, steps: int) -> Log:
    return lambda step, figures: log(steps + step, figures)
