"""A&D's Table 2: what each part of the objective adds to the plain tree decoder."""

from collections.abc import Collection

from experiments.estimates import gain, share
from experiments.lab import Lab
from experiments.report import Report
from experiments.runs import figures, solved
from experiments.variants import AD_VARIANTS


def run(lab: Lab, variants: Collection[str]) -> Report:
    plain = AD_VARIANTS["plain"]
    baseline = solved(lab.changed(plain.changes), "ad")
    table, runs = [], []
    for name in (name for name in AD_VARIANTS if name in ("plain", *variants)):
        variant = AD_VARIANTS[name]
        right = solved(lab.changed(variant.changes), "ad")
        runs += figures(lab, "ad", name, right)
        table.append(
            {
                "Variant": variant.label,
                "Accuracy": share(right),
                "Gain": None if variant is plain else gain(right, baseline),
                "Paper": variant.paper,
                "Paper's gain": None if variant is plain else round(variant.paper - plain.paper, 1),
            }
        )
    note = (
        f"The beam's best answer on {baseline.shape[1]:,} `{lab.split}` problems, in percent, with 95% intervals. "
        "Gains are over the plain model, paired by problem and seed. The paper's are MWP-BERT's on Math23k."
    )
    return Report("A&D's ablations", note, {"Table 2": table}, runs=runs)
