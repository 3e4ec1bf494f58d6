"""What a source is worth: validation accuracy with none, some and all of its rows, at an equal number of steps."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import replace
from zlib import crc32

from matplotlib.figure import Figure

from experiments.lab import Lab
from experiments.report import Report
from mwp.corpus.example import Example
from mwp.corpus.storage import read_examples
from mwp.errors import MwpError
from mwp.pipeline.workspace import Workspace
from mwp.text.question.parts import split_questions
from mwp.training.ad_objective import AdSettings
from mwp.training.batches import TorchGraphs, search_accuracy
from mwp.training.train_ad import train_ad


def run(lab: Lab, source: str, shares: Sequence[float], steps: int) -> Report:
    examples = read_examples(lab.data() / "augmented.parquet")
    families = list(dict.fromkeys(one.family for one in examples if (one.source, one.split) == (source, "train")))
    if not families:
        raise MwpError("unknown_source", f"The recipe has no training rows of {source}.")
    table, figure = [], Figure(figsize=(6, 3.5), layout="constrained")
    families.sort(key=lambda family: crc32(family.rpartition("-")[0].encode()))  # whole batches, in no order of grade
    for share in shares:
        left_out = set(families[round(share * len(families)) :])
        rows = [example for example in examples if example.family not in left_out]
        table.append({"Rows": len(families) - len(left_out)} | _accuracies(lab, rows, steps, sorted(left_out)))
    axes = figure.subplots()
    for name in list(table[0])[1:]:
        axes.plot([row["Rows"] for row in table], [row[name] for row in table], marker="o", label=name)
    axes.set(xlabel=f"Training rows of {source}", ylabel="Validation accuracy, %")
    axes.legend()
    note = f"The beam's best answer on each source's validation problems with one question, after {steps:,} steps."
    return Report(f"The worth of {source}", note, {"Accuracy, %": table}, figure)


def _accuracies(lab: Lab, examples: Sequence[Example], steps: int, left_out: list[str]) -> dict[str, float]:
    settings = lab.recipe.section("ad", AdSettings).plain()
    families = len({one.family for one in examples if one.split == "train"})
    settings = replace(
        settings,
        training=replace(
            settings.training, epochs=1 + steps * settings.training.batch // families, steps=steps, validations=1
        ),
    )

    def build(work: Workspace) -> None:
        model = train_ad(settings, lab.convention, examples, work / "checkpoints", lambda step, figures: None)
        held_out: dict[str, list[Example]] = {}
        for one in lab.held_out():
            if one.equation and len(split_questions(one.problem)) == 1:
                held_out.setdefault(one.source, []).append(one)
        propose = model.proposer(TorchGraphs(model.network))
        scores = {
            f"{name} ({len(own)})": round(100 * search_accuracy(propose, own), 1) for name, own in held_out.items()
        }
        (work / "scores.json").write_text(json.dumps(scores))

    return dict(
        json.loads(
            (
                lab.once(
                    "curve",
                    [lab.data().root.name, settings, hashlib.sha256(repr(left_out).encode()).hexdigest()],
                    build,
                )
                / "scores.json"
            ).read_bytes()
        )
    )
