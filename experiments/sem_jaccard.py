"""SEM's Table 5: a vote gains only where its members are right on different problems."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from experiments.lab import Lab
from experiments.members import read_members
from experiments.report import Report
from mwp.errors import MwpError
from mwp.notations.table import NOTATIONS
from mwp.text.tokens import Array

_RESAMPLES = 1000


def run(lab: Lab, predictions: Path | None) -> Report:
    members, names = read_members(lab, predictions), list(NOTATIONS)
    right = np.array([members.right[name] for name in names])
    if not right.any():
        raise MwpError("nothing_to_score", "No member is right on any problem, so there is no overlap to measure.")
    matrix = jaccard(right)
    pairs = np.triu_indices(len(names), 1)
    rng = np.random.default_rng(0)
    resampled = np.array([jaccard(rng.choice(right, right.shape[1], axis=1)) for _ in range(_RESAMPLES)])

    def row(label: str, chosen: Array, paper: str | None = None) -> dict[str, object]:
        ones, others = pairs[0][chosen], pairs[1][chosen]
        low, high = np.percentile(resampled[:, ones, others].mean(1), [2.5, 97.5]).round(3).tolist()
        if len(ones) == 1:
            label += f": {names[ones[0]]} and {names[others[0]]}"
        mean = round(float(matrix[ones, others].mean()), 3)
        return {"Pairs": label, "Jaccard index": mean, "From": low, "To": high, "Paper": paper}

    families = np.array([notation.family for notation in NOTATIONS.values()])
    related, order = families[pairs[0]] == families[pairs[1]], matrix[pairs].argsort()
    table = [
        row("Mean of all", order),
        row("Mean within a family", related),
        row("Mean between families", ~related),
        row("Highest", order[-1:], "0.799 (E13 and E15)"),
        row("Lowest", order[:1], "0.619 (E3 and E11)"),
    ]
    note = f"The overlap of two members' right answers, on {members.about}. 95% intervals resample the problems."
    details = {"members": names, "matrix": matrix.round(4).tolist()}
    return Report("How alike SEM's members are", note, {"Table 5": table}, _heat_map(matrix, families), details)


def jaccard(right: Array) -> Array:
    """Equation 2, from [members, problems]. Two members that are never right share nothing, and get 0."""
    both = right.astype(float) @ right.T
    either = both.diagonal() + both.diagonal()[:, None] - both
    return np.divide(both, either, out=np.zeros_like(both), where=either > 0)


def _heat_map(matrix: Array, families: Array) -> Figure:
    figure = Figure(figsize=(9.5, 8.2), layout="constrained")
    axes = figure.subplots()
    image = axes.imshow(np.ma.masked_where(np.eye(len(matrix), dtype=bool), matrix), cmap="viridis")
    figure.colorbar(image, label="Jaccard index of right answers", shrink=0.8)
    axes.set_xticks(range(len(matrix)), NOTATIONS, rotation=90)
    axes.set_yticks(range(len(matrix)), NOTATIONS)
    places = {family: np.flatnonzero(families == family) for family in dict.fromkeys(families)}
    axes.secondary_xaxis("top").set_xticks([own.mean() for own in places.values()], places)
    for own in list(places.values())[1:]:
        axes.axhline(own[0] - 0.5, color="white")
        axes.axvline(own[0] - 0.5, color="white")
    return figure
