"""The check's parts. Each imports what it needs as it runs, so that a missing package skips only its own parts."""

import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced

if TYPE_CHECKING:
    from mwp.inference.sessions import Device

Figures = dict[str, Any]  # a false "passed" fails the part

_TRAINING_ROWS = 6000
_LEAST_AGREEMENT = {"cpu": 1.0, "cuda": 0.99, "cuda-fp16": 0.9}  # a near tie may turn, even in fp32


class Lacking(Exception):
    """The host has not what a part needs."""


@dataclass(frozen=True)
class Check:
    source: str
    profile: str
    steps: int
    problems: int
    folder: Path

    @property
    def rows_file(self) -> Path:
        """Written by `read`, here or on a machine that has the reader's packages."""
        return self.folder / f"{self.source}.parquet"

    def examples(self) -> list[Example]:
        from mwp.corpus.storage import read_examples

        if not self.rows_file.exists():
            raise Lacking(f"There is no {self.rows_file}, which the part `read` writes.")
        return read_examples(self.rows_file)


def host(check: Check) -> Figures:
    import torch

    from mwp.training.loop import training_device, trains_in_bf16

    gpu = torch.cuda.get_device_name() if torch.cuda.is_available() else None
    versions = {"python": platform.python_version(), "torch": torch.__version__}
    return versions | {"gpu": gpu, "bf16": trains_in_bf16(training_device())}


def read(check: Check) -> Figures:
    from mwp.corpus.sources import source_named
    from mwp.corpus.sources.ingest import to_example
    from mwp.corpus.storage import write_examples

    source, folder = source_named(check.source), Path(os.environ.get("MWP_DATA_DIR", "")).expanduser()
    if missing := [file.name for file in source.files if not (folder / file.name).exists()]:
        raise Lacking(f"$MWP_DATA_DIR has no {missing[0]}.")
    rows = list(source.rows(folder, "zh"))
    train, valid = ([row for row in rows if row.split == split] for split in ("train", "valid"))
    chosen = spaced(train, _TRAINING_ROWS) + spaced(valid, check.problems)
    examples = [one for row in chosen if not (one := to_example(row, check.source, "zh")).fault]
    write_examples(check.rows_file, examples)
    return {"source": check.source, "rows": len(examples)}


def train(system: Literal["ad", "sem"], check: Check) -> Figures:
    """From nothing, on the GPU if there is one. It passes if the loss falls."""
    from mwp.corpus.notated import notate
    from mwp.pipeline.params import load_recipe
    from mwp.text.operands import Convention
    from mwp.text.slots import SlotSettings, SlotTables, mine_lexicon
    from mwp.training.ad_objective import AdSettings
    from mwp.training.loop import training_device
    from mwp.training.sem_objective import SemSettings
    from mwp.training.train_ad import train_ad
    from mwp.training.train_sem import train_sem

    recipe, examples = load_recipe("zh", check.profile), check.examples()
    ad, sem = recipe.section("ad", AdSettings), recipe.section("sem", SemSettings)
    convention, index = recipe.section("operands", Convention), recipe.section("index", SlotSettings)
    loop = (ad if system == "ad" else sem).training
    epochs = 1 + check.steps * loop.batch // sum(one.split == "train" for one in examples)
    loop = replace(loop, epochs=epochs, steps=check.steps, validations=1, validation_rows=check.problems)
    points: list[tuple[int, float, dict[str, float]]] = []

    def log(step: int, figures: dict[str, float]) -> None:
        points.append((step, time.monotonic(), figures))

    with tempfile.TemporaryDirectory() as checkpoints:
        if system == "ad":
            train_ad(replace(ad, training=loop), convention, examples, Path(checkpoints), log)
        else:
            slots = SlotTables(index, mine_lexicon((one.problem for one in examples), index.lexicon_size))
            sem, notated = replace(sem, training=loop, start_from_ad=False), notate(examples, convention)
            train_sem(sem, convention, examples, notated, slots, None, Path(checkpoints), log)
    (first_step, start, first), *_, (last_step, end, _), (_, _, last) = (
        points  # the last one's time is validation's too
    )
    return {
        "passed": last["loss"] < first["loss"],
        "device": training_device().type,
        "steps_a_second": round((last_step - first_step) / (end - start), 1),
        "loss": [round(first["loss"], 2), round(last["loss"], 2)],
        "accuracy": round(100 * last["accuracy"], 1),
    }


def solve(device: "Device", check: Check) -> Figures:
    """With the packaged Chinese model. It passes if the answers are the CPU's."""
    from mwp.inference.sessions import offers_cuda
    from mwp.inference.solver import Solver
    from mwp.registry.packaged import PACKAGED

    if device != "cpu" and not offers_cuda(device):
        raise Lacking("onnxruntime-gpu is not installed.")
    texts = [one.problem.text for one in check.examples() if one.split == "valid"][: check.problems]
    figures = {}
    for system in ("ad", "sem"):
        solver = Solver.load(PACKAGED / "zh", device, system=system)
        reference = solver if device == "cpu" else Solver.load(PACKAGED / "zh", "cpu-fp32", system=system)
        expected = reference.solve_many(texts)
        solver.solve_many(texts[:8])  # libraries start up here
        start = time.monotonic()
        found = solver.solve_many(texts)
        rate = len(texts) / (time.monotonic() - start)
        same = sum(one.exact == other.exact for one, other in zip(found, expected, strict=True))
        figures[system] = {"problems_a_second": round(rate, 1), "same_as_cpu": same}
    passed = all(one["same_as_cpu"] >= _LEAST_AGREEMENT[device] * len(texts) for one in figures.values())
    return {"passed": passed, "problems": len(texts), **figures}


def tests(check: Check) -> Figures:
    import torch

    if not torch.cuda.is_available():
        raise Lacking("torch finds no CUDA device.")
    for needed in ("pytest", "tests.tiny"):
        import_module(needed)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "tests/gpu"]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    (check.folder / "tests.log").write_text(done.stdout + done.stderr)
    return {"passed": not done.returncode, "summary": done.stdout.splitlines()[-12:]}


PARTS: dict[str, Callable[[Check], Figures]] = {
    "host": host,
    "read": read,
    "train-ad": partial(train, "ad"),
    "train-sem": partial(train, "sem"),
    "solve-cpu": partial(solve, "cpu"),
    "solve-cuda": partial(solve, "cuda"),
    "solve-cuda-fp16": partial(solve, "cuda-fp16"),
    "tests": tests,
}
