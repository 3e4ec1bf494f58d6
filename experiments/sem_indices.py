"""SEM's Figure 7: ordinal indexing puts most numbers in three slots, and ERI spreads them out. Nothing is trained."""

from collections.abc import Iterable, Sequence

import numpy as np
from matplotlib.figure import Figure

from experiments.lab import Lab
from experiments.report import Report
from mwp.corpus.storage import read_examples
from mwp.text.slots import UNKNOWN_UNIT, SlotTables
from mwp.text.tokens import Array


def run(lab: Lab) -> Report:
    training, convention = read_examples(lab.corpus() / "validated.parquet", "train"), lab.convention
    ordinal, eri = (lab.changed({"index.eri": on}).slots(training) for on in (False, True))
    units = []
    for example in training:
        own = eri.units(example.problem)
        units.append([own[operand.place] for operand in convention.operands(example.problem)])
    tables = eri.settings.tables
    schemes = {
        "Ordinal": (_shares(ordinal, units, [0]), "46 36 12"),
        "ERI, the served table": (_shares(eri, units, [0]), None),
        f"ERI, all {tables} tables": (_shares(eri, units, range(tables)), "at most 5"),
    }
    figure = Figure(figsize=(10, 7), layout="constrained")
    table = []
    for axes, (name, (shares, paper)) in zip(
        figure.subplots(3, sharex=True, sharey=True), schemes.items(), strict=True
    ):
        axes.bar(np.arange(len(shares)) + 1, shares, color="#0072B2")
        axes.axhline(5, color="grey", linestyle=":", label="5%, the paper's highest under ERI")
        axes.set(title=f"{name}: at most {shares.max():.1f}%", ylabel="Numbers (%)")
        top = dict(zip(("Commonest", "Second", "Third"), np.sort(shares)[::-1].round(1).tolist(), strict=False))
        table.append({"Indexing": name, "Indices used": int((shares > 0).sum()), **top, "Paper": paper})
    axes.set_xlabel("Slot index")
    axes.legend()
    unknown = [unit == UNKNOWN_UNIT for own in units for unit in own]
    note = (
        f"The percentage of all {len(unknown):,} operands of {len(training):,} training problems that each index "
        f"holds. {np.mean(unknown):.1%} have no unit in the lexicon, and share one range."
    )
    details = {"shares": {name: shares.round(3).tolist() for name, (shares, _) in schemes.items()}}
    return Report("How often each slot index is used", note, {"Figure 7": table}, figure, details)


def _shares(slots: SlotTables, units: Sequence[Sequence[str]], tables: Iterable[int]) -> Array:
    indices = [index for table in tables for own in units for index in slots.indices(own, table)]
    return 100 * np.bincount(indices, minlength=slots.size + 1)[1:] / len(indices)
