"""What is measured. Rates are problems a second."""

import statistics
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import torch

from benchmarks import problem_sets
from benchmarks.speed import clients, commands, profiles, trainers
from benchmarks.speed.choices import compare_settings
from benchmarks.speed.peer import BATCH, Peer, Row
from benchmarks.speed.timing import medians, seconds
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.inference.locate import default_bundles
from mwp.inference.sessions import offers_cuda
from mwp.nn.encoders.pretrained import cpu_has_bf16
from mwp.pipeline.members import tree_members
from mwp.pipeline.params import load_recipe
from mwp.registry.packaged import bundles_in
from mwp.text.problem import LANGUAGES, Language
from mwp.text.symbols import ARITHMETIC
from mwp.text.tokens import Vocabulary
from mwp.training.ad_objective import AdObjective, AdSettings, gold_choices
from mwp.training.networks import load_ad
from mwp.training.sem_objective import SemSettings

Section = dict[str, Any]

_CORPORA = {"zh": "math23k", "en": "mathqa"}
_PEER_PROBLEMS = 60
_PEER_STEPS = 60  # before its search is timed: untrained, it writes one number and stops


@dataclass
class Bench:
    folder: Path  # for scratch files
    peer_folder: Path
    repeats: int
    most_rows: int
    bundles: Path  # a folder of them, for `choices`

    def rows(self, language: Language, *splits: str) -> list[Example]:
        corpus = problem_sets.corpus(_CORPORA[language], language, self.folder)
        return [row for row in corpus if row.split in splits and not row.fault]

    def texts(self, language: Language) -> list[str]:
        """No model was trained on these."""
        return [row.problem.text for row in spaced(self.rows(language, "valid", "test"), 4000)]

    def batch_rate(self, texts: list[str], *options: str) -> float:
        return commands.batch(texts, len(texts), self.folder, *options).rate

    @cached_property
    def vocabulary(self) -> Vocabulary:
        return replace(Vocabulary.load(default_bundles()["zh"] / "ad"), symbols=ARITHMETIC)

    @cached_property
    def settings(self) -> AdSettings:
        return load_recipe("zh", "cpu").section("ad", AdSettings)

    def peer_rows(self, examples: list[Example]) -> list[Row]:
        read = ((example, self.vocabulary.read(example.problem)) for example in examples)
        rows = ((reading, gold_choices(example, reading, self.vocabulary)) for example, reading in read)
        return [(reading, tree) for reading, tree in rows if tree]

    def trainer(self, settings: AdSettings, steps: int, device: str = "cpu") -> trainers.Trainer:
        objective = trainers.ad_objective(settings, self.vocabulary, spaced(self.rows("zh", "train"), 10_000), device)
        return trainers.Trainer(objective, settings.training, steps)


def training(bench: Bench) -> Section:
    ours = bench.trainer(trainers.at_peer_size(bench.settings), steps=8)
    rows = bench.peer_rows(spaced(bench.rows("zh", "train"), 2 * BATCH))
    peer = Peer(bench.peer_folder, bench.vocabulary)
    peer.train(rows[:2])  # allocates the optimiser's state

    def peer_rate() -> float:
        return len(rows) / sum(seconds(partial(peer.train, batch)) for batch in (rows[::2], rows[1::2]))

    on, off = (bench.trainer(settings, steps=8) for settings in (bench.settings, bench.settings.plain()))
    contenders = {"peer": peer_rate, "at_peer_size": ours.rate, "member": on.rate}
    rates = medians(contenders | {"ad_on_time": partial(trainers.time_ratio, on, off)}, bench.repeats)
    peak = profiles.matrix_throughput()
    return rates | {
        "over_peer": rates["at_peer_size"] / rates["peer"],
        "peer_parameters": sum(weight.numel() for weight in peer.network.parameters()),
        "our_parameters": sum(weight.numel() for weight in ours.objective.trained.parameters()),
        "matrix_gflops": peak,
        "profile": profiles.training_profile(off, peak),  # the counter cannot follow the discriminator
    }


def pretrained(bench: Bench) -> Section:
    """Training the packaged English model's pretrained encoder."""
    settings, model = tree_members(load_recipe("en", "cpu"))["school"], load_ad(default_bundles()["en"] / "school")
    rows = [row for row in problem_sets.corpus("mawps", "en", bench.folder) if row.split == "train" and not row.fault]
    objective = AdObjective(settings, model.members[0], model.vocabulary, rows, [])
    trainer, peak = trainers.Trainer(objective, settings.training, steps=6), profiles.matrix_throughput()
    rates = medians({"rate": trainer.rate}, bench.repeats)
    return rates | {"bf16": cpu_has_bf16(), "matrix_gflops": peak, "profile": profiles.training_profile(trainer, peak)}


