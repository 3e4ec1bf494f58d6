"""SEM's Table 3: cross-validation. A fold's vocabulary, lexicon and warm start all come from its training part."""

import numpy as np

from experiments.estimates import share
from experiments.lab import Lab
from experiments.report import Report, Table
from experiments.runs import figures, solved

_TOLERANCE = 0.001  # the paper's
_PAPER = 77.1


def run(lab: Lab, folds: int) -> Report:
    rights, runs = [], []
    for fold in lab.folds(folds):
        rights.append(solved(fold, "sem", _TOLERANCE))
        runs += figures(fold, "sem", "sem", rights[-1])
    table: Table = [
        {"Fold": at, "Problems": right.shape[1], "Accuracy": share(right)} for at, right in enumerate(rights, 1)
    ]
    pooled = np.concatenate(rights, 1)
    table.append({"Fold": "all", "Problems": pooled.shape[1], "Accuracy": share(pooled), "Paper": _PAPER})
    note = (
        f"The plurality vote, within {_TOLERANCE}, in percent, with 95% intervals. All splits are pooled, so these "
        "models must not be served or used to choose settings. The paper's figure is 5-fold, on Math23k."
    )
    return Report(f"SEM's {folds}-fold cross-validation", note, {"Table 3": table}, runs=runs)
