"""SEM's Table 4. Only the ERI rows need training: the others are the saved members, voting in smaller groups."""

from pathlib import Path

from experiments.estimates import gain, share
from experiments.lab import Lab
from experiments.members import Members, read_members
from experiments.report import Report, Table
from experiments.runs import figures, solved
from mwp.notations.table import NOTATIONS
from mwp.text.tokens import Array

_PAPER_FULL, _PAPER_ORDINAL, _PAPER_E1 = 77.1, 74.8, 62.3
_PAPER_WITHOUT = {"expression": 76.8, "equation": 77.0, "matrix": 76.3, "template": 77.0}
_PAPER_ALONE = {"expression": 65.3, "equation": 63.5, "matrix": 67.5, "template": 65.8}
_ERI_ROWS = {
    "eri": ("With ERI", _PAPER_FULL),
    "ordinal": ("Without, as many updates in all", None),
    "ordinal-short": ("Without, as many updates as each table", _PAPER_ORDINAL),
}


def run(lab: Lab, predictions: Path | None, skip_eri: bool) -> Report:
    members = read_members(lab, predictions)
    tables = {"Table 4: the vote": _votes(members)}
    note = (
        "In percent, within 1e-4, with 95% intervals; changes are paired. The paper's are 5-fold, within 0.001. "
        f"The votes are one saved model's, on {members.about}. The best member is picked on those same problems."
    )
    if skip_eri:
        return Report("SEM's ablations", note, tables)
    rows, runs = {}, []
    for name, side in eri_sides(lab).items():
        label, paper = _ERI_ROWS[name]
        rows[label] = (right := solved(side, "sem"), paper)
        runs += figures(side, "sem", name, right)
    tables["Table 4: ERI"] = _against_first(rows)
    note += (
        f" The ERI rows are scored on {right.shape[1]:,} problems. The last trains with the settings above, and the "
        f"others that long for each of ERI's tables.{_eri_caveat(lab)}"
    )
    return Report("SEM's ablations", note, tables, runs=runs)


def eri_sides(lab: Lab) -> dict[str, Lab]:
    """A step teaches a problem under one table of several, so equal steps and equal updates of a slot differ."""
    values = lab.recipe.values
    longer = lab.changed({"sem.training.epochs": values["sem"]["training"]["epochs"] * values["index"]["tables"]})
    return {
        "eri": longer.changed({"index.eri": True}),
        "ordinal": longer.changed({"index.eri": False}),
        "ordinal-short": lab.changed({"index.eri": False}),
    }


def _votes(members: Members) -> Table:
    families = {family: {name for name, one in NOTATIONS.items() if one.family == family} for family in _PAPER_ALONE}
    best = max(NOTATIONS, key=lambda name: members.right[name].sum())
    groups: dict[str, tuple[set[str], float | None]] = {
        "All 30 members": (set(NOTATIONS), _PAPER_FULL),
        **{f"Without {name}": (set(NOTATIONS) - own, _PAPER_WITHOUT[name]) for name, own in families.items()},
        **{f"Only {name}": (own, _PAPER_ALONE[name]) for name, own in families.items()},
        "Only E1": ({"E1"}, _PAPER_E1),
        f"Only the best member, {best}": ({best}, None),
    }
    return _against_first({label: (members.vote(group), paper) for label, (group, paper) in groups.items()})


def _against_first(rows: dict[str, tuple[Array, float | None]]) -> Table:
    full, _ = next(iter(rows.values()))
    return [
        {
            "Configuration": label,
            "Accuracy": share(right),
            "Change": gain(right, full) if at else None,
            "Paper": paper,
            "Paper's change": round(paper - _PAPER_FULL, 1) if at and paper else None,
        }
        for at, (label, (right, paper)) in enumerate(rows.items())
    ]


def _eri_caveat(lab: Lab) -> str:
    sem = lab.recipe.values["sem"]
    extras = {
        "start_from_ad": sem["start_from_ad"],
        "features": sem["network"]["encoder"]["features"],
        "pointer": sem["network"]["pointer"],
    }
    if on := ", ".join(f"`{name}`" for name, value in extras.items() if value):
        return f" With {on} on, a slot's index is not all that identifies a number, as it is in the paper."
    return ""
