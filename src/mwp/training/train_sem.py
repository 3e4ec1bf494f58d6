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
from mwp.training.loop import Log, Objective, shifted, train, training_device
from mwp.training.networks import AdModel, SemModel
from mwp.training.sem_objective import SemCorpus, SemObjective, SemSettings, own_targets
from mwp.training.sem_stack import StackedObjective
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
    """Train each network or stack in turn, with a checkpoint of its own. `only` names the notations to train now."""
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

    def start(network: Seq2Seq, index: int) -> None:
        if ad:  # from different networks of an ensemble, so that SEM's err apart
            network.encoder.load_state_dict(ad.members[index % len(ad.members)].encoder.state_dict())
            network.text_slots.weight.data.zero_()  # so that the encoder starts undisturbed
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
    start: Callable[[Seq2Seq, int], None] = lambda network, index: None,
) -> SemModel:
    networks, steps_before = model.network.networks, 0
    for first in range(0, len(networks), settings.stack):
        stack = networks[first : first + settings.stack]
        targets = [own_targets(model.targets, first + index, len(networks)) for index in range(len(stack))]
        notations = [name for own in targets for name in own.notations]
        if only and not set(only) & set(notations):
            continue
        for index, network in enumerate(stack, first):
            start(network, index)
        members = [
            SemObjective(settings, network.to(training_device()), own, corpus, valid)
            for network, own in zip(stack, targets, strict=True)
        ]
        name = "shared" if len(networks) == 1 else "-".join(dict.fromkeys([notations[0], notations[-1]]))
        objective: Objective = StackedObjective(members) if len(members) > 1 else members[0]
        loop = replace(settings.training, seed=settings.training.seed + first)
        steps_before += train(objective, loop, checkpoints / f"{name}.pt", shifted(log, steps_before), f"SEM {name}")
        for network in stack:
            network.cpu()
    return model
