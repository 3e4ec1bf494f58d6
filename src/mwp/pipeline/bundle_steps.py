"""The steps from trained networks to scored ONNX graphs."""

import json
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any, Literal

import pyarrow as pa
import pyarrow.parquet as pq
import torch

from mwp.bundle.manifest import Manifest, file_digest, write_manifest
from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.corpus.storage import read_examples
from mwp.evaluation.invariance import changed_answers
from mwp.evaluation.predictions import EvaluationSettings, RememberingModel, evaluate_model
from mwp.evaluation.report import coverage_table, headline, operator_table, summarise
from mwp.export.graphs import ExportSettings, export
from mwp.export.router import write_router
from mwp.inference.solver import Solver
from mwp.pipeline.members import bundle_at, tree_members
from mwp.pipeline.params import Recipe
from mwp.pipeline.refresh import refresh_settings
from mwp.pipeline.workspace import Workspace
from mwp.search import router
from mwp.text.problem import Problem
from mwp.training.ad_objective import AdSettings
from mwp.training.networks import load_ad, load_sem
from mwp.training.sem_objective import SemSettings

_PARITY_PROBLEMS = 20
_ROUTER_PROBLEMS = 40_000  # of each member


def export_step(recipe: Recipe, work: Workspace) -> None:
    """Writes a bundle that can solve, but has neither calibration nor scores yet."""
    settings, folder = recipe.section("export", ExportSettings), work.fresh("exported")
    rows = read_examples(work / "augmented.parquet", "train")
    decoders, sem = tree_members(recipe), recipe.section("sem", SemSettings)
    members: dict[str, Literal["ad", "sem"]] = dict.fromkeys(decoders, "ad")
    members |= {"sem": "sem"} if sem.enabled else {}
    for name, system in members.items():
        load, trained = (load_ad, work / "ad" / name) if system == "ad" else (load_sem, work / "sem")
        gap = export(load, trained, folder / name, settings, [one.problem for one in spaced(rows, _PARITY_PROBLEMS)])
        print(f"Exported {name}. ONNX Runtime is within {gap:.1e} of torch.")
    seen = Seen.of(example.problem for example in rows).hashes
    if refresh_settings(recipe):
        seen |= Seen.load(work.parent).hashes
        if len(decoders) > 1:
            shutil.copyfile(work.parent / router.FILE, folder / router.FILE)
    else:
        for place in {sem.take_from, *(member.start_from for member in decoders.values())} - {""}:
            with bundle_at(place) as parent:
                seen |= Seen.load(parent).hashes
        if len(decoders) > 1:
            write_router([_own_problems(member, rows) for member in decoders.values()], folder)
    Seen(seen).save(folder)
    digest = file_digest(work / "augmented.parquet")
    write_manifest(folder, Manifest(recipe.language, recipe.profile, {}, digest, members))


def _own_problems(member: AdSettings, rows: Sequence[Example]) -> list[Problem]:
    own = [one.problem for one in rows if not one.origin and member.training.mix.get(one.source, 1)]
    return spaced(own, _ROUTER_PROBLEMS)


def evaluate_step(recipe: Recipe, work: Workspace) -> None:
    """A refresh runs too often to be shown the test split."""
    examples = read_examples(work / "augmented.parquet", "valid")
    settings = recipe.section("evaluate", EvaluationSettings)
    if refresh := refresh_settings(recipe):
        settings = replace(settings, validation_rows=refresh.validation_rows, sem_rows=refresh.sem_rows)
    else:
        examples += read_examples(work / "validated.parquet", "test")
    model = RememberingModel(work / "exported", torch.get_num_threads())
    predictions = evaluate_model(model, examples, settings)
    scores = summarise(predictions)
    metrics = _validation_headline(scores) if refresh else headline(scores)
    probed = spaced(
        [one for one in examples if one.split == "valid" and one.equation], 0 if refresh else settings.invariance_rows
    )
    scores["invariance"] = changed_answers(Solver({recipe.language: lambda: model}), probed)
    pq.write_table(pa.Table.from_struct_array(pa.array(predictions)), work / "predictions.parquet")
    reports = {
        "calibration": asdict(model.calibration),
        "scores": scores,
        "metrics": metrics,
        "by_operators": operator_table(predictions),
        "coverage": coverage_table(predictions),
    }
    for name, report in reports.items():
        (work / f"{name}.json").write_text(json.dumps(report, indent=1))
    print(", ".join(f"{name} {value}" for name, value in metrics.items()))


def _validation_headline(scores: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {f"valid_{source}": round(one["combined"]["accuracy"], 4) for source, one in scores["valid"].items()}
