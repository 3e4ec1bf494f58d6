"""The steps from trained networks to scored ONNX graphs."""

import json
from dataclasses import asdict, replace
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import torch

from mwp.bundle.manifest import Manifest, file_digest, write_manifest
from mwp.bundle.seen import Seen
from mwp.corpus.sampling import spaced
from mwp.corpus.storage import read_examples
from mwp.evaluation.predictions import EvaluationSettings, evaluate_model
from mwp.evaluation.report import coverage_table, headline, operator_table, summarise
from mwp.export.graphs import ExportSettings, export
from mwp.pipeline.params import Recipe
from mwp.pipeline.refresh import refresh_settings
from mwp.pipeline.workspace import Workspace
from mwp.training.networks import load_ad, load_sem

_PARITY_PROBLEMS = 20


def export_step(recipe: Recipe, work: Workspace) -> None:
    """Writes a bundle that can solve, but has neither calibration nor scores yet."""
    settings, folder = recipe.section("export", ExportSettings), work.fresh("exported")
    problems = [example.problem for example in read_examples(work / "validated.parquet", "train")]
    for name, load in (("ad", load_ad), ("sem", load_sem)):
        gap = export(load, work / name, folder / name, settings, spaced(problems, _PARITY_PROBLEMS))
        print(f"Exported {name}. ONNX Runtime is within {gap:.1e} of torch.")
    inherited = Seen.load(work.parent).hashes if refresh_settings(recipe) else frozenset()
    Seen(Seen.of(problems).hashes | inherited).save(folder)
    write_manifest(folder, Manifest(recipe.language, recipe.profile, {}, file_digest(work / "augmented.parquet")))


def evaluate_step(recipe: Recipe, work: Workspace) -> None:
    """A refresh runs too often to be shown the test split."""
    examples = read_examples(work / "augmented.parquet", "valid")
    settings = recipe.section("evaluate", EvaluationSettings)
    if refresh := refresh_settings(recipe):
        settings = replace(settings, validation_rows=refresh.validation_rows, sem_rows=refresh.sem_rows)
    else:
        examples += read_examples(work / "validated.parquet", "test")
    calibration, predictions = evaluate_model(work / "exported", examples, settings, torch.get_num_threads())
    scores = summarise(predictions)
    metrics = _validation_headline(scores) if refresh else headline(scores)
    pq.write_table(pa.Table.from_struct_array(pa.array(predictions)), work / "predictions.parquet")
    reports = {
        "calibration": asdict(calibration),
        "scores": scores,
        "metrics": metrics,
        "by_operators": operator_table(predictions),
        "coverage": [] if refresh else coverage_table(predictions),
    }
    for name, report in reports.items():
        (work / f"{name}.json").write_text(json.dumps(report, indent=1))
    print(", ".join(f"{name} {value}" for name, value in metrics.items()))


def _validation_headline(scores: dict[str, dict[str, Any]]) -> dict[str, Any]:
    return {f"valid_{source}": round(one["combined"]["accuracy"], 4) for source, one in scores["valid"].items()}
