"""The 5-fold column of A&D's Table 1: the tree decoder with and without A&D, on the folds that SEM is tested on."""

import numpy as np

from experiments.estimates import gain, share
from experiments.lab import Lab
from experiments.report import Report, Table
from experiments.runs import figures, solved
from experiments.variants import AD_VARIANTS
from mwp.text.tokens import Array

_PAPER = 83.2


def run(lab: Lab, folds: int) -> Report:
    rights: dict[str, list[Array]] = {"plain": [], "ad": []}
    runs = []
    for fold in lab.folds(folds):
        for name, found in rights.items():
            found.append(solved(fold.changed(AD_VARIANTS[name].changes), "ad"))
            runs += figures(fold, "ad", name, found[-1])
    table: Table = [_row(at, *pair) for at, pair in enumerate(zip(*rights.values(), strict=True), 1)]
    table.append(_row("all", *(np.concatenate(found, 1) for found in rights.values())) | {"Paper's +A&D": _PAPER})
    note = (
        "The beam's best answer, in percent, with 95% intervals; gains are paired. All splits are pooled, so these "
        "models must not be served or used to choose settings. The paper's figure is MWP-BERT's, 5-fold, on Math23k."
    )
    return Report(f"A&D's {folds}-fold cross-validation", note, {"Table 1": table}, runs=runs)


def _row(fold: int | str, plain: Array, full: Array) -> dict[str, object]:
    scores = {"Plain": share(plain), "+A&D": share(full), "Gain": gain(full, plain)}
    return {"Fold": fold, "Problems": plain.shape[1], **scores}
