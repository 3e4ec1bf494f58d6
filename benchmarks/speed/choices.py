"""Accuracy against speed on validation problems, for each setting that a user can choose."""

import time
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from benchmarks.speed.timing import Figures
from mwp import Solver
from mwp.corpus.example import Example
from mwp.evaluation.marking import is_right
from mwp.inference.members import Member, proposers_of
from mwp.inference.model import Model
from mwp.inference.ranking import Ranking
from mwp.inference.sessions import Device
from mwp.search.candidate import Guess, Proposal, System
from mwp.text.problem import Problem
from mwp.training.batches import TorchGraphs
from mwp.training.networks import AdModel, load_ad

_SETTINGS: tuple[tuple[System, Device], ...] = (("combined", "cpu"), ("ad", "cpu"), ("ad", "cpu-fp32"), ("sem", "cpu"))


class _Unhurried(Member):
    """A tree decoder with no short cut: all of its networks search every problem together, in torch and fp32."""

    def __call__(self, problems: Sequence[Problem], /) -> list[Proposal[Guess]]:
        return self.model.proposer(TorchGraphs(self.model.network))(problems)

    @cached_property
    def model(self) -> AdModel:
        return load_ad(self.folder)


def compare_settings(bundle: Path, examples: Sequence[Example]) -> dict[str, Figures]:
    solvers = {f"{system} {device}": Solver.load(bundle, device, system=system) for system, device in _SETTINGS}
    model = Model(bundle, "cpu")
    model.proposers = proposers_of([_Unhurried(one.folder, "ad", "cpu", 1) for one in model.decoders], bundle)
    solvers["ad unhurried"] = Solver({model.manifest.language: lambda: model}, "ad")
    return {name: _measure(solver, examples) for name, solver in solvers.items()}


def _measure(solver: Solver, examples: Sequence[Example]) -> Figures:
    texts = [example.problem.text for example in examples]
    solver.solve_many(texts[::50])  # opens the graphs
    start = time.perf_counter()
    rankings = solver.rank_many(texts)
    for ranking in rankings:
        solver.solution_of(ranking)
    rate = len(texts) / (time.perf_counter() - start)
    right = (isinstance(one, Ranking) and is_right(one.best, row) for one, row in zip(rankings, examples, strict=True))
    return {"accuracy": 100 * sum(right) / len(texts), "rate": rate}
