"""Train a lab's models and score them, each once.

Scores are the papers' own decisions, the beam's best and the plurality vote, so nothing is exported or calibrated.
"""

import math
import shutil
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from experiments.lab import Lab
from experiments.report import Table
from mwp.algebra.answers import TOLERANCE, Answer
from mwp.corpus.example import Example
from mwp.corpus.notated import read_notated
from mwp.corpus.storage import read_examples
from mwp.evaluation.marking import gold_answers
from mwp.inference.answering import Asked, answer_all
from mwp.nn.tree_ensemble import TreeEnsemble
from mwp.notations.table import NOTATIONS
from mwp.pipeline.workspace import Workspace
from mwp.search.vote import pool_by_value
from mwp.text.slots import SlotSettings
from mwp.text.tokens import Array
from mwp.training.ad_objective import AdSettings
from mwp.training.batches import TorchGraphs
from mwp.training.loop import training_device
from mwp.training.networks import AdModel, SemModel, load_ad, load_sem
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem


def ad_run(lab: Lab) -> Workspace:
    settings, data = _without_idle_weights(lab.recipe.section("ad", AdSettings)), lab.data()

    def build(work: Workspace) -> None:
        examples = read_examples(data / "augmented.parquet")
        _keep(train_ad(settings, lab.convention, examples, work / "checkpoints", _no_curves), work)

    return lab.once("ad", [data.root.name, settings], build)


def _without_idle_weights(settings: AdSettings) -> AdSettings:
    """The weight of a loss that is off decides nothing, so runs that differ only in it are one run."""
    analogy, discrimination = settings.analogy, settings.discrimination
    return replace(
        settings,
        analogy=replace(analogy, weight=analogy.weight * bool(analogy.levels)),
        discrimination=replace(discrimination, weight=discrimination.weight * discrimination.enabled),
    )


def sem_run(lab: Lab) -> Workspace:
    """Each of its shared networks starts from the tree decoder of another seed."""
    settings, data = lab.recipe.section("sem", SemSettings), lab.data()
    seeds = replace(lab, seeds=settings.network.networks * settings.start_from_ad)
    starts = list(map(ad_run, seeds.repeats()))

    def build(work: Workspace) -> None:
        examples, notated = read_examples(data / "augmented.parquet"), read_notated(data / "notations.parquet")
        slots = lab.slots(read_examples(data / "validated.parquet", "train"))
        models = [load_ad(start / "model") for start in starts]
        ad = replace(models[0], network=TreeEnsemble([one.members[0] for one in models])) if models else None
        _keep(train_sem(settings, lab.convention, examples, notated, slots, ad, work / "checkpoints", _no_curves), work)

    index = lab.recipe.section("index", SlotSettings)
    return lab.once("sem", [data.root.name, [start.root.name for start in starts], settings, index], build)


def solved(lab: Lab, system: Literal["ad", "sem"], tolerance: float = TOLERANCE) -> Array:
    """[seeds, problems]: whether each seed's model answers each of `lab.held_out()`."""
    return np.array([_errors(repeat, system)[0] <= tolerance for repeat in lab.repeats()])


def members_solved(lab: Lab) -> Array:
    """[seeds, members, problems]: the same, for each of SEM's members alone."""
    return np.array([_errors(repeat, "sem")[1:] <= TOLERANCE for repeat in lab.repeats()])


def figures(lab: Lab, system: Literal["ad", "sem"], variant: str, right: Array) -> Table:
    """For the results file, a row for each seed of what `solved` gave."""
    training_rows = len(read_examples(lab.data() / "validated.parquet", "train"))
    return [
        {
            "variant": variant,
            "seed": repeat.recipe.values[system]["training"]["seed"],
            "training_rows": training_rows,
            "accuracy": round(100 * float(own.mean()), 2),
            "problems": len(own),
            "split": f"fold {lab.fold.index + 1} of {lab.fold.count}" if lab.fold else lab.split,
        }
        for repeat, own in zip(lab.repeats(), right, strict=True)
    ]


def _errors(lab: Lab, system: Literal["ad", "sem"]) -> Array:
    """[deciders, problems]: the system's own decision comes first, and then each of SEM's members."""
    run = ad_run(lab) if system == "ad" else sem_run(lab)

    def build(work: Workspace) -> None:
        examples = lab.held_out()
        answers = _answers(load_ad(run / "model") if system == "ad" else load_sem(run / "model"), examples)
        deciders = ["", *NOTATIONS] if system == "sem" else [""]
        errors = [[_error(answers.get((one.id, decider)), one) for one in examples] for decider in deciders]
        np.save(work / "errors.npy", errors)

    return np.load(lab.once("scores", [run.root.name, lab.split, lab.scored], build) / "errors.npy")


def _answers(model: AdModel | SemModel, examples: Sequence[Example]) -> dict[tuple[str, str], Answer]:
    """By the problem's id and the member's notation, which is empty for the system's decision."""
    fitting = [one for one in examples if model.vocabulary.fits(one.problem)]
    proposals = model.proposer(TorchGraphs(model.network.to(training_device())))([one.problem for one in fitting])
    answers: dict[tuple[str, str], Answer] = {}
    for example, proposal in zip(fitting, proposals, strict=True):
        if candidates := answer_all(proposal, Asked(example.problem)).items:
            best = candidates[0] if isinstance(model, AdModel) else pool_by_value(candidates)[0].best
            answers |= {(example.id, one.guess.notation): one.answers[0] for one in candidates}
            answers[example.id, ""] = best.answers[0]
    return answers


def _error(answer: Answer | None, example: Example) -> float:
    """The distance from the gold value, which may give a percentage as 25 or as 0.25."""
    gold = next((one.number for one in gold_answers(example)), None)
    if answer is None or answer.number is None or gold is None:
        return math.inf
    return min(math.fabs(answer.number / scale - gold) for scale in ((1, 100) if answer.unit == "%" else (1,)))


def _keep(model: AdModel | SemModel, work: Workspace) -> None:
    model.save(work / "model")
    shutil.rmtree(work / "checkpoints")


def _no_curves(step: int, figures: dict[str, float]) -> None:
    pass
