"""A refresh: from a model and some users' rows to a sealed bundle, which the gate has yet to judge.

It runs in the caller's process, so a kill leaves no trainer. The same rows give the same epochs, and so a second
run finds the first one's checkpoints.
"""

import hashlib
import shutil
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import torch

from mwp.atomic import copy_folder
from mwp.bundle.manifest import Manifest, read_manifest, write_manifest
from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.corpus.questions import by_question
from mwp.corpus.stories.generate import generate_stories
from mwp.evaluation.predictions import EvaluationSettings, RememberingModel, evaluate_model
from mwp.evaluation.report import summarise
from mwp.export.graphs import ExportSettings, export
from mwp.feedback.rows import TaughtRow
from mwp.finetuning.checks import Examples, quarantine, read_examples, unwritable
from mwp.finetuning.corpora import read_corpora
from mwp.finetuning.keyed import label_by_key
from mwp.finetuning.members import Assignment, assign
from mwp.finetuning.own import KEY_ONLY
from mwp.finetuning.selection import Selection
from mwp.finetuning.settings import RefreshSettings
from mwp.finetuning.sources import OLD_OWN, TAUGHT
from mwp.finetuning.training import Trainer, report
from mwp.finetuning.unseen import unseen_examples
from mwp.inference.model import Model
from mwp.pipeline.params import Recipe
from mwp.pipeline.steps.augment import StorySettings
from mwp.training.networks import load_ad, load_sem

PROFILE = "refresh"


@dataclass(frozen=True)
class Refreshed:
    bundle: Path
    rows: list[TaughtRow]  # the new ones that it was taught, or that were held out of them
    unseen: list[Example]  # problems like those
    earlier: list[Example]  # the held-out rows of banks that were taught before


def refresh(selection: Selection, settings: RefreshSettings, work: Path) -> Refreshed | None:
    """None if no new row can be trained on. `work` gets `quarantine.jsonl`, and all else in its folder `run`."""
    parent = Model(selection.parent.folder, threads=torch.get_num_threads())
    report(f"Reading {len(selection.new):,} new rows, and the corpora of {selection.parent.id}.")
    corpora = read_corpora(selection.parent)
    examples, faults = read_examples(selection, corpora)
    examples = _with_equations(examples, parent)
    members = assign(parent, list(examples.values()))
    faults |= unwritable(examples, members)
    if bad := quarantine(selection, faults, settings.max_quarantine_share, work / "quarantine.jsonl"):
        report(f"Left out {bad:,} rows, which {work / 'quarantine.jsonl'} lists.")
    if not any(member.new for member in members):
        return None

    recipe = Recipe(PROFILE, parent.manifest.language, {"members": {}} | parent.manifest.params)
    stories = recipe.section("stories", StorySettings)
    valid = [example for example in (*corpora, *examples.values()) if example.split == "valid"]
    valid += generate_stories(recipe.language, stories.valid, "valid", stories.seed, stories.unanswerable)
    replayed = list(by_question(example for example in corpora if example.split == "train"))
    trainer = Trainer(recipe, settings, replayed, valid, selection.attempt, work / "run")
    bundle = _build(parent, members, trainer)

    new = {row: example for row, example in examples.items() if example.source in TAUGHT and row not in faults}
    constants = {value for member in members for value in member.convention.constant_values}
    earlier = [example for example in valid if example.source == OLD_OWN]
    return Refreshed(bundle, list(new), unseen_examples(new, Seen.load(bundle), constants), earlier)


def _with_equations(examples: Examples, parent: Model) -> Examples:
    """A training row with only a key stays if the parent can propose its equation."""
    if not (keyed := [one for one in examples.values() if one.fault == KEY_ONLY and one.split == "train"]):
        return examples
    reached = {example.id: example for example in label_by_key(keyed, parent)}
    report(f"The model's candidates reach {len(reached):,} of the {len(keyed):,} keys that have no equation.")
    missed = {example.id for example in keyed} - set(reached)
    return {row: reached.get(example.id, example) for row, example in examples.items() if example.id not in missed}


def _build(parent: Model, members: Sequence[Assignment], trainer: Trainer) -> Path:
    """A member that gets no new row stays as it is, and so does the router."""
    bundle, trained, recipe = trainer.work / "bundle", trainer.work / "trained", trainer.recipe
    precision = recipe.section("export", ExportSettings)
    copy_folder(parent.folder, bundle)
    seen, data = parent.seen.hashes, hashlib.sha256(trainer.seed.encode())
    for member in (member for member in members if member.new):
        name, load = member.folder.name, load_ad if member.system == "ad" else load_sem
        problems = [example.problem for example in trainer.train(member, trained / name)]
        shutil.rmtree(bundle / name)
        export(load, trained / name, bundle / name, precision, problems)
        seen |= Seen.of(problems).hashes
        data.update(ascii([problem.text for problem in problems]).encode())
    Seen(seen).save(bundle)
    params = recipe.values | {PROFILE: {"parent": parent.manifest.id, **asdict(trainer.settings)}}
    write_manifest(bundle, Manifest(recipe.language, PROFILE, params, data.hexdigest(), parent.manifest.members))
    _calibrate(bundle, trainer)
    return bundle


def _calibrate(bundle: Path, trainer: Trainer) -> None:
    """A refresh runs too often to be shown the test split."""
    report("Calibrating.")
    rows = {"validation_rows": trainer.settings.validation_rows, "sem_rows": trainer.settings.sem_rows}
    settings = replace(trainer.recipe.section("evaluate", EvaluationSettings), **rows)
    model = RememberingModel(bundle, torch.get_num_threads())
    scores = summarise(evaluate_model(model, trainer.valid, settings))
    write_manifest(bundle, replace(read_manifest(bundle), calibration=asdict(model.calibration), scores=scores))
