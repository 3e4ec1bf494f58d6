"""A vote gains only where its members err apart. This trains SEM with members that share more, and less."""

import numpy as np

from experiments.estimates import gain, share
from experiments.lab import Lab
from experiments.report import Report, Table
from experiments.runs import figures, members_solved, solved
from experiments.sem_jaccard import jaccard

_VARIANTS = {
    "shared": ("One network", 1, 0),
    "own-heads": ("One network, with a head for each member", 1, 16),
    "networks": ("Three networks, each from its own tree decoder", 3, 0),
}
_PAPER = {"Members": "The paper's 30 networks", "Vote": 77.1, "E1": 62.3, "Gain": "+14.8", "Jaccard": "0.62 to 0.80"}


def run(lab: Lab) -> Report:
    table: Table = []
    runs = []
    for name, (label, networks, head) in _VARIANTS.items():
        epochs = lab.recipe.values["sem"]["training"]["epochs"] / networks
        changes = {"sem.network.networks": networks, "sem.network.own_head": head, "sem.training.epochs": epochs}
        variant = lab.changed(changes)
        vote, members = solved(variant, "sem"), members_solved(variant)
        runs += figures(variant, "sem", name, vote)
        overlaps = np.mean([*map(jaccard, members)], 0)[np.triu_indices(members.shape[1], 1)]
        scores = {"Vote": share(vote), "E1": share(members[:, 0]), "Gain": gain(vote, members[:, 0])}
        table.append({"Members": label, **scores, "Jaccard": f"{overlaps.min():.2f} to {overlaps.max():.2f}"})
    note = (
        f"On {vote.shape[1]:,} `{lab.split}` problems, in percent, with 95% intervals. The gain is the vote's over E1. "
        "The networks divide SEM's epochs among them, but each needs a tree decoder to start from."
    )
    return Report("How SEM's members differ", note, {"Members": [*table, _PAPER]}, runs=runs)
