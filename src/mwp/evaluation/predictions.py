"""Score an exported model from raw text, through the serving code."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mwp.algebra.tree import operator_count
from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.evaluation.calibration import calibrate
from mwp.evaluation.marking import deserves_answer, gold_answers, is_right
from mwp.inference.answering import Asked
from mwp.inference.model import Model
from mwp.inference.ranking import Ranking
from mwp.inference.solver import Solver
from mwp.notations.table import NOTATIONS
from mwp.search.candidate import SYSTEMS, Candidate, Proposal, System
from mwp.search.vote import pool_by_value

Prediction = dict[str, Any]  # one problem's row; docs/pipeline.md lists the columns


@dataclass(frozen=True)
class EvaluationSettings:
    validation_rows: int
    sem_rows: int
    ask_sem_below: float
    invariance_rows: int = 0


class RememberingModel(Model):
    """Searches each problem once, however many systems and calibrations then use its candidates."""

    def __init__(self, folder: Path, threads: int) -> None:
        super().__init__(folder, "auto", threads)
        self.proposals: dict[object, Proposal[Candidate]] = {}

    def propose(self, asked: Sequence[Asked], system: System) -> list[Proposal[Candidate]]:
        keys = [(system, one.problem.text + one.problem.stem, one.earlier) for one in asked]
        new = {key: one for key, one in zip(keys, asked, strict=True) if key not in self.proposals}
        self.proposals.update(zip(new, super().propose([*new.values()], system), strict=True))
        return [self.proposals[key] for key in keys]


def evaluate_model(model: Model, examples: Sequence[Example], settings: EvaluationSettings) -> list[Prediction]:
    """It is calibrated first. Every test row counts: only validation, and SEM alone, may be limited to a sample."""
    groups = defaultdict(list)
    for example in examples:
        groups[example.split, example.source].append(example)
    rows, sem_ids = [], set()
    for (split, _), group in groups.items():
        if split != "train":
            group = spaced(group, settings.validation_rows) if split == "valid" else group
            rows += group
            sem_ids |= {example.id for example in spaced(group, settings.sem_rows)}
    calibrate(model, [row for row in rows if row.split == "valid"], sem_ids, settings.ask_sem_below)
    return _predict(model, rows, sem_ids)


def _predict(model: Model, examples: Sequence[Example], sem_ids: set[str]) -> list[Prediction]:
    rows = {example.id: _describe(example, model.seen) for example in examples}
    for system in SYSTEMS:
        scored = [one for one in examples if system != "sem" or (one.id in sem_ids and "sem" in model.proposers)]
        solver = Solver({model.manifest.language: lambda: model}, system)
        for example, found in zip(scored, solver.rank_many([one.problem.text for one in scored]), strict=True):
            row, solution = rows[example.id], solver.solution_of(found)
            row[system], row[f"{system}_confidence"] = solution.answer, solution.confidence
            row[f"{system}_right"] = isinstance(found, Ranking) and is_right(found.best, example)
            if system != "combined":
                asked = [one for one, _ in found.questions] if isinstance(found, Ranking) and found.model else []
                row |= _unweighted(system, model.propose(asked, system), example)
    return list(rows.values())


def _describe(example: Example, seen: Seen) -> Prediction:
    numbers = (float(answer.number) for answer in gold_answers(example) if answer.number is not None)
    return {
        "id": example.id,
        "source": example.source,
        "split": example.split,
        "kind": example.kind,
        "operators": operator_count(example.equation) if example.equation else None,
        "twin": seen.has_twin(example.problem),
        "gold": next(numbers, math.nan) if deserves_answer(example) else None,
    }


def _unweighted(system: System, proposals: Sequence[Proposal[Candidate]], example: Example) -> Prediction:
    """The papers' own decisions, before the confidence model: the beam's best, the vote, and each member."""
    if system == "ad":
        firsts = [answer for proposal in proposals for first in proposal.items[:1] for answer in first.answers]
        return {"beam_right": is_right(firsts, example)}
    winners = (pool for proposal in proposals for pool in pool_by_value(proposal.items)[:1])
    row: Prediction = {"vote_right": is_right([answer for pool in winners for answer in pool.answers], example)}
    votes = {vote.guess.notation: vote for proposal in proposals[:1] for vote in proposal.items}
    for name in NOTATIONS:
        vote = votes.get(name)
        row[name] = vote and str(vote.answers[0].number)
        row[f"{name}_log_probability"] = vote and vote.guess.log_probability
        row[f"{name}_right"] = vote is not None and is_right(vote.answers, example)
    return row
