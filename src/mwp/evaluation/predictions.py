"""Calibrate an exported model on validation, then score it from raw text through the serving code."""

import math
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mwp.algebra.answers import matches, parse_key
from mwp.algebra.evaluate import Value, evaluate
from mwp.algebra.tree import AlgebraError, operator_count
from mwp.bundle.seen import Seen
from mwp.corpus.example import Example
from mwp.corpus.sampling import spaced
from mwp.evaluation.calibrate import fit_weights
from mwp.inference.model import Asked, Calibration, Model
from mwp.inference.solver import Solver
from mwp.notations.table import NOTATIONS
from mwp.search.candidate import SYSTEMS, Proposal, System
from mwp.search.vote import pool_by_value
from mwp.text.admission import Refusal, admit
from mwp.text.question import read_question

Prediction = dict[str, Any]  # one problem's row; docs/pipeline.md lists the columns


@dataclass(frozen=True)
class EvaluationSettings:
    validation_rows: int
    sem_rows: int
    ask_sem_below: float


class RememberingModel(Model):
    """Searches each problem once, however many systems and calibrations then use its candidates."""

    def __init__(self, folder: Path, threads: int) -> None:
        super().__init__(folder, "auto", threads)
        self.proposals: dict[tuple[System, str], Proposal] = {}

    def propose(self, asked: Sequence[Asked], system: System) -> list[Proposal]:
        new = [one for one in asked if (system, one[0].text) not in self.proposals]
        self.proposals.update(zip(((system, one[0].text) for one in new), super().propose(new, system), strict=True))
        return [self.proposals[system, problem.text] for problem, _ in asked]


def evaluate_model(
    folder: Path, examples: Sequence[Example], settings: EvaluationSettings, threads: int
) -> tuple[Calibration, list[Prediction]]:
    """Every test row counts. Only validation, and SEM on its own, may be limited to a sample."""
    groups = defaultdict(list)
    for example in examples:
        groups[example.split, example.source].append(example)
    rows, sem_ids = [], set()
    for (split, _), group in groups.items():
        if split != "train":
            group = spaced(group, settings.validation_rows) if split == "valid" else group
            rows += group
            sem_ids |= {example.id for example in spaced(group, settings.sem_rows)}
    model = RememberingModel(folder, threads)
    _calibrate(model, [row for row in rows if row.split == "valid"], sem_ids, settings.ask_sem_below)
    return model.calibration, _predict(model, rows, sem_ids)


def gold_value(example: Example) -> Value | None:
    """The equation's value, else the key's. None for a text that deserves no answer.

    Where neither can be read it is NaN, which no answer matches: the row still counts, as a wrong one.
    """
    if example.equation:
        return evaluate(example.equation)
    try:
        return parse_key(example.key) if example.fault else None
    except AlgebraError:
        return math.nan


def _is_right(value: Value | None, gold: Value | None, unit: str | None) -> bool:
    return value is not None and gold is not None and matches(value, gold, percent=unit == "%", benchmark=True)


def _calibrate(model: Model, examples: Sequence[Example], sem_ids: set[str], ask_sem_below: float) -> None:
    admitted: dict[str, tuple[Asked, Value | None]] = {}
    for example in examples:
        with suppress(Refusal):
            problem = admit(example.problem.text)
            if not model.token_limit_passed(problem):
                admitted[example.id] = (problem, read_question(problem)), gold_value(example)

    def fit(system: System, ids: Sequence[str]) -> dict[str, float]:
        rows = [admitted[id_] for id_ in ids]
        evidence = model.evidence([asked for asked, _ in rows], system)
        right = [
            [_is_right(pool.value, gold, question.unit) for pool in one.pools]
            for one, ((_, question), gold) in zip(evidence, rows, strict=True)
        ]
        return fit_weights(evidence, right)

    weights = {
        "ad": fit("ad", list(admitted)),
        "sem": fit("sem", [id_ for id_ in admitted if id_ in sem_ids]),
    }
    model.calibration = Calibration(weights, ask_sem_below)
    rankings = model.rank([asked for asked, _ in admitted.values()], "ad")
    unsure = [id_ for id_, ranking in zip(admitted, rankings, strict=True) if model.calibration.is_unsure(ranking)]
    weights["combined"] = fit("combined", unsure)  # the calibration above holds this dict
    model.calibration = Calibration(weights, _best_threshold(model, [admitted[id_] for id_ in unsure], ask_sem_below))


def _best_threshold(model: Model, unsure: Sequence[tuple[Asked, Value | None]], highest: float) -> float:
    """The threshold that solves most of validation. A weak SEM costs time and answers, and is then asked less."""
    asked, gains = [one for one, _ in unsure], []
    for ((_, question), gold), *rankings in zip(
        unsure, model.rank(asked, "ad"), model.rank(asked, "combined"), strict=True
    ):
        alone, together = (bool(one) and _is_right(one[0].pool.value, gold, question.unit) for one in rankings)
        gains.append((rankings[0][0].confidence if rankings[0] else 0, together - alone))
    thresholds = (round(highest * quarters / 4, 4) for quarters in range(4, -1, -1))
    return max(thresholds, key=lambda below: sum(gain for confidence, gain in gains if confidence < below))


def _predict(model: RememberingModel, examples: Sequence[Example], sem_ids: set[str]) -> list[Prediction]:
    rows = {example.id: _describe(example, model.seen) for example in examples}
    for system in SYSTEMS:
        scored = [example for example in examples if system != "sem" or example.id in sem_ids]
        solver = Solver({model.manifest.language: lambda: model}, system)
        for example, solution in zip(scored, solver.solve_many([one.problem.text for one in scored]), strict=True):
            row = rows[example.id]
            row[system], row[f"{system}_confidence"] = solution.answer, solution.confidence
            row[f"{system}_right"] = _is_right(solution.answer, row["gold"], solution.unit)
            if system != "combined":
                row |= _unweighted(
                    system, model.proposals.get((system, example.problem.text)), row["gold"], solution.unit
                )
    return list(rows.values())


def _describe(example: Example, seen: Seen) -> Prediction:
    gold = gold_value(example)
    return {
        "id": example.id,
        "source": example.source,
        "split": example.split,
        "operators": operator_count(example.equation) if example.equation else None,
        "twin": seen.has_twin(example.problem),
        "gold": None if gold is None else float(gold),
    }


def _unweighted(system: System, proposal: Proposal | None, gold: float | None, unit: str | None) -> Prediction:
    """The papers' own decisions, before the confidence model: the beam's best, the vote, and each member."""
    candidates = proposal.candidates if proposal else ()
    if system == "ad":
        return {"beam_right": bool(candidates) and _is_right(candidates[0].value, gold, unit)}
    row: Prediction = {"vote_right": bool(candidates) and _is_right(pool_by_value(candidates)[0].value, gold, unit)}
    votes = {candidate.notation: candidate for candidate in candidates}
    for name in NOTATIONS:
        vote = votes.get(name)
        row[name] = vote and str(vote.value)
        row[f"{name}_log_probability"] = vote and vote.log_probability
        row[f"{name}_right"] = vote is not None and _is_right(vote.value, gold, unit)
    return row
