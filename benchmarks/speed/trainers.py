"""Our training steps at several sizes, ready to be timed. Each trainer takes the same steps whenever it runs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import torch

from benchmarks.speed import peer
from benchmarks.speed.timing import seconds
from mwp.corpus.example import Example
from mwp.corpus.notated import notate
from mwp.pipeline.params import Recipe
from mwp.text.slots import SlotSettings, SlotTables
from mwp.text.tokens import Vocabulary
from mwp.training.ad_objective import AdObjective, AdSettings
from mwp.training.loop import LoopSettings, Objective, take_step
from mwp.training.networks import AdModel, SemModel
from mwp.training.optimiser import make_optimisers
from mwp.training.schedule import plan_steps
from mwp.training.sem_objective import SemCorpus, SemObjective, SemSettings, own_targets
from mwp.training.sem_stack import StackedObjective


class Trainer:
    def __init__(self, objective: Objective, settings: LoopSettings, steps: int) -> None:
        self.objective, self.settings = objective, settings
        self.optimisers = make_optimisers(objective.trained, settings.optimiser)
        plan = plan_steps(objective.examples, objective.lengths, {}, 1, settings.batch, 0)
        self.batches = [step.rows for step in plan[:steps]]
        self.problems = sum(map(len, self.batches))
        self.step(0)  # allocates the optimisers' state

    def step(self, index: int) -> torch.Tensor:
        return take_step(self.objective, self.optimisers, self.batches[index], self.settings, index, 0.1)["loss"]

    def run(self) -> None:
        torch.stack([self.step(index) for index in range(len(self.batches))]).sum().item()  # waits for a GPU

    def rate(self) -> float:
        return self.problems / seconds(self.run)


def time_ratio(one: Trainer, other: Trainer) -> float:
    """They alternate step by step: a shared machine's speed drifts by more than the difference between them."""
    times = [[seconds(partial(trainer.step, index)) for trainer in (one, other)] for index in range(len(one.batches))]
    return sum(first for first, _ in times) / sum(second for _, second in times)


def at_peer_size(settings: AdSettings) -> AdSettings:
    """GTS as the peer sets it up."""
    encoder = replace(settings.network.encoder, kind="gru", features=False, width=512, layers=2, dropout=0.5)
    optimiser = replace(settings.training.optimiser, kind="adamw", rate=0.001)
    return replace(
        settings.plain(),
        network=replace(settings.network, encoder=encoder, cell="gated", dropout=0.5, coverage=False),
        training=replace(settings.training, batch=peer.BATCH, optimiser=optimiser),
    )


def ad_objective(settings: AdSettings, vocabulary: Vocabulary, rows: Sequence[Example], device: str) -> AdObjective:
    torch.manual_seed(0)
    (solver,) = AdModel.build(replace(settings.network, members=1), vocabulary).members
    return AdObjective(settings, solver.to(device), vocabulary, rows, [])


def sem_objectives(
    recipe: Recipe, settings: SemSettings, vocabulary: Vocabulary, rows: Sequence[Example], device: str
) -> tuple[Objective, Objective]:
    """One independent member, and a whole stack of them."""
    corpus = SemCorpus(rows, notate(rows, vocabulary.convention), vocabulary)
    targets = corpus.choose_targets(settings.target_tokens, SlotTables(recipe.section("index", SlotSettings), ()))
    targets = replace(targets, notations=targets.notations[: settings.stack])
    members = [
        SemObjective(settings, network.to(device), own_targets(targets, index, settings.stack), corpus, [])
        for index, network in enumerate(SemModel.build(settings.network, vocabulary, targets).network.networks)
    ]
    return members[0], StackedObjective(members)
