"""The steps from trained networks to scored ONNX graphs."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Literal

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
from mwp.pipeline.workspace import Workspace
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
    examples = read_examples(work / "augmented.parquet", "valid")
    settings = recipe.section("evaluate", EvaluationSettings)
    examples += read_examples(work / "validated.parquet", "test")
    model = RememberingModel(work / "exported", torch.get_num_threads())
    predictions = evaluate_model(model, examples, settings)
    scores = summarise(predictions)
    metrics = headline(scores)
    probed = spaced([one for one in examples if one.split == "valid" and one.equation], settings.invariance_rows)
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
