"""A&D's Table 3: whether it helps most on the rare, long solutions."""

import numpy as np

from experiments.estimates import gain, share
from experiments.lab import Lab
from experiments.report import Report
from experiments.runs import solved
from experiments.variants import AD_VARIANTS
from mwp.algebra.tree import operator_count

_MOST = 5
_PAPER_COLUMNS = ("Paper's share", "Paper's GTS", "Paper's MWP-BERT")
_PAPER = {
    1: (35.4, "84.9 → 86.1", "90.1 → 90.7"),
    2: (44.0, "80.6 → 81.7", "87.0 → 88.0"),
    3: (14.1, "70.7 → 71.3", "62.4 → 71.3"),
    4: (3.3, "50.0 → 60.6", "60.6 → 78.8"),
    5: (0.6, "38.2 → 38.2", "50.0 → 50.0"),
}


def run(lab: Lab) -> Report:
    plain, full = (solved(lab.changed(AD_VARIANTS[name].changes), "ad") for name in ("plain", "ad"))
    counts = np.array([min(operator_count(one.equation), _MOST) if one.equation else -1 for one in lab.held_out()])
    table = []
    for count in np.unique(counts).tolist():
        group = counts == count
        row = {
            "Operators": {-1: "no equation", _MOST: f"{_MOST} or more"}.get(count, count),
            "Problems": int(group.sum()),
            "Share": round(100 * float(group.mean()), 1),
            "Plain": share(plain[:, group]),
            "+A&D": share(full[:, group]),
            "Gain": gain(full[:, group], plain[:, group]),
        }
        table.append(row | dict(zip(_PAPER_COLUMNS, _PAPER.get(count, ()), strict=False)))
    note = (
        f"The beam's best answer on {len(counts):,} `{lab.split}` problems, in percent, with 95% intervals. "
        "The paper's are on Math23k, without → with A&D; its last row is exactly 5 operators."
    )
    return Report("Accuracy by the number of operators", note, {"Table 3": table})
