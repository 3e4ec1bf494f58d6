"""Calibrate the exported graphs on validation, and score them."""

import json
from dataclasses import asdict

import pyarrow as pa
import pyarrow.parquet as pq
import torch

from mwp.corpus.sampling import spaced
from mwp.corpus.storage import read_examples
from mwp.evaluation.invariance import changed_answers
from mwp.evaluation.predictions import EvaluationSettings, RememberingModel, evaluate_model
from mwp.evaluation.report import coverage_table, headline, operator_table, summarise
from mwp.inference.solver import Solver
from mwp.pipeline.params import Recipe
from mwp.pipeline.workspace import Workspace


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
