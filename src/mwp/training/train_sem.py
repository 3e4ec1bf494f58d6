"""Train SEM's members from examples."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from pathlib import Path

import torch

from mwp.corpus.example import Example
from mwp.corpus.notated import Notated
from mwp.errors import MwpError
from mwp.nn.seq2seq import Seq2Seq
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

    def start(network: Seq2Seq) -> None:
        if ad:
            network.encoder.load_state_dict(ad.network.encoder.state_dict())
        else:
            network.encoder.start(encoder, vocabulary)

    return _train_networks(model, settings, corpus, valid, checkpoints, log, only, start)


def train_sem_further(
    model: SemModel, settings: SemSettings, examples: Sequence[Example], notated: Notated, checkpoints: Path, log: Log
) -> SemModel:
    rows, valid = ([one for one in examples if one.split == split] for split in ("train", "valid"))
    return _train_networks(model, settings, SemCorpus(rows, notated, model.vocabulary), valid, checkpoints, log)


def _train_networks(
    model: SemModel,
    settings: SemSettings,
    corpus: SemCorpus,
    valid: Sequence[Example],
    checkpoints: Path,
    log: Log,
    only: Collection[str] = (),
    start: Callable[[Seq2Seq], None] = lambda network: None,
) -> SemModel:
    steps_before = 0  # the networks' curves follow one another on one axis
    for index, network in enumerate(model.network.networks):
        targets = own_targets(model.targets, index, len(model.network.networks))
        if only and not set(only) & set(targets.notations):
            continue
        start(network)
        name = targets.notations[0] if len(targets.notations) == 1 else "shared"
        objective = SemObjective(settings, network.to(training_device()), targets, corpus, valid)
        loop = replace(settings.training, seed=settings.training.seed + index)
        steps_before += train(objective, loop, checkpoints / f"{name}.pt", _shifted(log, steps_before), f"SEM {name}")
        network.cpu()
    return model


def _shifted(log: Log, steps: int) -> Log:
    return lambda step, figures: log(steps + step, figures)