def solving(bench: Bench) -> Section:
    texts, servers = bench.texts("zh"), []
    sample = bench.peer_rows(spaced(bench.rows("zh", "valid", "test"), _PEER_PROBLEMS))
    peer, calls = Peer(bench.peer_folder, bench.vocabulary), []
    lessons = bench.peer_rows(spaced(bench.rows("zh", "train"), 8 * _PEER_STEPS))
    for step in range(_PEER_STEPS):
        peer.train(lessons[step::_PEER_STEPS])

    def served() -> float:
        servers.append(clients.serve(texts))
        return servers[-1]["rate"]

    contenders: dict[str, Callable[[], float]] = {
        "peer": lambda: len(sample) / seconds(lambda: calls.append(peer.search(sample))),
        "ad": partial(bench.batch_rate, texts, "--system", "ad"),
        "combined": partial(bench.batch_rate, texts),
        "http": served,
        "svamp": partial(bench.batch_rate, [item.text for item in problem_sets.svamp(bench.folder)]),
        "mathqa": partial(bench.batch_rate, spaced(bench.texts("en"), 1000)),
    }
    rates = medians(contenders, bench.repeats)
    return rates | {
        "problems": len(texts),
        "peer_decoder_calls": calls[0],
        "gold_tokens": statistics.mean(len(tree) for _, tree in sample),
        **{f"{name}_over_peer": rates[name] / rates["peer"] for name in ("ad", "combined", "svamp")},
        "http_over_batch": rates["http"] / rates["combined"],
        **{f"http_{name}": statistics.median(one[name] for one in servers) for name in ("p50_ms", "p99_ms")},
        "profile": profiles.solving_profile(default_bundles()["zh"], texts[::2]),
    }


def choices(bench: Bench) -> Section:
    """On 1,500 of the school corpus's validation problems in each language."""
    section: Section = {}
    for language, bundle in bundles_in(bench.bundles).items():
        rows = [one for one in problem_sets.corpus("written", language, bench.folder) if one.split == "valid"]
        section[language] = compare_settings(bundle, spaced([one for one in rows if one.equation], 1500))
    return section


def cold(bench: Bench) -> Section:
    """Seconds, each time in a new process and on another problem."""
    texts = {language: iter(bench.texts(language)) for language in LANGUAGES}
    return medians(
        {name: lambda own=own: commands.cold_solve(next(own)) for name, own in texts.items()}, 3 * bench.repeats
    )


def scale(bench: Bench) -> Section:
    """One run of each: the larger bank takes minutes. `--threads 2` gains only where a second core is idle."""
    small, large, twofold = (
        commands.batch(bench.texts("zh"), bench.most_rows // part, bench.folder, "--system", "ad", "--threads", threads)
        for part, threads in ((10, "1"), (1, "1"), (1, "2"))
    )
    ratios = {"time": large.seconds / small.seconds, "memory": large.megabytes / small.megabytes}
    return {"small": vars(small), "large": vars(large), **ratios, "two_threads": large.seconds / twofold.seconds}


def gpu_solving(bench: Bench) -> Section:
    if not (torch.cuda.is_available() and offers_cuda("auto")):
        return {"skipped": "It needs an NVIDIA GPU and onnxruntime-gpu."}
    contenders = {
        f"{system} {device}": partial(bench.batch_rate, bench.texts("zh"), "--system", system, "--device", device)
        for system in ("ad", "combined")
        for device in ("cuda", "cuda-fp16")
    }
    return medians(contenders, bench.repeats)


def gpu_training(bench: Bench) -> Section:
    """SEM is at the paper's size. A stack's rate counts each problem once for each member."""
    if not torch.cuda.is_available():
        return {"skipped": "torch finds no CUDA device."}
    recipe = load_recipe("zh", "paper")
    settings = recipe.section("sem", SemSettings)
    objectives = trainers.sem_objectives(recipe, settings, bench.vocabulary, bench.rows("zh", "train"), "cuda")
    alone, stack = (trainers.Trainer(objective, settings.training, 20) for objective in objectives)
    contenders = {
        "ad": bench.trainer(bench.settings, 100, "cuda").rate,
        "sem_member": alone.rate,
        "sem_stack": lambda: settings.stack * stack.rate(),
    }
    return {"gpu": torch.cuda.get_device_name(), **medians(contenders, bench.repeats)}


SECTIONS = {
    section.__name__: section
    for section in (training, pretrained, solving, choices, cold, scale, gpu_solving, gpu_training)
}
