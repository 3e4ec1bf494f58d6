"""Train a lab's models and score them, each once.

Scores are the papers' own decisions, the beam's best and the plurality vote, so nothing is exported or calibrated.
"""

import math
import shutil
from collections.abc import Sequence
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
from mwp.pipeline.workspace import Workspace
from mwp.search.vote import pool_by_value
from mwp.text.slots import SlotSettings
from mwp.text.tokens import Array
from mwp.training.ad_objective import AdSettings
from mwp.training.batches import TorchGraphs, fits
from mwp.training.loop import training_device
from mwp.training.networks import AdModel, SemModel, load_ad, load_sem
from mwp.training.sem_objective import SemSettings
from mwp.training.train_ad import train_ad
from mwp.training.train_sem import train_sem


def ad_run(lab: Lab) -> Workspace:
    settings, data = lab.recipe.section("ad", AdSettings), lab.data()

    def build(work: Workspace) -> None:
        examples = read_examples(data / "augmented.parquet")
        _keep(train_ad(settings, lab.convention, examples, work / "checkpoints", _no_curves), work)

    return lab.once("ad", [data.root.name, settings], build)


def sem_run(lab: Lab) -> Workspace:
    settings, data = lab.recipe.section("sem", SemSettings), lab.data()
    start = ad_run(lab) if settings.start_from_ad else None

    def build(work: Workspace) -> None:
        examples, notated = read_examples(data / "augmented.parquet"), read_notated(data / "notations.parquet")
        slots = lab.slots(read_examples(data / "validated.parquet", "train"))
        ad = load_ad(start / "model") if start else None
        _keep(train_sem(settings, lab.convention, examples, notated, slots, ad, work / "checkpoints", _no_curves), work)

    index = lab.recipe.section("index", SlotSettings)
    return lab.once("sem", [data.root.name, start and start.root.name, settings, index], build)


def solved(lab: Lab, system: Literal["ad", "sem"], tolerance: float = TOLERANCE) -> Array:
    """[seeds, problems]: whether each seed's model answers each of `lab.held_out()`."""
    return np.array([_errors(repeat, system) <= tolerance for repeat in lab.repeats()])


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
    run = ad_run(lab) if system == "ad" else sem_run(lab)

    def build(work: Workspace) -> None:
        examples = lab.held_out()
        answers = _answers(load_ad(run / "model") if system == "ad" else load_sem(run / "model"), examples)
        np.save(work / "errors.npy", [_error(answers.get(example.id), example) for example in examples])

    return np.load(lab.once("scores", [run.root.name, lab.split, lab.scored], build) / "errors.npy")


def _answers(model: AdModel | SemModel, examples: Sequence[Example]) -> dict[str, Answer]:
    fitting = [one for one in examples if fits(model.vocabulary, one.problem)]
    proposals = model.proposer(TorchGraphs(model.network.to(training_device())))([one.problem for one in fitting])
    answers = {}
    for example, proposal in zip(fitting, proposals, strict=True):
        if candidates := answer_all(proposal, Asked(example.problem)).items:
            best = candidates[0] if isinstance(model, AdModel) else pool_by_value(candidates)[0].best
            answers[example.id] = best.answers[0]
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
