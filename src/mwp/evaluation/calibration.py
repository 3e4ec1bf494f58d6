"""Calibrate an exported model on validation: each system's confidence, and how unsure A&D must be to ask SEM."""

import math
from collections.abc import Sequence
from contextlib import suppress

from mwp.corpus.example import Example
from mwp.evaluation.fitting import fit_weights
from mwp.evaluation.marking import is_right
from mwp.inference.answering import Asked
from mwp.inference.model import Calibration, Model
from mwp.search.candidate import System
from mwp.text.admission import Refusal, admit
from mwp.text.question.parts import split_questions

_Row = tuple[Asked, Example]


def calibrate(model: Model, examples: Sequence[Example], sem_ids: set[str], ask_sem_below: float) -> None:
    """On problems with one question. Those in parts multiply their parts' confidences."""
    rows: list[_Row] = []
    for example in examples:
        with suppress(Refusal):
            problem = admit(example.problem.text)
            if len(split_questions(problem)) == 1 and not model.token_limit_passed(problem):
                rows.append((Asked(problem), example))
    weights = {"ad": _fit(model, "ad", rows)}
    model.calibration = Calibration(weights, ask_sem_below)
    if "sem" not in model.proposers:
        return
    rankings = model.rank([asked for asked, _ in rows], "ad")
    unsure = [row for row, ranking in zip(rows, rankings, strict=True) if model.wants_sem(ranking)]
    weights |= {
        "sem": _fit(model, "sem", [row for row in rows if row[1].id in sem_ids]),
        "combined": _fit(model, "combined", unsure),
    }
    model.calibration = Calibration(weights, _best_threshold(model, unsure, ask_sem_below))


def _fit(model: Model, system: System, rows: Sequence[_Row]) -> dict[str, float]:
    evidence = model.evidence([asked for asked, _ in rows], system)
    right = [
        [is_right(pool.answers, example) for pool in one.pools]
        for one, (_, example) in zip(evidence, rows, strict=True)
    ]
    return fit_weights(evidence, right)


def _best_threshold(model: Model, unsure: Sequence[_Row], highest: float) -> float:
    """The threshold that surely gains most on validation. Asking SEM costs time, so with no sure gain it is 0."""
    asked, gains = [one for one, _ in unsure], []
    for (_, example), *rankings in zip(unsure, model.rank(asked, "ad"), model.rank(asked, "combined"), strict=True):
        alone, together = (bool(one) and is_right(one[0].pool.answers, example) for one in rankings)
        gains.append((rankings[0][0].confidence if rankings[0] else 0, together - alone))

    def sure_gain(below: float) -> float:
        changes = [gain for confidence, gain in gains if gain and confidence < below]
        return sum(changes) - 2 * math.sqrt(len(changes))  # less two standard errors

    return max((round(highest * quarters / 4, 4) for quarters in range(5)), key=sure_gain)
